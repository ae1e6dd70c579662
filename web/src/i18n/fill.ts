export type Catalogue = Record<string, string | { one?: string; other: string }>;
export type Args = Record<string, unknown>;

function isMessage(value: unknown): value is { id: string; args?: Args } {
  return typeof value === "object" && value !== null && "id" in value;
}

/**
 * The text of a message with its arguments in place. An unknown id stands for itself.
 * Where the engine's text names a flag of the command line, the page has its own, as "page.<id>".
 */
export function fill(catalogue: Catalogue, id: string, args: Args = {}): string {
  const entry = catalogue[`page.${id}`] ?? catalogue[id] ?? id;
  const template = typeof entry === "string" ? entry : (args.Count === 1 && entry.one) || entry.other;
  return template.replace(/\{\{\.(\w+)\}\}/g, (_, name: string) => {
    const value = args[name];
    return isMessage(value) ? fill(catalogue, value.id, value.args) : String(value ?? "");
  });
}
