import type { TileColours, View } from "../api/types";
import type { Tone } from "./tones";

type ViewPiece = View["pieces"][number];

/** A large board asks for each of its 399 tiles after every move. */
const indexes = new WeakMap<View, Map<string, ViewPiece>>();

/** What Go's view says of a piece. In the editor, the view may not know the newest piece yet. */
export function pieceIn(view: View, id: string): ViewPiece | undefined {
  const index = indexes.get(view) ?? new Map(view.pieces.map((piece) => [piece.id, piece]));
  indexes.set(view, index);
  return index.get(id);
}

/** The tone that the view gives a piece, or for a tile the one that the player's setting picks. */
export function toneOf(view: View, id: string, colours: TileColours = "rows"): Tone {
  const piece = pieceIn(view, id);
  if (!piece || (view.numbered && colours === "none")) return "pale";
  return ((colours === "fringe" && piece.fringe_tone) || piece.tone) as Tone;
}
