// The JSON of every operation: POST /api/v1/<operation> with Content-Type application/json.
// A test in internal/app fails when this file and the Go structs differ.

export interface Operations {
  hello: { request: PlayerRequest; response: Hello };
  "player.add": { request: NameRequest; response: Hello };
  "player.rename": { request: NameRequest; response: Hello };
  "settings.save": { request: SettingsRequest; response: Settings };
  levels: { request: PlayerRequest; response: Levels };
  "puzzle.goal": { request: PuzzleSpec; response: GoalResponse };
  "game.open": { request: OpenRequest; response: Game };
  "game.act": { request: ActRequest; response: ActResponse };
  "game.hint": { request: GameRequest; response: Hint };
  "game.solve": { request: GameRequest; response: Walkthrough };
  "scores.boards": { request: Empty; response: Boards };
  "scores.table": { request: TableRequest; response: Table };
  "scores.replay": { request: ReplayRequest; response: Replay };
  "scores.export": { request: ExportRequest; response: ExportFile };
  "scores.import": { request: ImportRequest; response: Imported };
  solve: { request: SolveRequest; response: SolveResponse };
  check: { request: CheckRequest; response: CheckResponse };
  scramble: { request: ScrambleRequest; response: ScrambleResponse };
  quit: { request: Empty; response: Empty };
}

export type Empty = Record<string, never>;
export type Kind = "blocks" | "tiles";
export type Metric = "moves" | "slides" | "steps";
export type Language = "en" | "zh-Hans" | "zh-Hant";
export type Names = Record<Language, string>;

/** A text of the catalogues. An argument may itself be a Message. */
export interface Message {
  id: string;
  args?: Record<string, string | number | Message>;
}

/** The body of every answer but 200. A 4xx will fail again; a 5xx is worth a retry. */
export interface Failure {
  error: Message & { /** In English. */ message: string };
}

// Players and settings

/** Wherever `player` is left out, it is the player chosen last. `hello` with a player chooses them. */
export interface PlayerRequest {
  player?: string;
}

/** `player.add` makes and chooses a new player; `player.rename` names `player`. At most 24 characters. */
export interface NameRequest extends PlayerRequest {
  name: string;
}

export interface Player {
  id: string;
  /** Empty until the player has been asked. */
  name: string;
}

export interface Hello {
  player: Player;
  players: Player[];
  settings: Settings;
  /** Save these as `keys` to reset the keyboard. */
  default_keys: Keys;
  can_quit: boolean;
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
  /** Arrows move the blank, not a tile into it. */
  reverse_arrows: boolean;
  hover: boolean;
  keys: Keys;
}

/** Changes the settings that are given. A key bound twice is an error that explains the clash. */
export interface SettingsRequest extends PlayerRequest {
  settings: Partial<Settings>;
}

// Puzzles and levels

export type GoalStyle = "ordered" | "snake" | "spiral";
export type Variant = "plain" | "picture" | "blind";

/** One of: `level`; `size` with `goal_style`, `blank` and `variant`; `position` with `goal`. */
export interface PuzzleSpec {
  /** An id or a name. */
  level?: string;
  /** Columns x rows, such as "4x4". */
  size?: string;
  goal_style?: GoalStyle;
  /** The blank's cell in an ordered goal, counted from 1 in reading order. Left out, it is last. */
  blank?: number;
  variant?: Variant;
  /** In any notation. */
  position?: string;
  goal?: string;
}

export interface GoalResponse {
  goal: string;
}

/** A puzzle has one game in progress for each player, and one table of scores. */
export interface PuzzleInfo {
  key: string;
  kind: Kind;
  /** Opens the puzzle again. Defaults are left out. */
  spec: PuzzleSpec;
  /** Null unless it is a level. */
  names: Names | null;
  /** The fewest moves that solve a level. */
  par: number | null;
  /** From 1 to 5, for a level. */
  difficulty: number | null;
}

/** Who a block is: its name is the message piece.<cast>.<role>. */
export type Role = "cao" | "guan" | "zhang" | "zhao" | "ma" | "huang" | "general" | "soldier";

export interface Level {
  id: string;
  names: Names;
  position: string;
  goal: string;
  /** By letter. Empty for tiles, and for boards that are not Huarong Dao. */
  roles: Record<string, Role>;
  par: number;
  /** The player's fewest moves without help. */
  best: number | null;
  /** From 0 to 3. */
  stars: number;
  in_progress: boolean;
}

export interface Pack {
  id: string;
  names: Names;
  levels: Level[];
}

export interface Levels {
  featured: Level[];
  packs: Pack[];
}

// Games

/** Resumes the puzzle's game in progress, or begins one. `fresh` gives up the one in progress. */
export interface OpenRequest extends PlayerRequest, PuzzleSpec {
  fresh?: boolean;
}

export interface Game {
  /** Opaque. */
  id: string;
  puzzle: PuzzleInfo;
  columns: number;
  rows: number;
  start: string;
  /** A whole grid, the default goal too. */
  goal: string;
  position: string;
  roles: Record<string, Role>;
  /** What the counter shows, in `metric`. For tiles an undo counts too. */
  count: number;
  metric: Metric;
  /** How many actions are stored: the `from` of the next `game.act`. */
  actions: number;
  clock_ms: number;
  /** False until the first move, and again after a restart: the clock waits and blind tiles show. */
  started: boolean;
  can_undo: boolean;
  can_redo: boolean;
  assisted: boolean;
  /** Whether a win would be ranked. */
  ranked: boolean;
  /** The player's best on this puzzle. */
  best: number | null;
  best_time_ms: number | null;
  /** The level after this one. */
  next_level: string | null;
  won: boolean;
  outcome: Outcome | null;
}

