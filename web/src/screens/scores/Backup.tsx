import { useState } from "preact/hooks";
import { ApiError, call } from "../../api/client";
import type { ExportFile, Format, ImportReport } from "../../api/types";
import { t } from "../../i18n";
import { loadSession } from "../../state/session";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import { base64, download } from "../../ui/files";
import { ErrorNotice } from "../../ui/Notice";
import { Card } from "../../ui/Page";
import { CopyExport, PasteExport } from "./CopyExport";
import { ENCODINGS, EncodingDialog } from "./EncodingDialog";
import { ImportSummary } from "./ImportSummary";
import "./backup.css";

/** The encoding to suggest: none for Unicode, and the first of the list if the engine has no guess. */
async function assumedEncoding(data: string): Promise<string> {
  try {
    return (await call("scores.import", { data, preview: true })).encoding;
  } catch (error) {
    if (error instanceof ApiError && error.reason.id === "errors.input.encoding") return ENCODINGS[0];
    throw error;
  }
}

interface Outcome {
  busy?: boolean;
  exported?: ExportFile;
  imported?: ImportReport;
  /** A file that is not Unicode, and the encoding to try first. */
  askEncoding?: { data: string; assumed: string };
  error?: unknown;
}

export function Backup({ onImport }: { onImport: () => void }) {
  const [{ busy, exported, imported, askEncoding, error }, setOutcome] = useState<Outcome>({});
  const attempt = (work: Promise<Outcome>) => {
    setOutcome({ busy: true });
    work.then(setOutcome, (error) => setOutcome({ error }));
  };
  const save = async (format: Format) => {
    const exported = await call("scores.export", { format });
    download(exported);
    return { exported };
  };
  const merge = async (data: string, encoding?: string) => {
    const imported = await call("scores.import", { data, encoding });
    await loadSession();
    onImport();
    return { imported };
  };
  const read = async (file: Blob) => {
    const data = await base64(file);
    const assumed = await assumedEncoding(data);
    return assumed ? { askEncoding: { data, assumed } } : merge(data);
  };
  const choose = (file: Blob) => attempt(read(file));
  return (
    <Card title={t("backup.title")}>
      <p class="soft">{t("backup.text")}</p>
      <div class="actions">
        <Button icon="download" onClick={() => attempt(save("json"))}>
          {t("backup.export")}
        </Button>
        <Button icon="download" onClick={() => attempt(save("csv"))}>
          {t("backup.csv")}
        </Button>
        <FileButton accept=".json,.csv,.txt" onChoose={choose}>
          {t("backup.import")}
        </FileButton>
        <PasteExport onPaste={(text) => choose(new Blob([text]))} />
      </div>
      <div role="status" class="backup-status">
        {busy && t("backup.busy")}
        {exported && t("export.no_file")}
        {imported && <ImportSummary report={imported} />}
      </div>
      {exported && <CopyExport exported={exported} />}
      {askEncoding && (
        <EncodingDialog
          {...askEncoding}
          onImport={(encoding) => attempt(merge(askEncoding.data, encoding))}
          onClose={() => setOutcome({})}
        />
      )}
      <ErrorNotice error={error} />
    </Card>
  );
}
