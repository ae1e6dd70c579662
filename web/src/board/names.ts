import simplified from "../../../internal/i18n/catalogue/zh-Hans/pieces.json";
import type { View } from "../api/types";
import { language, t } from "../i18n";
import { context } from "./context";
import { pieceIn } from "./view";

const nameId = (role: string) => `piece.${context.cast()}.${role}`;

/** The name of a piece in a sentence: "Cao Cao", "the red car", "block" or "tile 7". Never a block's id. */
export function pieceName(view: View, id: string): string {
  const { role, mark, car, tone } = pieceIn(view, id) ?? {};
  if (role) return t(nameId(role));
  if (view.numbered) return t("board.tile", { Number: id });
  const sort = car ? "car" : "block";
  if (!mark) return t(`board.name.${sort}`);
  if (view.pieces.some((other) => other.mark && other.id !== id))
    return t(`board.name.${sort}.with`, { Mark: mark });
  const looksRed = car && tone === "red" && context.settings().piece_style !== "plain";
  return looksRed ? t("board.name.car.red") : t(`board.name.${sort}.marked`);
}

/** The name of a piece that is ringed on the board: "this car", where others have the same name. */
export function ringedName(view: View, id: string): string {
  const { role, mark, car } = pieceIn(view, id) ?? {};
  if (role === "soldier") return t("play.hint.soldier");
  if (role || mark || view.numbered) return pieceName(view, id);
  return car ? t("play.hint.car") : t("play.hint.block");
}

/** The text on a block: its Chinese name in the brush font, and for English readers a small caption. */
export function lettering(role: string): { brush: string; caption?: string } {
  const name = t(nameId(role));
  if (language.value !== "en") return { brush: name };
  const chinese: Record<string, string> = simplified;
  return { brush: chinese[nameId(role)] ?? name, caption: role === "soldier" ? undefined : name };
}
