import type { ComponentChildren } from "preact";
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
import { ImportPack, PackButtons } from "./OwnPacks";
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
  /** The player's own levels are opened by their positions. */
  own?: boolean;
  children?: ComponentChildren;
  onEdit?: (level: Level) => void;
}

function Shelf({ id, title, levels, own, children, onEdit }: ShelfProps) {
  const linkTo = ({ id, position, goal }: Level) =>
    withResume(playLink(own ? { position, goal } : { level: id }));
  const pars = levels.map(({ par }) => par).filter((par) => par > 0);
  const [From, To] = [Math.min(...pars), Math.max(...pars)];
  return (
    <section id={id} class="shelf" aria-label={title} tabIndex={-1}>
      <h2 class="brush">{title}</h2>
      <p class="soft">
        {From < To && `${t("levels.range", { From, To })} · `}
        {progress(levels)}
      </p>
      {children}
      {levels.some(({ par, par_proven }) => par > 0 && !par_proven) && (
        <p class="soft">{t("packs.unproven")}</p>
      )}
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
            {data.own_packs.map(({ id }, i) => (
              <Button key={id} onClick={() => jumpTo(`imported-${i}`, "start")}>
                {id}
              </Button>
            ))}
            <Button icon="upload" label={t("packs.import")} onClick={() => jumpTo("import", "start")} />
          </nav>
          {data.own.length > 0 && (
            <Shelf id="own" title={t("editor.own.title")} levels={data.own} own onEdit={setEdited} />
          )}
          <Shelf id="featured" title={t("levels.featured.title")} levels={data.featured} />
          {packs?.map((pack) => (
            <Shelf key={pack.id} {...pack} />
          ))}
          <div id="import" class="shelf" tabIndex={-1}>
            <ImportPack onChanged={reload} />
          </div>
          {data.own_packs.map((pack, i) => (
            <Shelf key={pack.id} id={`imported-${i}`} title={pack.id} levels={pack.levels} own>
              <PackButtons pack={pack} onChanged={reload} />
            </Shelf>
          ))}
        </>
      )}
      {edited && <OwnLevelDialog level={edited} onChanged={reload} onClose={() => setEdited(undefined)} />}
    </Page>
  );
}
