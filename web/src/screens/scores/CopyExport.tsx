import { useRef, useState } from "preact/hooks";
import type { ExportFile } from "../../api/types";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { copy } from "../../ui/copy";
import { Dialog } from "../../ui/Dialog";
import { ErrorNotice } from "../../ui/Notice";

/** Chromium's share sheet takes plain text and CSV, but no JSON file. */
function fileToSend({ filename, media_type, text }: ExportFile): File {
  if (media_type === "text/csv") return new File([text], filename, { type: media_type });
  return new File([text], `${filename}.txt`, { type: "text/plain" });
}

function CopyDialog({ exported, onClose }: { exported: ExportFile; onClose: () => void }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<boolean>();
  const [error, setError] = useState<unknown>();
  const files = [fileToSend(exported)];
  // Closing the sheet without sending rejects the promise too, but is no error.
  const send = () =>
    navigator.share({ files }).catch((error) => error.name === "AbortError" || setError(error));
  return (
    <Dialog title={t("backup.title")} onClose={onClose}>
      <p class="soft">{t("export.copy.text")}</p>
      <textarea
        ref={field}
        class="field"
        rows={4}
        readOnly
        aria-label={t("import.paste.field")}
        value={exported.text}
      />
      <p aria-live="polite">{copied !== undefined && t(copied ? "share.copied" : "export.copy.by_hand")}</p>
      <ErrorNotice error={error} />
      <div class="actions">
        <Button
          icon="copy"
          primary
          onClick={async () => field.current && setCopied(await copy(field.current))}
        >
          {t("share.copy")}
        </Button>
        {navigator.canShare?.({ files }) && (
          <Button icon="share" onClick={send}>
            {t("share.send")}
          </Button>
        )}
      </div>
    </Dialog>
  );
}

/** Offers the export as text, since some browsers refuse a download without telling the page. */
export function CopyExport({ exported }: { exported: ExportFile }) {
  const [open, setOpen] = useState(false);
  return (
    <div class="actions">
      {open && <CopyDialog exported={exported} onClose={() => setOpen(false)} />}
      <Button icon="share" onClick={() => setOpen(true)}>
        {t("export.other_way")}
      </Button>
    </div>
  );
}

export function PasteExport({ onPaste }: { onPaste: (text: string) => void }) {
  const [text, setText] = useState<string>();
  const submit = () => {
    onPaste(text ?? "");
    setText(undefined);
  };
  return (
    <>
      {text !== undefined && (
        <Dialog title={t("import.paste")} onClose={() => setText(undefined)}>
          <textarea
            class="field"
            rows={5}
            aria-label={t("import.paste.field")}
            autocapitalize="off"
            spellcheck={false}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <Button primary disabled={!text.trim()} onClick={submit}>
            {t("backup.import")}
          </Button>
        </Dialog>
      )}
      <Button icon="copy" onClick={() => setText("")}>
        {t("import.paste")}
      </Button>
    </>
  );
}
