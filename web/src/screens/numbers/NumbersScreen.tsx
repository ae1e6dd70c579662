import { Thumbnail } from "../../board/Thumbnail";
import { t } from "../../i18n";
import { playLink } from "../../links";
import { Page } from "../../ui/Page";
import { samples } from "../samples";
import { Designer } from "./Designer";
import "./numbers.css";

const sizes = ["3x3", "4x4", "5x5"] as const;

export function NumbersScreen() {
  return (
    <Page title={t("menu.numbers.title")} subtitle={t("menu.numbers.note")}>
      <div class="sizes">
        {sizes.map((size) => (
          <a key={size} class="link-card" href={playLink({ size })}>
            <Thumbnail {...samples[size]} />
            <span>
              <strong>{size.replace("x", "×")}</strong>{" "}
              <small class="soft">{t(`numbers.size.${size}`)}</small>
            </span>
          </a>
        ))}
      </div>
      <Designer />
    </Page>
  );
}
