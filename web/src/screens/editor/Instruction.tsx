import type { View } from "../../api/types";
import type { Direction } from "../../board/directions";
import { parseLayout } from "../../board/layout";
import { readMove } from "../../board/moves";
import { say, t } from "../../i18n";
import { moveWords } from "../../play/moveWords";
import { Icon } from "../../ui/Icon";
import type { Step } from "./plan";

const TURNS: Record<Direction, number> = { U: 0, R: 90, D: 180, L: 270 };

/** A push is named by its far tile, which pushes the others. A block gets an arrow for each cell. */
function Move({ position, text, view }: { position: string; text: string; view: View }) {
  const layout = parseLayout(position);
  const move = readMove(layout, text);
  if (!move) return null;
  const words = moveWords(layout, text, view);
  return (
    <li>
      <span class="visually-hidden">{t("play.hint.move", words)}</span>
      <span aria-hidden="true" data-mover={move.piece.id}>
        {view.numbered ? move.piece.id : words.Name}
      </span>
      {move.path.slice(0, view.numbered ? 1 : undefined).map((way, index) => (
        <Icon key={index} name="arrow" rotate={`${TURNS[way]}deg`} />
      ))}
    </li>
  );
}

interface Props {
  /** Left out at the end. */
  step?: Step;
  /** The position before each of its moves. */
  before: string[];
  view: View;
}

/** One step, large enough to read from beside the toy. */
export function Instruction({ step, before, view }: Props) {
  if (!step) return <p class="instruction brush">{t("guide.solved.title")}</p>;
  const { kind, cells } = parseLayout(before[0] ?? "");
  return (
    <>
      <ol class="instruction" data-kind={kind} data-digits={String(cells.length - 1).length}>
        {step.moves.map((text, index) => (
          <Move key={step.from + index} position={before[index] ?? ""} {...{ text, view }} />
        ))}
      </ol>
      <p class="guide-reason">{step.reason ? say(step.reason) : t(`guide.how.${kind}`)}</p>
    </>
  );
}
