import simplified from "../../../internal/i18n/catalogue/zh-Hans/pieces.json";
import { language, t } from "../i18n";
import { look } from "../state/session";
import type { Layout } from "./layout";

/** The part that each letter plays in the story, on the boards that have one. */
export type Roles = Readonly<Record<string, string>>;

const nameId = (role: string) => `piece.${look("cast")}.${role}`;

/** A piece as it is spoken of. */
export function pieceName(layout: Layout, id: string, roles: Roles = {}): string {
  const role = roles[id];
  if (role) return t(nameId(role));
  return layout.kind === "tiles" ? t("board.tile", { Number: id }) : t("board.block", { Letter: id });
}

/** What is painted on a block. The brush always writes Chinese; English stands small below it. */
export function lettering(role: string): { brush: string; caption?: string } {
  const name = t(nameId(role));
  if (language.value !== "en") return { brush: name };
  const chinese: Record<string, string> = simplified;
  return { brush: chinese[nameId(role)] ?? name, caption: role === "soldier" ? undefined : name };
}
