/** Gives nothing where the browser's storage is forbidden or full, or holds something unreadable. */
export function tolerant<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Small choices that belong to this browser. One that forbids storage simply forgets them. */
export function recall(name: string): string | undefined {
  return tolerant(() => localStorage.getItem(`huarong.${name}`) ?? undefined);
}

export function recallJSON<T>(name: string): T | undefined {
  return tolerant(() => JSON.parse(recall(name) ?? ""));
}

export function remember(name: string, value: string): void {
  tolerant(() => localStorage.setItem(`huarong.${name}`, value));
}

/** A choice that is this tab's own, even after a reload. A new tab begins with the latest of any tab. */
export function recallInTab(name: string): string | undefined {
  return tolerant(() => sessionStorage.getItem(`huarong.${name}`)) ?? recall(name);
}

export function rememberInTab(name: string, value: string): void {
  tolerant(() => sessionStorage.setItem(`huarong.${name}`, value));
  remember(name, value);
}
