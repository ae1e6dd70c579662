import { useEffect, useState } from "preact/hooks";
import type { Level } from "../../api/types";
import { useCall } from "../../api/useCall";
import { language, t } from "../../i18n";
import { playLink, withResume } from "../../links";
import { player } from "../../state/session";
import { Button } from "../../ui/Button";
import { ErrorNotice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { LevelFace } from "../LevelFace";
import { OwnLevelDialog } from "./OwnLevelDialog";
import "./levels.css";

/** The element id of the level that was opened last, to come back to. */
let lastOpened = "";

function progress(levels: Level[]): string {
  return t("levels.progress", { Done: levels.filter(({ stars }) => stars > 0).length, All: levels.length });
}

function rememberOpened({ currentTarget }: { currentTarget: Element }): void {
  lastOpened = currentTarget.id;
}

interface ShelfProps {
  id: string;
  title: string;
  levels: Level[];
  /** Given for the player's own levels. */
  onEdit?: (level: Level) => void;
}

function Shelf({ id, title, levels, onEdit }: ShelfProps) {
  const linkTo = ({ id, position, goal }: Level) =>
    withResume(playLink(onEdit ? { position, goal } : { level: id }));
  const pars = levels.map(({ par }) => par);
  const [From, To] = [Math.min(...pars), Math.max(...pars)];
  return (
    <section id={id} class="shelf" aria-label={title} tabIndex={-1}>
      <h2 class="brush">{title}</h2>
      <p class="soft">
        {From < To && `${t("levels.range", { From, To })} · `}
        {progress(levels)}
      </p>
      <ul>
        {levels.map((level) => (
          <li key={level.id}>
            <a
              id={`${id}-${encodeURIComponent(level.id)}`}
              class="link-card level"
              href={linkTo(level)}
              onClick={rememberOpened}
            >
              <LevelFace name={level.names[language.value]} level={level} />
            </a>
            {onEdit && (
              <Button
                icon="edit"
                label={t("editor.change", { Name: level.names[language.value] })}
                onClick={() => onEdit(level)}
              />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

function jumpTo(id: string, block: ScrollLogicalPosition): void {
  const element = document.getElementById(id);
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block });
}

export function LevelsScreen() {
  const { data, error, reload } = useCall("levels", { player: player.value.id });
  const [edited, setEdited] = useState<Level>();
  useEffect(() => {
    if (!data) return;
    jumpTo(lastOpened, "center");
    lastOpened = "";
  }, [data]);
  const packs = data?.packs.map(({ id, names, levels }) => ({
    id: `pack-${id}`,
    title: names[language.value],
    levels,
  }));
  const all = packs?.flatMap(({ levels }) => levels);
  return (
    <Page
      title={t("menu.classic.title")}
      subtitle={all ? progress(all) : "\u00a0"}
      aside={<Button href="#/editor" icon="plus" label={t("editor.make")} />}
    >
      <ErrorNotice error={error} onRetry={reload} />
      {data && (
        <>
          <nav class="pack-list" aria-label={t("levels.packs")}>
            {packs?.map(({ id, title }) => (
              <Button key={id} onClick={() => jumpTo(id, "start")}>
                {title}
              </Button>
            ))}
          </nav>
          {data.own.length > 0 && (
            <Shelf id="own" title={t("editor.own.title")} levels={data.own} onEdit={setEdited} />
          )}
          <Shelf id="featured" title={t("levels.featured.title")} levels={data.featured} />
          {packs?.map((pack) => (
            <Shelf key={pack.id} {...pack} />
          ))}
        </>
      )}
      {edited && <OwnLevelDialog level={edited} onChanged={reload} onClose={() => setEdited(undefined)} />}
    </Page>
  );
}
