import type { IDBPDatabase, IDBPTransaction } from "idb";
import {
  type Document,
  type Moves,
  openRecords,
  rowOf,
  type Schema,
  type Summary,
  type Tally,
} from "./schema";

interface Query {
  IDPrefix: string;
  Puzzle: string;
  Player: string;
  Order: "" | "recent" | "time" | "moves";
  Offset: number;
  Limit: number;
  WithMoves: boolean;
}

interface Removal {
  Player: string;
  Into: string;
}

interface Change {
  Writes: (Document & { Old: string })[] | null;
  Results: (Summary & Moves)[] | null;
  Removal: Removal | null;
}

type Connection = IDBPDatabase<Schema>;
type Writing = IDBPTransaction<Schema, ("documents" | "results" | "moves" | "tallies")[], "readwrite">;

const AFTER_ALL_TEXT = "\uffff";
/** The keys that begin with these parts. An array sorts after all text and numbers. */
const under = (...parts: string[]) => IDBKeyRange.bound(parts, [...parts, []]);

/** At least the results that a query finds, and where an index allows, no more. */
async function candidates(database: Connection, query: Query) {
  const { IDPrefix, Puzzle, Player, Order } = query;
  const transaction = database.transaction(["results", "moves"]);
  const results = transaction.objectStore("results");
  const limit = query.Limit ? query.Offset + query.Limit : undefined;
  const read = () => {
    if (IDPrefix || !Puzzle) return results.getAll(IDBKeyRange.bound(IDPrefix, IDPrefix + AFTER_ALL_TEXT));
    if (!Player) return results.index(Order || "recent").getAll(under(Puzzle), limit);
    return results
      .index("own")
      .getAll(under(Puzzle, Player), (Order || "recent") === "recent" ? limit : undefined);
  };
  const found = (await read()).map(({ result }) => result);
  if (!query.WithMoves) return found;
  const moves = transaction.objectStore("moves");
  return Promise.all(found.map(async (result) => ({ ...result, ...(await moves.get(result.id)) })));
}

function addToTally(before: Tally | undefined, result: Summary): Tally {
  const none = { Results: 0, Finished: 0, Ranked: 0, BestTimeMS: 0, BestLength: 0, Latest: result.date };
  const tally = before ?? { Puzzle: result.puzzle, Player: result.player, ...none };
  const best = (known: number, fresh: number) => {
    if (!result.ranked) return known;
    return tally.Ranked ? Math.min(known, fresh) : fresh;
  };
  return {
    ...tally,
    Results: tally.Results + 1,
    Finished: tally.Finished + Number(result.finished),
    Ranked: tally.Ranked + Number(result.ranked),
    BestTimeMS: best(tally.BestTimeMS, result.time_ms),
    BestLength: best(tally.BestLength, result.length),
    Latest: Date.parse(result.date) > Date.parse(tally.Latest) ? result.date : tally.Latest,
  };
}

async function remove(transaction: Writing, { Player, Into }: Removal): Promise<void> {
  const [results, moves] = [transaction.objectStore("results"), transaction.objectStore("moves")];
  const tallies = transaction.objectStore("tallies");
  await transaction.objectStore("documents").delete(under(Player));
  for (const { Puzzle } of (await tallies.getAll()).filter((tally) => tally.Player === Player)) {
    const own = (await results.index("own").getAll(under(Puzzle, Player))).map(({ result }) => result);
    await tallies.delete([Puzzle, Player]);
    if (Into) {
      const moved = own.map((result) => ({ ...result, player: Into }));
      const sum = moved.reduce(addToTally, await tallies.get([Puzzle, Into]));
      await Promise.all([sum && tallies.put(sum), ...moved.map((result) => results.put(rowOf(result)))]);
    } else {
      await Promise.all(own.flatMap(({ id }) => [results.delete(id), moves.delete(id)]));
    }
  }
}

/** Returns how many results were new, or null, with nothing done, if a write is out of date. */
async function commit(database: Connection, change: Change): Promise<number | null> {
  const transaction = database.transaction(["documents", "results", "moves", "tallies"], "readwrite", {
    durability: "strict",
  });
  const apply = async () => {
    const documents = transaction.objectStore("documents");
    const writes = change.Writes ?? [];
    const stored = await Promise.all(writes.map(({ Player, Key }) => documents.get([Player, Key])));
    if (writes.some(({ Old }, index) => Old !== (stored[index]?.Value ?? ""))) return null;
    await Promise.all(
      writes.map(({ Player, Key, Value }) =>
        Value ? documents.put({ Player, Key, Value }) : documents.delete([Player, Key]),
      ),
    );
    const added = await addResults(change.Results ?? []);
    if (change.Removal) await remove(transaction, change.Removal);
    return added;
  };
  const addResults = async (offered: (Summary & Moves)[]) => {
    if (!offered.length) return 0;
    const [results, moves] = [transaction.objectStore("results"), transaction.objectStore("moves")];
    const tallies = transaction.objectStore("tallies");
    const known = new Set(await Promise.all(offered.map(({ id }) => results.getKey(id))));
    const before = new Map(
      (await tallies.getAll()).map((tally) => [`${tally.Player} ${tally.Puzzle}`, tally]),
    );
    const after = new Map<string, Tally>();
    const fresh = offered.filter(({ id }) => {
      const isNew = !known.has(id);
      known.add(id);
      return isNew;
    });
    const requests = fresh.flatMap(({ start, goal, log, ...result }) => {
      const name = `${result.player} ${result.puzzle}`;
      after.set(name, addToTally(after.get(name) ?? before.get(name), result));
      return [results.add(rowOf(result)), moves.add({ start, goal, log }, result.id)];
    });
    await Promise.all([...requests, ...[...after.values()].map((tally) => tallies.put(tally))]);
    return fresh.length;
  };
  const [added] = await Promise.all([apply(), transaction.done]);
  return added;
}

const methods = {
  documents: (database: Connection, player: string, prefix: string) =>
    database.getAll("documents", IDBKeyRange.bound([player, prefix], [player, prefix + AFTER_ALL_TEXT])),
  document: async (database: Connection, player: string, key: string) =>
    (await database.get("documents", [player, key]))?.Value ?? "",
  candidates,
  tallies: (database: Connection) => database.getAll("tallies"),
  tally: (database: Connection, puzzle: string, player: string) => database.get("tallies", [puzzle, player]),
  commit,
  close: async (database: Connection) => database.close(),
};

/** Phones close the connection of a tab in the background, and these errors may be the only sign. */
const LOST_CONNECTION = ["InvalidStateError", "UnknownError"];

/** The transactions behind internal/records/indexeddb, with arguments and answers in JSON. */
export class Database {
  private connection?: Promise<Connection>;

  constructor(private readonly name: string) {}

  connect(): Promise<Connection> {
    this.connection ??= openRecords(this.name).catch((error) => {
      this.connection = undefined;
      throw error;
    });
    return this.connection;
  }

  async call(method: keyof typeof methods, request: string): Promise<string> {
    const run = methods[method] as (database: Connection, ...rest: unknown[]) => Promise<unknown>;
    const attempt = async () => run(await this.connect(), ...(JSON.parse(request) ?? []));
    const answer = await attempt().catch((error: Error) => {
      if (!LOST_CONNECTION.includes(error.name)) throw error;
      this.connection = undefined;
      return attempt();
    });
    return JSON.stringify(answer ?? null);
  }
}
