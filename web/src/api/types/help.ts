import type { Message } from "./common";

export interface HelpOperations {
  "game.hint": { request: GameRequest; response: Hint };
  "game.solve": { request: GameRequest; response: Walkthrough };
}

/** Asks about the stored position, so send the queued actions first. Marks the game assisted. */
export interface GameRequest {
  game: string;
}

export interface Hint {
  /** The position that the hint is for. */
  position: string;
  move: string;
  /** A letter, or the number of the tile to tap. */
  piece: string;
  /** Still needed, this move included, in the game's metric. */
  remaining: number;
  /** False when a shorter way may exist. */
  exact: boolean;
  /** Why, for a step of the human method. */
  reason: Message | null;
}

/** Nothing is played: send each move through `game.act` as it is shown. */
export interface Walkthrough {
  position: string;
  moves: string[];
  length: number;
  optimal: boolean;
}
