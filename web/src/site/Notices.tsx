import { useState } from "preact/hooks";
import { t } from "../i18n";
import { route } from "../router";
import { Button } from "../ui/Button";
import { dismissEvictable, evictable, unsaved } from "./storage";
import { applyUpdate, offline, update } from "./updates";
import "./notices.css";

function Update() {
  const [otherTabsOpen, setOtherTabsOpen] = useState(false);
  return (
    <div class="notice site-note" role="note">
      <span aria-live="polite">{t(otherTabsOpen ? "site.update.crowded" : "site.update.ready")}</span>
      <Button onClick={async () => setOtherTabsOpen(!(await applyUpdate()))}>{t("site.update.apply")}</Button>
    </div>
  );
}

/** Browsers install only from a secure address. */
const installable = () => isSecureContext && !matchMedia("(display-mode: standalone)").matches;

/** One at a time, the most urgent first. An update reloads, which would lose records held in memory. */
function MostUrgentNotice() {
  if (unsaved.value) {
    return (
      <p class="notice site-note" role="alert">
        {t(`site.unsaved.${unsaved.value}`)}
      </p>
    );
  }
  if (update.value) return <Update />;
  if (!evictable.value) return null;
  return (
    <div class="notice site-note" role="note">
      <div>
        <p>{t("site.evictable")}</p>
        {installable() && <p>{t("site.install")}</p>}
      </div>
      <Button icon="close" label={t("page.close")} onClick={dismissEvictable} />
    </div>
  );
}

export function MenuNotice() {
  return (
    <>
      <p class="offline-state soft" aria-live="polite">
        {offline.value && t(`site.offline.${offline.value}`)}
      </p>
      <MostUrgentNotice />
    </>
  );
}

/** Says once, on any screen but the menu, that nothing is saved. */
export function UnsavedToast() {
  const [read, setRead] = useState(false);
  if (read || !unsaved.value || !route.value.screen) return null;
  return (
    <div class="notice toast site-note" role="alert">
      {t(`site.unsaved.${unsaved.value}`)}
      <Button icon="close" label={t("page.close")} onClick={() => setRead(true)} />
    </div>
  );
}
