import { signal } from "@preact/signals";
import { ApiError } from "../api/client";
import { sayError, t } from "../i18n";
import { Button } from "./Button";
import "./layout.css";

export function errorText(error: unknown): string {
  return error instanceof ApiError ? sayError(error.reason) : t("page.fault", { Cause: String(error) });
}

/** An error shown in place. It draws nothing while there is none. */
export function ErrorNotice({ error, onRetry }: { error: unknown; onRetry?: () => void }) {
  if (!error) return null;
  return (
    <div class="notice" role="alert">
      {errorText(error)}
      {onRetry && <Button onClick={onRetry}>{t("page.retry")}</Button>}
    </div>
  );
}

const reported = signal<unknown>();

/** Shows an error above the screen, until it is dismissed or the screen changes. */
export function report(error: unknown): void {
  reported.value = error;
}

export function dismiss(): void {
  reported.value = undefined;
}

export function Toast() {
  if (!reported.value) return null;
  return (
    <div class="notice toast" role="alert">
      {errorText(reported.value)}
      <Button icon="close" label={t("page.close")} onClick={dismiss} />
    </div>
  );
}
