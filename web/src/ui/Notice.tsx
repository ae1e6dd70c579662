import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { ApiError, isUnanswered, lastSuccess } from "../api/client";
import { sayError, t } from "../i18n";
import { Button } from "./Button";

const RETRY_MS = 5000;

export function errorText(error: unknown): string {
  return error instanceof ApiError ? sayError(error.reason) : t("page.fault", { Cause: String(error) });
}

/** An error shown in place. It draws nothing while there is none, and retries while the engine does not answer. */
export function ErrorNotice({ error, onRetry }: { error: unknown; onRetry?: () => void }) {
  useEffect(() => {
    const timer = onRetry && isUnanswered(error) ? setTimeout(() => onRetry(), RETRY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [error]);
  if (!error) return null;
  return (
    <div class="notice" role="alert">
      {errorText(error)}
      {onRetry && <Button onClick={onRetry}>{t("page.retry")}</Button>}
    </div>
  );
}

const reported = signal<unknown>();

/** Shows an error above the screen, until it is dismissed, its cause goes or the screen changes. */
export function report(error: unknown): void {
  reported.value = error;
}

export function dismiss(): void {
  reported.value = undefined;
}

lastSuccess.subscribe((success) => {
  const error = reported.peek();
  if (isUnanswered(error) || (error instanceof ApiError && error.operation === success?.operation)) dismiss();
});

export function Toast() {
  if (!reported.value) return null;
  return (
    <div class="notice toast" role="alert">
      {errorText(reported.value)}
      <Button icon="close" label={t("page.close")} onClick={dismiss} />
    </div>
  );
}
