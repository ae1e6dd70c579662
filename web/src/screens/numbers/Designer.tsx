import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { playLink } from "../../links";
import { navigate } from "../../router";
import { choosePicture, hasPicture, picture } from "../../state/picture";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { FileButton } from "../../ui/FileButton";
import { Card } from "../../ui/Page";
import { Stepper } from "../../ui/Stepper";
import { SettingChoice } from "../settings/controls";
import { type Design, goals, lastDesign, sides, specFor, updateDesign, variants } from "./design";
import { GoalPreview } from "./GoalPreview";

function PictureChooser() {
  const [refused, setRefused] = useState("");
  useEffect(() => void hasPicture(), []);
  const choose = (file: File) =>
    choosePicture(file).then(
      () => setRefused(""),
      () => setRefused(file.name),
    );
  return (
    <>
      <div class="actions">
        {picture.value && (
          <img class="chosen-picture" src={picture.value.url} alt={t("numbers.picture.chosen")} />
        )}
        <FileButton accept="image/*" onChoose={choose}>
          {t("numbers.picture.choose")}
        </FileButton>
      </div>
      {refused && (
        <p class="notice" role="alert">
          {t("numbers.picture.refused", { Name: refused })}
        </p>
      )}
    </>
  );
}

/** Sets up a puzzle of any size, goal and variant. */
export function Designer() {
  const [design, setDesign] = useState(lastDesign);
  const change = (changes: Partial<Design>) => setDesign((before) => updateDesign(before, changes));
  const stepper = (field: "columns" | "rows" | "blankRow" | "blankColumn", label: string, range = sides) => (
    <Stepper
      label={label}
      value={design[field]}
      {...range}
      onChange={(value) => change({ [field]: value })}
    />
  );
  return (
    <Card title={t("numbers.custom.title")}>
      <div class="designer">
        <GoalPreview
          design={design}
          onPick={(blankRow, blankColumn) => change({ goal: "anywhere", blankRow, blankColumn })}
        />
        <div class="stack">
          <div class="pair">
            {stepper("columns", t("numbers.columns"))}
            {stepper("rows", t("numbers.rows"))}
          </div>
          <Choice
            label={t("numbers.goal")}
            options={goals}
            name={(goal) => t(`numbers.goal.${goal}`)}
            value={design.goal}
            onChange={(goal) => change({ goal })}
          />
          {design.goal === "anywhere" && (
            <div class="pair">
              {stepper("blankColumn", t("numbers.blank.column"), { min: 1, max: design.columns })}
              {stepper("blankRow", t("numbers.blank.row"), { min: 1, max: design.rows })}
            </div>
          )}
          <SettingChoice setting="tile_colours" />
          <div>
            <Choice
              label={t("numbers.variant")}
              options={variants}
              name={(variant) => t(`numbers.variant.${variant}`)}
              value={design.variant}
              onChange={(variant) => change({ variant })}
            />
            <small class="soft">{t(`numbers.about.${design.variant}`)}</small>
          </div>
          {design.variant === "picture" && <PictureChooser />}
          <Button
            primary
            disabled={design.variant === "picture" && !picture.value}
            onClick={() => navigate(playLink(specFor(design)))}
          >
            {t("numbers.play", { Size: `${design.columns}×${design.rows}` })}
          </Button>
        </div>
      </div>
    </Card>
  );
}
