import type { Empty, Language, Message } from "./common";
import type { Game } from "./games";

export interface PlayerOperations {
  hello: { request: PlayerRequest; response: Hello };
  "player.add": { request: NameRequest; response: Hello };
  "player.rename": { request: NameRequest; response: Hello };
  "player.merge": { request: MergeRequest; response: Removed };
  "player.delete": { request: DeleteRequest; response: Removed };
  "settings.key": { request: KeyRequest; response: Settings };
  "settings.save": { request: SettingsRequest; response: Settings };
  quit: { request: Empty; response: Empty };
}

/** Wherever `player` is left out, it is the player chosen last. `hello` with a player chooses them. */
export interface PlayerRequest {
  player?: string;
}

/** `player.add` makes and chooses a new player; `player.rename` names `player`. At most 24 characters. */
export interface NameRequest extends PlayerRequest {
  name: string;
}

export interface DeleteRequest {
  player: string;
  /** Changes nothing, and only answers what would go. */
  dry_run?: boolean;
}

/** Of two games of one puzzle, the one played last stays. Otherwise what `into` has stays. */
export interface MergeRequest extends DeleteRequest {
  into: string;
}

/** What became of the player's records. */
export interface Removed {
  moved: Belongings;
  lost: Belongings;
}

export interface Belongings {
  results: number;
  /** In progress. */
  games: number;
  /** The player's own. */
  levels: number;
  /** Finished. */
  lessons: number;
}

export interface Player {
  id: string;
  /** Empty until the player has been asked. */
  name: string;
}

export interface Hello {
  player: Player;
  players: Player[];
  /** Other ids that mean this player: those merged into them, or matched with them by an import. */
  aliases: string[];
  settings: Settings;
  /** Save these as `keys` to reset the keyboard. */
  default_keys: Keys;
  can_quit: boolean;
  /** False on another device than the one that runs the game. */
  can_remove_players: boolean;
  /** Things to tell the user, such as that nothing can be saved. */
  notices: Message[];
  /** The unfinished game that was played last. */
  continue: Game | null;
}

export type LanguageChoice = "auto" | Language;
export type Theme = "auto" | "light" | "dark";
/** "plain" draws every block grey but the held one. */
export type PieceStyle = "colour" | "plain";
/** The four upright generals: 张 赵 马 黄, or 马 许 张 刘. */
export type Cast = "classic" | "other";
export type TileColours = "rows" | "fringe" | "none";
/** The shortest move, or the next step of the human method with its reason. */
export type TileHints = "shortest" | "human";
/** "next" deals the next scramble. */
export type KeyAction =
  "up" | "down" | "left" | "right" | "select" | "undo" | "redo" | "restart" | "hint" | "pause" | "next";
/** Keys are values of KeyboardEvent.key, with letters in lower case and "Space" for the space bar. */
export type Keys = Record<KeyAction, string[]>;

export interface Settings {
  language: LanguageChoice;
  theme: Theme;
  piece_style: PieceStyle;
  cast: Cast;
  /** A tap on a blocked side sends the piece to its only open side. */
  tap_assist: boolean;
  /** From 0 to 500. */
  animation_ms: number;
  sound: boolean;
  vibration: boolean;
  tile_colours: TileColours;
  tile_hints: TileHints;
  /** Arrows move the blank, not a tile into it. */
  reverse_arrows: boolean;
  hover: boolean;
  keys: Keys;
}

/** Changes the settings that are given. A key bound twice is an error that explains the clash. */
export interface SettingsRequest extends PlayerRequest {
  settings: Partial<Settings>;
}

/** Gives one key to an action, or takes it away, and leaves all others as they are stored. */
export interface KeyRequest extends PlayerRequest {
  action: KeyAction;
  key: string;
  remove?: boolean;
}
