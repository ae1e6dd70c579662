import type { ComponentChildren } from "preact";
import type { PuzzleInfo } from "../api/types";
import { language, t } from "../i18n";
import { puzzleDetails, puzzleTitle } from "../i18n/puzzles";
import { shelfLink } from "../links";
import { Header } from "../ui/Header";

const HARDEST = 5;

function Difficulty({ grade }: { grade: number }) {
  return (
    <span class="difficulty" role="img" aria-label={t("play.difficulty", { Grade: grade, Hardest: HARDEST })}>
      {Array.from({ length: HARDEST }, (_, index) => (
        <i key={index} class={index < grade ? "filled" : undefined} />
      ))}
    </span>
  );
}

/** The brush writes a level's Chinese name; an English reader finds the translation under it. */
function titlesOf(puzzle: PuzzleInfo): [title: string, ...details: string[]] {
  const own = puzzleTitle(puzzle);
  if (puzzle.spec.size) return [t("play.numbers.title"), own, puzzleDetails(puzzle)];
  const chinese = language.value === "en" && puzzle.names?.["zh-Hans"];
  return chinese && chinese !== own ? [chinese, own] : [own, puzzleDetails(puzzle)];
}

interface Props {
  puzzle: PuzzleInfo;
  /** Takes the place of the puzzle's name, which moves to the line below. */
  title?: string;
  note?: string;
  back?: string;
  children?: ComponentChildren;
}

export function PuzzleHeader({ puzzle, title, note, back, children }: Props) {
  const [name, ...details] = titlesOf(puzzle);
  const lines = title ? [puzzleTitle(puzzle), puzzleDetails(puzzle), note] : details;
  const text = lines.filter(Boolean).join(" · ");
  const grade = title ? null : puzzle.difficulty;
  const subtitle = (
    <>
      {text}
      {text && grade ? " · " : ""}
      {grade ? <Difficulty grade={grade} /> : null}
    </>
  );
  const isOwnLevel = puzzle.spec.position && puzzle.names;
  const shelf = isOwnLevel ? "#/levels" : shelfLink(puzzle.spec);
  return (
    <Header title={title ?? name} subtitle={subtitle} back={back ?? shelf}>
      {children}
    </Header>
  );
}
