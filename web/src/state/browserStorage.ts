/** Returns undefined if `use` throws, as it does when storage is forbidden, full or unreadable. */
export function tryOrUndefined<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Reads a small value from this browser's local storage. */
export function readStored(name: string): string | undefined {
  return tryOrUndefined(() => localStorage.getItem(`huarong.${name}`) ?? undefined);
}

export function readStoredJSON<T>(name: string): T | undefined {
  return tryOrUndefined(() => JSON.parse(readStored(name) ?? ""));
}

export function writeStored(name: string, value: string): void {
  tryOrUndefined(() => localStorage.setItem(`huarong.${name}`, value));
}

/** Reads a value that each tab keeps for itself. A new tab starts with the one that any tab stored last. */
export function readStoredInTab(name: string): string | undefined {
  return tryOrUndefined(() => sessionStorage.getItem(`huarong.${name}`)) ?? readStored(name);
}

export function writeStoredInTab(name: string, value: string): void {
  tryOrUndefined(() => sessionStorage.setItem(`huarong.${name}`, value));
  writeStored(name, value);
}
