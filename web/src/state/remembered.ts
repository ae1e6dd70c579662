/** Small choices that belong to this browser. One that forbids storage simply forgets them. */
export function recall(name: string): string | undefined {
  try {
    return localStorage.getItem(`huarong.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(`huarong.${name}`, value);
  } catch {
    // Nothing depends on it.
  }
}
