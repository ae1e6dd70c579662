/** Returns undefined if `use` throws, as it does when storage is forbidden, full or unreadable. */
export function tolerant<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Reads a small value from this browser's local storage. */
export function recall(name: string): string | undefined {
  return tolerant(() => localStorage.getItem(`huarong.${name}`) ?? undefined);
}

export function recallJSON<T>(name: string): T | undefined {
  return tolerant(() => JSON.parse(recall(name) ?? ""));
}

export function remember(name: string, value: string): void {
  tolerant(() => localStorage.setItem(`huarong.${name}`, value));
}

/** Reads a value that each tab keeps for itself. A new tab starts with the one that any tab stored last. */
export function recallInTab(name: string): string | undefined {
  return tolerant(() => sessionStorage.getItem(`huarong.${name}`)) ?? recall(name);
}

export function rememberInTab(name: string, value: string): void {
  tolerant(() => sessionStorage.setItem(`huarong.${name}`, value));
  remember(name, value);
}
