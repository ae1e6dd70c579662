import { worthRetrying } from "../api/client";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { ErrorNotice } from "../ui/Notice";
import { Page } from "../ui/Page";

/** Shown while a board loads, or when it could not be opened. */
export function LoadingOrError({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  if (!error) return <main aria-busy="true" />;
  return (
    <Page narrow title={t("play.unopened.title")}>
      <ErrorNotice error={error} onRetry={worthRetrying(error) ? onRetry : undefined} />
      <Button primary href="#/">
        {t("page.menu")}
      </Button>
    </Page>
  );
}
