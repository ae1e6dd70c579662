import { signal } from "@preact/signals";

/** "#/play/3x3?goal=snake" has the screen "play", the rest "3x3" and one query parameter. */
export interface Route {
  screen: string;
  rest: string;
  query: URLSearchParams;
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function currentRoute(): Route {
  const [, screen = "", rest = "", query = ""] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)/s.exec(location.hash) ?? [];
  return { screen, rest: decode(rest), query: new URLSearchParams(query) };
}

export const route = signal(currentRoute());

addEventListener("hashchange", () => {
  route.value = currentRoute();
});

/** The link to a path such as "play/3x3". Empty parameters are left out. */
export function href(path: string, parameters: Record<string, string | undefined> = {}): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(parameters)) if (value) query.set(name, value);
  return `#/${path}${query.toString() && `?${query}`}`;
}

export function navigate(link: string, { replace = false } = {}): void {
  if (replace) location.replace(link);
  else location.hash = link;
}
