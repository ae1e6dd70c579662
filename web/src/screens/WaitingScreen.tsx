import { t } from "../i18n";

/** Stands in for a screen that was opened before the engine arrived. */
export function WaitingScreen() {
  return (
    <main class="farewell" aria-busy="true">
      <p class="soft waiting">{t("site.waiting")}</p>
    </main>
  );
}
