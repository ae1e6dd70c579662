import type { View } from "../api/types";
import boards from "../board/samples.json";

/**
 * Boards that serve as illustrations. The menu shows them before the engine has loaded, so
 * web/samples_test.go writes their views ahead of time.
 */
export const samples = boards as Record<
  keyof typeof boards,
  { position: string; goal: string; view: View; lettered: boolean }
>;
