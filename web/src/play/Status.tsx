import { ApiError, isUnanswered } from "../api/client";
import type { Game, Hint, Outcome } from "../api/types";
import { useCall } from "../api/useCall";
import { findPiece, gateOf, parseLayout } from "../board/layout";
import { pieceName } from "../board/names";
import { sayPlace } from "../board/speech";
import { say, sayError, t } from "../i18n";
import { player, settings } from "../state/session";
import { useToday } from "../state/today";
import type { Assistant } from "./assistant";
import { isRace } from "./Figures";
import type { Match } from "./match";
import { moveWords } from "./moveWords";

/** A sentence, and the part of it to stress. */
type Line = [plain: string, stressed?: string];

function hintLine(hint: Hint & { revealed: boolean }, { roles }: Game): Line {
  const words = moveWords(parseLayout(hint.position), hint.move, roles);
  const args = { Count: hint.remaining };
  const left = hint.exact ? t("play.left", args) : t("play.left.about", args);
  const advice = t(hint.revealed ? "play.hint.move" : "play.hint.name", words);
  return hint.reason ? [advice] : [advice, left];
}

function verdict(
  { result, best_time, best_length, rank_by_time, rank_by_moves }: Outcome,
  game: Game,
): string {
  if (result.assisted) return t("win.assisted");
  if (result.length === game.puzzle.par) return t("win.perfect");
  if (!result.ranked) return t("win.unranked");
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
  const stated = trouble instanceof ApiError && !isUnanswered(trouble);
  return [stated ? sayError(trouble.reason) : t("play.away"), t("play.kept")];
}

function lineOf(match: Match, assistant: Assistant): Line {
  const game = match.game.value;
  const [trouble, hint, tour] = [match.outbox.trouble.value, assistant.hint.value, assistant.tour.value];
  if (trouble) return troubleLine(trouble);
  if (game.outcome) return [t("win.length", { Count: game.count }), verdict(game.outcome, game)];
  if (match.won.value || match.paused.value) return [""];
  if (tour) return [t("play.touring", { Done: tour.next, Total: tour.moves.length })];
  if (hint) return hintLine(hint, game);
  if (assistant.thinking.value) return [t("play.thinking")];
  if (match.overtaken.value) return [t("play.overtaken")];
  if (!match.started.value) return aimLine(game);
  return [game.assisted ? t("play.assisted") : ""];
}

function Streak() {
  const { data } = useCall("daily", { player: player.value.id, today: useToday() });
  return data?.streak ? <strong class="streak"> {t("win.streak", { Count: data.streak })}</strong> : null;
}

/** The one line under the board. */
export function Status({ match, assistant }: { match: Match; assistant: Assistant }) {
  const [plain, stressed] = lineOf(match, assistant);
  const [game, hint] = [match.game.value, assistant.hint.value];
  const hinted = hint && findPiece(parseLayout(hint.position), hint.piece);
  const explains = settings.value.tile_hints === "human" && game.puzzle.kind === "tiles" && !match.won.value;
  return (
    <p
      role="status"
      class={match.outbox.trouble.value ? "status trouble" : "status"}
      data-explains={explains ? "" : undefined}
    >
      {hint?.reason && <strong class="reason">{say(hint.reason)} </strong>}
      <span>{plain}</span> {stressed && <strong>{stressed}</strong>}
      {game.outcome && game.puzzle.spec.daily && <Streak />}
      {hinted && <span class="visually-hidden"> {sayPlace(hinted, () => t("play.hint.marked"))}</span>}
    </p>
  );
}
