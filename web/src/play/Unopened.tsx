import { t } from "../i18n";
import { Header } from "../ui/Header";
import { ErrorNotice } from "../ui/Notice";
import { worthRetrying } from "./outbox";

/** Stands in for a board that is on its way, or that could not be opened. */
export function Unopened({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  if (!error) return <main aria-busy="true" />;
  return (
    <main class="page">
      <Header title={t("play.unopened.title")} />
      <ErrorNotice error={error} onRetry={worthRetrying(error) ? onRetry : undefined} />
    </main>
  );
}
