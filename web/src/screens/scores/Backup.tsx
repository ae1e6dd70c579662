import { useState } from "preact/hooks";
import { call } from "../../api/client";
import type { Format, Imported } from "../../api/types";
import { t } from "../../i18n";
import { begin } from "../../state/session";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import { ErrorNotice } from "../../ui/Notice";
import { Card } from "../../ui/Page";

async function download(format: Format): Promise<void> {
  const { filename, media_type, text } = await call("scores.export", { format });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: media_type }));
  link.download = filename;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The file's own bytes, so that the engine can tell its encoding. */
function base64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

export function Backup({ onImport }: { onImport: () => void }) {
  const [outcome, setOutcome] = useState<{ imported?: Imported; error?: unknown; busy?: boolean }>({});
  const attempt = (work: Promise<Imported | undefined>) => {
    setOutcome({ busy: true });
    work.then(
      (imported) => setOutcome({ imported }),
      (error) => setOutcome({ error }),
    );
  };
  const save = (format: Format) => attempt(download(format).then(() => undefined));
  const merge = async (file: File) => {
    const imported = await call("scores.import", { data: await base64(file) });
    await begin();
    onImport();
    return imported;
  };
  const { imported, error, busy } = outcome;
  return (
    <Card title={t("backup.title")}>
      <p class="soft">{t("backup.text")}</p>
      <div class="actions">
        <Button icon="download" onClick={() => save("json")}>
          {t("backup.export")}
        </Button>
        <Button icon="download" onClick={() => save("csv")}>
          {t("backup.csv")}
        </Button>
        <FileButton accept=".json,.csv" onChoose={(file) => attempt(merge(file))}>
          {t("backup.import")}
        </FileButton>
      </div>
      <p role="status" class="backup-status">
        {busy && t("backup.busy")}
        {imported &&
          t("backup.imported", {
            Results: imported.results,
            Players: imported.players,
            Known: imported.known,
          })}
      </p>
      <ErrorNotice error={error} />
    </Card>
  );
}
