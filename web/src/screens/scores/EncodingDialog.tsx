import { useState } from "preact/hooks";
import { useCall } from "../../api/useCall";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ErrorNotice } from "../../ui/Notice";

export const ENCODINGS = [
  "windows-1252",
  "gb18030",
  "big5",
  "windows-1250",
  "windows-1251",
  "shift_jis",
  "euc-kr",
] as const;

interface Props {
  /** The file's bytes in base64. */
  data: string;
  assumed: string;
  onImport: (encoding: string) => void;
  onClose: () => void;
}

function Preview({ data, encoding, onImport }: { data: string; encoding: string; onImport: () => void }) {
  const { data: report, error } = useCall("scores.import", { data, encoding, preview: true });
  return (
    <>
      <p class="import-names">{report?.names.map((name) => name || t("players.unnamed")).join(" · ")}</p>
      <ErrorNotice error={error} />
      <Button primary disabled={!report} onClick={onImport}>
        {t("backup.import")}
      </Button>
    </>
  );
}

/** Shows the names in a file that is not Unicode, before anything is imported. */
export function EncodingDialog({ data, assumed, onImport, onClose }: Props) {
  const [encoding, setEncoding] = useState(assumed);
  return (
    <Dialog title={t("import.encoding.title")} onClose={onClose}>
      <p class="soft">{t("import.encoding.text")}</p>
      <select
        class="field"
        aria-label={t("import.encoding")}
        value={encoding}
        onChange={(event) => setEncoding(event.currentTarget.value)}
      >
        {ENCODINGS.map((name) => (
          <option key={name} value={name}>
            {t(`import.encoding.${name}`)} ({name})
          </option>
        ))}
      </select>
      <Preview key={encoding} data={data} encoding={encoding} onImport={() => onImport(encoding)} />
    </Dialog>
  );
}
