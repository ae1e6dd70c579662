/** Whether a key or a paste is for the screen itself, and not for a text field or a dialog. */
export function isForPage({ target }: Event): boolean {
  return !(target instanceof Element && target.closest("dialog, textarea"));
}
