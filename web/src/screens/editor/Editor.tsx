import { useLayoutEffect, useState } from "preact/hooks";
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
import { BlockEntry } from "./BlockEntry";
import { emptyDraft, FORMATS, formatOf, newDraft } from "./draft";
import { swap } from "./filling";
import { isForPage } from "./isForPage";
import { rewindIfFinished } from "./keptPlans";
import { PasteDialog, type Pasted, readIn, unreadText } from "./PasteDialog";
import { SaveDialog } from "./SaveDialog";
import { SizeDialog } from "./SizeDialog";
import { TileEntry } from "./TileEntry";
import { useVerdict } from "./useVerdict";
import { lackOf, VerdictText } from "./VerdictText";
import { change, draft, history, setLevel, turnTo, undo } from "./workbench";

function Formats({ onOther }: { onOther: () => void }) {
  const [{ goal }, format] = [draft.value, formatOf(draft.value)];
  const showsGoal = format === "other" && parseLayout(goal).kind === "tiles";
  return (
    <div class="editor-formats">
      <Choice
        label={t("editor.format")}
        hideLabel
        options={FORMATS as readonly string[]}
        name={(option) => (option === "classic" ? t("editor.format.classic") : option.replace("x", "×"))}
        value={format}
        onChange={(other) => turnTo(newDraft(other))}
      />
      <Button icon={showsGoal ? undefined : "more"} label={t("editor.size.title")} onClick={onOther}>
        {showsGoal && <Thumbnail position={goal} goal={goal} />}
      </Button>
    </div>
  );
}

/** Takes a board in, by hand or as text, and says whether it can be solved. */
export function Editor() {
  const [dialog, setDialog] = useState<"size" | "save">();
  const [pasted, setPasted] = useState<Pasted>();
  const now = draft.value;
  const { position, goal } = now;
  const layout = parseLayout(position);
  const { verdict, error, retry } = useVerdict(lackOf(now) ? null : now);
  const fix = verdict?.fix?.map(String);
  const cleared = emptyDraft(goal, position);

  const { query } = route.value;
  useLayoutEffect(() => {
    const [puzzle, goal, level] = ["position", "goal", "level"].map((part) => query.get(part) ?? undefined);
    if (!puzzle) return;
    void readIn({ puzzle, goal }).then((unread) => {
      setPasted(unread);
      if (level && !unread) setLevel(level);
    });
    // Otherwise a reload would throw away the changes that follow.
    navigate(href("editor"), { replace: true });
  }, [query]);
  useLayoutEffect(() => {
    const paste = (event: ClipboardEvent) => {
      const puzzle = event.clipboardData?.getData("text");
      if (!puzzle || !isForPage(event)) return;
      // A shared game may be meant for watching, which the dialog offers.
      if (puzzle.includes("moves=")) setPasted({ puzzle });
      else void readIn({ puzzle }).then(setPasted);
    };
    addEventListener("paste", paste);
    return () => removeEventListener("paste", paste);
  }, []);
  useKeys({ undo });

  const showSteps = () => {
    const method = layout.kind === "tiles" ? "human" : "shortest";
    rewindIfFinished({ puzzle: position, goal, method });
    navigate(href("editor", { position, goal, steps: method }));
  };
  const mend = ([first = "", second = ""]: string[]) =>
    change(swap(now, layout.cells.indexOf(first), second));

  return (
    <StageFrame shape={position} own={{ class: "editor", label: t("editor.title") }}>
      <Header title={t("editor.title")}>
        <div>
          <Button onClick={() => setPasted(unreadText())}>{t("editor.paste")}</Button>
        </div>
      </Header>
      <Formats onOther={() => setDialog("size")} />
      {layout.kind === "tiles" ? <TileEntry key={goal} marked={fix} /> : <BlockEntry />}
      <div class="stage-message">
        {error ? (
          <ErrorNotice error={error} onRetry={retry} />
        ) : (
          <VerdictText draft={now} verdict={verdict} />
        )}
      </div>
      <div class="stage-controls editor-buttons">
        <Button icon="undo" label={t("play.undo")} disabled={history.value.length === 0} onClick={undo} />
        <Button
          icon="trash"
          label={t("editor.clear")}
          disabled={cleared.position === position}
          onClick={() => change(cleared)}
        />
        {!fix && (
          <>
            <Button disabled={!verdict?.solvable} onClick={() => navigate(playLink({ position, goal }))}>
              {t("editor.play")}
            </Button>
            <Button disabled={!verdict?.solvable} onClick={() => setDialog("save")}>
              {t("page.save")}
            </Button>
          </>
        )}
        <Button
          primary
          icon={fix && "swap"}
          disabled={!fix && !verdict?.solvable}
          onClick={fix ? () => mend(fix) : showSteps}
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
