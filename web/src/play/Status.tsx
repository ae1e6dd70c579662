import { ApiError } from "../api/client";
import type { Game, Hint, Outcome } from "../api/types";
import { findPiece, gateOf, parseLayout } from "../board/layout";
import { readMove } from "../board/moves";
import { pieceName } from "../board/names";
import { sayPath, sayPlace } from "../board/speech";
import { say, t } from "../i18n";
import type { Assistant } from "./assistant";
import { isRace } from "./Figures";
import type { Match } from "./match";

/** A sentence, and the part of it to stress. */
type Line = [plain: string, stressed?: string];

function hintLine(hint: Hint & { revealed: boolean }, { roles, metric }: Game): Line {
  const layout = parseLayout(hint.position);
  const Name =
    roles[hint.piece] === "soldier" ? t("play.hint.soldier") : pieceName(layout, hint.piece, roles);
  const args = { Count: hint.remaining };
  const left = hint.exact ? t(`play.left.${metric}`, args) : t("play.left.about", args);
  if (!hint.revealed) return [t("play.hint.name", { Name }), left];
  const path = readMove(layout, hint.move)?.path ?? [];
  const turns = path.filter((way, index) => way !== path[index - 1]);
  return [t("play.hint.move", { Name, Ways: sayPath(turns) }), left];
}

function verdict(
  { result, best_time, best_length, rank_by_time, rank_by_moves }: Outcome,
  game: Game,
): string {
  if (result.assisted) return t("win.assisted");
  if (!result.ranked) return t("win.unranked");
  if (result.length === game.puzzle.par) return t("win.perfect");
  const [best, rank] = isRace(game.puzzle) ? [best_time, rank_by_time] : [best_length, rank_by_moves];
  if (best) return t("win.best");
  return rank ? t("win.rank", { Rank: rank }) : "";
}

function aimLine({ goal, position, roles, puzzle }: Game): Line {
  if (puzzle.kind === "tiles")
    return [puzzle.spec.variant === "blind" ? t("play.aim.blind") : t("play.aim.tiles")];
  const gate = gateOf(parseLayout(goal));
  if (!gate) return [t("play.aim.marked")];
  return [t("play.aim.gate", { Name: pieceName(parseLayout(position), gate.id, roles) })];
}

function troubleLine(trouble: unknown): Line {
  const stated = trouble instanceof ApiError && trouble.reason.id !== "page.unreachable";
  return [stated ? say(trouble.reason) : t("play.away"), t("play.kept")];
}

function lineOf(match: Match, assistant: Assistant): Line {
  const game = match.game.value;
  const [trouble, hint, tour] = [match.outbox.trouble.value, assistant.hint.value, assistant.tour.value];
  if (trouble) return troubleLine(trouble);
  if (game.outcome)
    return [t(`win.length.${game.metric}`, { Count: game.count }), verdict(game.outcome, game)];
  if (match.won.value || match.paused.value) return [""];
  if (tour) return [t("play.touring", { Done: tour.next, Total: tour.moves.length })];
  if (hint) return hintLine(hint, game);
  if (assistant.thinking.value) return [t("play.thinking")];
  if (match.overtaken.value) return [t("play.overtaken")];
  if (!match.started.value) return aimLine(game);
  return [game.assisted ? t("play.assisted") : ""];
}

/** The one line under the board. */
export function Status({ match, assistant }: { match: Match; assistant: Assistant }) {
  const [plain, stressed] = lineOf(match, assistant);
  const hint = assistant.hint.value;
  const hinted = hint && findPiece(parseLayout(hint.position), hint.piece);
  return (
    <p role="status" class={match.outbox.trouble.value ? "status trouble" : "status"}>
      <span>{plain}</span> {stressed && <strong>{stressed}</strong>}
      {hinted && <span class="visually-hidden"> {sayPlace(hinted, () => t("play.hint.marked"))}</span>}
    </p>
  );
}
