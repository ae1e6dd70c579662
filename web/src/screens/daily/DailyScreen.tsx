export function DailyScreen() {
  return null;
}
