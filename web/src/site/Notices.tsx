import { useState } from "preact/hooks";
import { t } from "../i18n";
import { route } from "../router";
import { Button } from "../ui/Button";
import { evictable, noteEvictable, unsaved } from "./storage";
import { applyUpdate, update } from "./updates";
import "./notices.css";

function Update() {
  const [crowded, setCrowded] = useState(false);
  return (
    <div class="notice site-note" role="note">
      <span aria-live="polite">{t(crowded ? "site.update.crowded" : "site.update.ready")}</span>
      <Button onClick={async () => setCrowded(!(await applyUpdate()))}>{t("site.update.apply")}</Button>
    </div>
  );
}

/** One at a time, the gravest first. An update reloads, which would lose records held in memory. */
export function MenuNotice() {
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
      {t("site.evictable")}
      <Button icon="close" label={t("page.close")} onClick={noteEvictable} />
    </div>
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
