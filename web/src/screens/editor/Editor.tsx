import { useLayoutEffect, useState } from "preact/hooks";
import type { View } from "../../api/types";
import { parseLayout } from "../../board/layout";
import { Thumbnail } from "../../board/Thumbnail";
import { useKeys } from "../../board/useKeys";
import { t } from "../../i18n";
import { playLink } from "../../links";
import { StageFrame } from "../../play/Stage";
import { href, navigate, route } from "../../router";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Header } from "../../ui/Header";
import { ErrorNotice } from "../../ui/Notice";
import { useWindowEvent } from "../../ui/useWindowEvent";
import { BlockEntry } from "./BlockEntry";
import { DesignEntry } from "./DesignEntry";
import { clearedDraft, FORMATS, formatOf, newDraft } from "./draft";
import { change, draft, history, setLevel, switchTo, undo } from "./draftHistory";
import { swap } from "./filling";
import { isForPage } from "./isForPage";
import { loadText, PasteDialog, type Pasted, savedText } from "./PasteDialog";
import { SaveDialog } from "./SaveDialog";
import { SizeDialog } from "./SizeDialog";
import { rewindIfFinished } from "./savedPlans";
import { TileEntry } from "./TileEntry";
import { useDraftView } from "./useDraftView";
import { useVerdict } from "./useVerdict";
import { VerdictText, whyIncomplete } from "./VerdictText";

function Formats({ view, onOther }: { view: View; onOther: () => void }) {
  const [{ goal }, format] = [draft.value, formatOf(draft.value)];
  const showsGoal = format === "other";
  return (
    <div class="editor-formats">
      <Choice
        label={t("editor.format")}
        hideLabel
        options={FORMATS as readonly string[]}
        name={(option) => (option.includes("x") ? option.replace("x", "×") : t(`editor.format.${option}`))}
        value={format}
        onChange={(other) => switchTo(newDraft(other))}
      />
      <Button icon={showsGoal ? undefined : "more"} label={t("editor.size.title")} onClick={onOther}>
        {showsGoal && <Thumbnail position={goal} view={view} />}
      </Button>
    </div>
  );
}

/** Lets the player enter a board, by hand or as text, and says whether it can be solved. */
export function Editor() {
  const [dialog, setDialog] = useState<"size" | "save">();
  const [pasted, setPasted] = useState<Pasted>();
  const now = draft.value;
  const { position, goal } = now;
  const layout = parseLayout(position);
  const { view, fault, ...asked } = useDraftView(now);
  const incomplete = whyIncomplete(now, view, fault);
  const designing = formatOf(now) === "design";
  // Only Go knows whether a design is a puzzle.
  const sound = !designing || !(asked.stale || asked.error || fault);
  const { verdict, error: unsolved, retry } = useVerdict(incomplete || !sound ? null : now);
  const error = unsolved ?? (designing ? asked.error : undefined);
  const playable = verdict && verdict.solvable !== false;
  const fix = verdict?.fix?.map(String);
  const cleared = clearedDraft(now);

  const { query } = route.value;
  useLayoutEffect(() => {
    const [puzzle, goal, level] = ["position", "goal", "level"].map((part) => query.get(part) ?? undefined);
    if (!puzzle) return;
    void loadText({ puzzle, goal }).then((unread) => {
      setPasted(unread);
      if (level && !unread) setLevel(level);
    });
    // Otherwise a reload would throw away the changes that follow.
    navigate(href("editor"), { replace: true });
  }, [query]);
  useWindowEvent("paste", (event) => {
    const puzzle = event.clipboardData?.getData("text");
    if (!puzzle || !isForPage(event)) return;
    // A shared game may be meant for watching, which the dialog offers.
    if (puzzle.includes("moves=")) setPasted({ puzzle });
    else void loadText({ puzzle }).then(setPasted);
  });
  useKeys({ undo });

  const showSteps = () => {
    const method = layout.kind === "tiles" ? "human" : "shortest";
    rewindIfFinished({ puzzle: position, goal, method });
    navigate(href("editor", { position, goal, steps: method }));
  };
  const applyFix = ([first = "", second = ""]: string[]) =>
    change(swap(now, layout.cells.indexOf(first), second));

  return (
    <StageFrame shape={position} own={{ class: "editor", label: t("editor.title") }}>
      <Header title={t("editor.title")}>
        <div>
          <Button onClick={() => setPasted(savedText())}>{t("editor.paste")}</Button>
        </div>
      </Header>
      <Formats view={view} onOther={() => setDialog("size")} />
      {layout.kind === "tiles" ? (
        <TileEntry key={goal} view={view} marked={fix} />
      ) : designing ? (
        <DesignEntry view={view} complete={sound} />
      ) : (
        <BlockEntry view={view} />
      )}
      <div class="stage-message">
        {error ? (
          <ErrorNotice error={error} onRetry={unsolved ? retry : asked.reload} />
        ) : (
          <VerdictText draft={now} incomplete={incomplete} verdict={verdict} />
        )}
      </div>
      <div class="stage-controls editor-buttons">
        <Button icon="undo" label={t("play.undo")} disabled={history.value.length === 0} onClick={undo} />
        <Button
          icon="trash"
          label={t("editor.clear")}
          disabled={cleared.position === position && cleared.goal === goal}
          onClick={() => change(cleared)}
        />
        {!fix && (
          <>
            <Button disabled={!playable} onClick={() => navigate(playLink({ position, goal }))}>
              {t("editor.play")}
            </Button>
            <Button disabled={!playable} onClick={() => setDialog("save")}>
              {t("page.save")}
            </Button>
          </>
        )}
        <Button
          primary
          icon={fix && "swap"}
          disabled={!fix && !verdict?.solvable}
          onClick={fix ? () => applyFix(fix) : showSteps}
        >
          {fix ? t("editor.swap", { First: fix[0] ?? "", Second: fix[1] ?? "" }) : t("editor.solve")}
        </Button>
      </div>
      {pasted && <PasteDialog pasted={pasted} onChange={setPasted} />}
      {dialog === "size" && <SizeDialog onClose={() => setDialog(undefined)} />}
      {dialog === "save" && <SaveDialog draft={now} onClose={() => setDialog(undefined)} />}
    </StageFrame>
  );
}