export interface Outcome {
  result: Score;
  /** From 1 to 3 for a level, otherwise 0. */
  stars: number;
  /** Places among the hundred best of all players. */
  rank_by_time: number | null;
  rank_by_moves: number | null;
  /** Whether this is now the player's own best. */
  best_time: boolean;
  best_length: boolean;
  /** Par divided by length, for a level. */
  efficiency: number | null;
}

export interface Action {
  /** One move ("b:DR", or one straight push of tiles, "R2"), or "undo", "redo" or "restart". */
  do: string;
  /** The clock when it was done. */
  ms: number;
}

/**
 * Appends actions, the first of which has the number `from`. Sending them again changes nothing.
 * With no actions it saves the clock. A restart, and its undo, set the clock: after undo, redo and
 * restart take `position` and `clock_ms` from the answer. Actions after the win are ignored.
 */
export interface ActRequest {
  game: string;
  from: number;
  actions: Action[];
  clock_ms?: number;
}

export interface ActResponse {
  game: Game;
  /** The game went on elsewhere and nothing was applied: drop what is queued and show `game`. */
  conflict: boolean;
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
}

/** Nothing is played: send each move through `game.act` as it is shown. */
export interface Walkthrough {
  position: string;
  moves: string[];
  length: number;
  optimal: boolean;
}

// Scores

export interface Score {
  /** For `scores.replay`. */
  id: string;
  player: string;
  name: string;
  /** The key of a PuzzleInfo. */
  puzzle: string;
  time_ms: number;
  length: number;
  metric: Metric;
  /** RFC 3339. */
  date: string;
  finished: boolean;
  assisted: boolean;
  ranked: boolean;
  moves_per_second: number;
}

export interface Board {
  puzzle: PuzzleInfo;
  results: number;
  best: number | null;
  best_time_ms: number | null;
}

/** Every puzzle that has a result, the latest first. */
export interface Boards {
  boards: Board[];
}

/** "time" and "moves" list ranked results; "recent" lists all, the unranked too. */
export type Order = "time" | "moves" | "recent";

export interface TableRequest extends PlayerRequest {
  /** The key of a PuzzleInfo. */
  puzzle: string;
  /** By default "moves" for blocks and "time" for tiles. */
  order?: Order;
  /** 50 by default, at most 1000. */
  limit?: number;
}

export interface Table {
  puzzle: PuzzleInfo;
  order: Order;
  scores: Score[];
  /** The player's own, for random scrambles only. */
  statistics: Statistics | null;
}

/** Over the player's latest 1000 attempts. */
export interface Statistics {
  attempts: number;
  solved: number;
  moves_per_second: number;
  /** Of 5, 12, 50 and 100. */
  averages: Average[];
  /** Oldest first. */
  progress: Attempt[];
}

export interface Average {
  of: number;
  /** Null with too few attempts, or when `unfinished`. */
  current_ms: number | null;
  /** Too many of the latest attempts were not finished. */
  unfinished: boolean;
  best_ms: number | null;
}

export interface Attempt {
  date: string;
  /** Null when it counts as unfinished. */
  time_ms: number | null;
  length: number;
  /** The average of 5 that ends here. */
  average_ms: number | null;
}

export interface ReplayRequest {
  id: string;
}

export interface Replay {
  result: Score;
  puzzle: PuzzleInfo;
  start: string;
  goal: string;
  roles: Record<string, Role>;
  /** Plain moves from `start`: an undo shows as the move back, and attempts before a restart are left out. */
  moves: TimedMove[];
}

export interface TimedMove {
  move: string;
  ms: number;
  /** The position and the counter after the move. */
  position: string;
  count: number;
}

/** JSON holds everything, CSV the results. */
export type Format = "json" | "csv";

export interface ExportRequest {
  format?: Format;
}

export interface ExportFile {
  filename: string;
  media_type: string;
  text: string;
}

export interface ImportRequest {
  /** The file's bytes in base64. */
  data: string;
}

/** How much was new. Call `hello` afterwards. */
export interface Imported {
  players: number;
  results: number;
  /** Settings and games in progress. */
  documents: number;
  /** Results that were here already. */
  known: number;
}

// The solver, without a game

export interface CheckRequest {
  /** A position in any notation, or a level. */
  puzzle: string;
  goal?: string;
  size?: string;
  kind?: Kind;
  time_ms?: number;
  memory_bytes?: number;
}

export interface SolveRequest extends CheckRequest {
  metric?: string;
  optimal?: boolean;
  /** "human" solves tiles in named stages. */
  method?: string;
}

export interface SolveResponse {
  kind: Kind;
  position: string;
  goal: string;
  solvable: boolean | null;
  metric: Metric;
  solution: string | null;
  length: number | null;
  optimal: boolean;
  lower_bound: number;
  elapsed_ms: number;
  stages?: Stage[];
}

export interface Stage {
  name: string;
  /** `message` in English. */
  text: string;
  message: Message;
  solution: string;
}

export interface CheckResponse {
  kind: Kind;
  position: string;
  goal: string;
  solvable: boolean | null;
  inversions?: number;
  blank_rows_from_goal?: number;
  /** Two tiles to swap. */
  fix?: number[];
  /** Blocks only; null past a limit. */
  reachable?: number | null;
  why: Message;
}

export interface ScrambleRequest {
  size: string;
  goal?: string;
  seed?: number;
  /** 1 by default, at most 10000. */
  count?: number;
}

export interface ScrambleResponse {
  goal: string;
  positions: string[];
}
