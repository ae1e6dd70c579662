import { t } from "../i18n";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";

export function NotFoundScreen() {
  return (
    <Page narrow title={t("page.missing.title")}>
      <p>{t("page.missing.text")}</p>
      <Button primary href="#/">
        {t("page.menu")}
      </Button>
    </Page>
  );
}
