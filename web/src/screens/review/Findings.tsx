import type { ReviewResponse, Stretch } from "../../api/types";
import { parseLayout } from "../../board/layout";
import { t } from "../../i18n";
import { formatTime } from "../../i18n/format";
import { moveWords } from "../../play/moveWords";
import type { ReplayCursor } from "./replayCursor";

interface Props {
  cursor: ReplayCursor;
  review: ReviewResponse;
  chosen?: Stretch;
  onChoose: (stretch: Stretch) => void;
}

function summary({ solvable, solved, exact, stretches }: ReviewResponse): string {
  if (!solvable) return t(solvable === null ? "review.unknown" : "errors.game.unsolvable");
  if (stretches.length > 0) return "";
  if (!exact) return t("review.faultless");
  return t(solved ? "review.perfect" : "review.perfect.so_far");
}

function Stretches({ cursor, review, chosen, onChoose }: Props) {
  const describe = ({ from, to, lost, position, better: [move] }: Stretch) => {
    const spent = to - from;
    if (!move || (spent > 1 && lost >= spent)) return t("review.detour", { Count: lost });
    return t("review.instead", moveWords(parseLayout(position), move, cursor.replay.view));
  };
  return (
    <ol class="stretches" aria-label={t("review.stretches")}>
      {review.stretches.map((stretch) => (
        <li key={stretch.from}>
          <button type="button" aria-pressed={stretch === chosen} onClick={() => onChoose(stretch)}>
            <span class="visually-hidden">{t("review.from")} </span>
            <b>{stretch.from + 1}</b> <span class="stretch-words">{describe(stretch)}</span>{" "}
            <span class="visually-hidden">{t("review.lost")} </span>
            <strong>{`${review.exact ? "" : "≈"}+${stretch.lost}`}</strong>
          </button>
        </li>
      ))}
    </ol>
  );
}

function Rows({ cursor, review: { rows } }: Props) {
  return (
    <ol class="row-splits" aria-label={t("review.rows")}>
      {rows.map(({ row, to, length, time_ms }) => (
        <li key={row}>
          <button type="button" onClick={() => cursor.seek(to)}>
            <small class="soft">{t("review.row", { Row: row })}</small>{" "}
            <b>{t("review.row.length", { Count: length })}</b>{" "}
            {time_ms !== null && <span>{formatTime(time_ms, true)}</span>}
          </button>
        </li>
      ))}
    </ol>
  );
}

/** The stretches of the game that wasted most moves, and the moves and time for each row of tiles. */
export function Findings(props: Props) {
  const { rows } = props.review;
  const words = summary(props.review);
  return (
    <>
      {words ? <p class="status">{words}</p> : <Stretches {...props} />}
      {rows.length > 0 && <Rows {...props} />}
    </>
  );
}
