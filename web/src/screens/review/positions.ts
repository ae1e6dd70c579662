import { playMoves } from "../../board/moves";

const MOVES_BETWEEN_CHECKPOINTS = 64;

/**
 * Returns a function that gives the position after any number of a game's moves. Keeping every position of
 * a long game would take tens of megabytes, so it keeps checkpoints and plays on from the nearest.
 */
export function positionsOf(start: string, moves: readonly string[]): (count: number) => string {
  const checkpoints = [start];
  const playFrom = (checkpoint: number, count: number) => {
    const from = checkpoint * MOVES_BETWEEN_CHECKPOINTS;
    const position = playMoves(checkpoints[checkpoint] ?? start, moves.slice(from, count));
    if (!position) throw new Error(`the replay has an impossible move after move ${from}`);
    return position;
  };
  return (count) => {
    const nearest = Math.floor(count / MOVES_BETWEEN_CHECKPOINTS);
    for (let next = checkpoints.length; next <= nearest; next++) {
      checkpoints.push(playFrom(next - 1, next * MOVES_BETWEEN_CHECKPOINTS));
    }
    return playFrom(nearest, count);
  };
}
