import simplified from "../../../internal/i18n/catalogue/zh-Hans/pieces.json";
import type { View } from "../api/types";
import { language, t } from "../i18n";
import { context } from "./context";
import { pieceIn } from "./view";

const nameId = (role: string) => `piece.${context.cast()}.${role}`;

/** The name of a piece in a sentence: "Cao Cao", "block a" or "tile 7". */
export function pieceName(view: View, id: string): string {
  const role = pieceIn(view, id)?.role;
  if (role) return t(nameId(role));
  return view.numbered ? t("board.tile", { Number: id }) : t("board.block", { Letter: id });
}

/** The text on a block: its Chinese name in the brush font, and for English readers a small caption. */
export function lettering(role: string): { brush: string; caption?: string } {
  const name = t(nameId(role));
  if (language.value !== "en") return { brush: name };
  const chinese: Record<string, string> = simplified;
  return { brush: chinese[nameId(role)] ?? name, caption: role === "soldier" ? undefined : name };
}
