import { type DBSchema, type IDBPDatabase, openDB } from "idb";

/** A records.Result in JSON, less its moves. Only the fields that the database looks at are named. */
export interface Summary {
  id: string;
  player: string;
  puzzle: string;
  date: string;
  time_ms: number;
  length: number;
  finished: boolean;
  ranked: boolean;
}

export interface Moves {
  start: string;
  goal: string;
  log: string;
}

// These have the field names of their Go structs in package records.
export interface Document {
  Player: string;
  Key: string;
  Value: string;
}

export interface Tally {
  Puzzle: string;
  Player: string;
  Results: number;
  Finished: number;
  Ranked: number;
  BestTimeMS: number;
  BestLength: number;
  Latest: string;
}

const orders = ["time", "moves", "recent", "own"] as const;
type SortKey = (string | number)[];

/** A result with its place in each order. One that is not ranked has none by time or by moves. */
type Row = { result: Summary } & Partial<Record<(typeof orders)[number], SortKey>>;

export function rowOf(result: Summary): Row {
  const { puzzle, player, time_ms, length } = result;
  const date = Date.parse(result.date);
  const ranks = { time: [puzzle, time_ms, length, date], moves: [puzzle, length, time_ms, date] };
  return { result, recent: [puzzle, -date], own: [puzzle, player, -date], ...(result.ranked && ranks) };
}

export interface Schema extends DBSchema {
  documents: { key: [player: string, key: string]; value: Document };
  results: { key: string; value: Row; indexes: Record<(typeof orders)[number], SortKey> };
  /** Apart from the results, so that a table of scores need not read them. */
  moves: { key: string; value: Moves };
  tallies: { key: [puzzle: string, player: string]; value: Tally };
}

/** In version 2 a long game's log is in several documents. The object stores are the same. */
const VERSION = 2;

/** Rejects with a VersionError, and touches nothing, if a later release has been there. */
export function openRecords(name: string): Promise<IDBPDatabase<Schema>> {
  return openDB<Schema>(name, VERSION, {
    upgrade(database, oldVersion) {
      if (oldVersion > 0) return;
      database.createObjectStore("documents", { keyPath: ["Player", "Key"] });
      const results = database.createObjectStore("results", { keyPath: "result.id" });
      for (const order of orders) results.createIndex(order, order);
      database.createObjectStore("moves");
      database.createObjectStore("tallies", { keyPath: ["Puzzle", "Player"] });
    },
    // A later release in another tab must not wait for this one.
    blocking(_current, _next, event) {
      (event.target as IDBDatabase).close();
    },
  });
}
