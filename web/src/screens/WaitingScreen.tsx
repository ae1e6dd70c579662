import { t } from "../i18n";

/** Shown in place of a screen until the engine has loaded. */
export function WaitingScreen() {
  return (
    <main class="message-screen" aria-busy="true">
      <p class="soft waiting">{t("site.waiting")}</p>
    </main>
  );
}
