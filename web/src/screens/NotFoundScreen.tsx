import { t } from "../i18n";
import { Page } from "../ui/Page";

export function NotFoundScreen() {
  return (
    <Page title={t("page.missing.title")}>
      <p>{t("page.missing.text")}</p>
    </Page>
  );
}
