export function CalcScreen() {
  return null;
}
