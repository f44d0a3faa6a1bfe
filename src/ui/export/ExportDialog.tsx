import { Braces, Download, FileCode, FileSpreadsheet, FileText, type LucideIcon } from "lucide-react";
import { useEffect, useState } from "react";
import { formatCount } from "../../core/format.ts";
import { writeDocument } from "../../io/document.ts";
import { exportFormats, type ExportFormat } from "../../io/export/index.ts";
import { conventionOf, lensIds, type LensId, type Snapshot } from "../../scene/view.ts";
import type { Frame } from "../../workbench/state.ts";
import { useActions, useApp, useAppActions, useTheme, useWorkbench } from "../context.ts";
import { useReader, type Reader } from "../import/reader.ts";
import { Button } from "../kit/Button.tsx";
import { Callout } from "../kit/Callout.tsx";
import { Dialog, type Closable } from "../kit/Dialog.tsx";
import { download } from "../kit/download.ts";
import { Segmented } from "../kit/Segmented.tsx";
import { Switch } from "../kit/Switch.tsx";
import { lenses } from "../lenses/index.ts";
import { selectors, type Subject } from "./capture.ts";
import { pngOf, pngSize } from "./png.ts";
import { Proof } from "./Proof.tsx";
import { usePicture } from "./use-picture.ts";
import "./export.css";

const files: Record<ExportFormat, [icon: LucideIcon, title: string, meaning: string]> = {
  csv: [FileSpreadsheet, "Points as CSV", "With α, f and the margin of each"],
  libsvm: [FileText, "Points for LIBSVM", "In your own units"],
  scene: [Braces, "Scene as JSON", "To open here again, or to fit"],
  python: [FileCode, "Python script", "Refits this model and plots it"],
};

const subjects = [
  { value: "plane" as const, title: "Plane" },
  ...lensIds.map((value) => ({ value, title: lenses[value].title })),
];

/** A lesson's step has one lens at most, which its text speaks of, so no other is offered. */
function subjectsOnOffer(lens: LensId, inLesson: boolean, comparing: boolean) {
  if (comparing) return [{ value: "plane" as const, title: "Comparison" }];
  if (!inLesson) return subjects;
  const hasLens = document.querySelector(selectors.lens) !== null;
  return subjects.filter(({ value }) => value === "plane" || (hasLens && value === lens));
}

async function saveFile(
  format: ExportFormat,
  { scene, view }: Snapshot,
  frame: Frame | null,
  files: Reader,
): Promise<void> {
  const { file, mediaType } = exportFormats[format];
  // The scene needs no solution, so it can be saved even when the solver cannot run.
  const text =
    format === "scene" || !frame
      ? writeDocument({ scene, view })
      : await files.call((reader) => reader.write(format, frame.scene, frame.solution, conventionOf(view)));
  // Without a byte-order mark, Excel reads UTF-8 as Windows-1252.
  const mark = format === "csv" && /\P{ASCII}/u.test(text) ? "\ufeff" : "";
  download(`kernelscope-${file}`, new Blob([mark + text], { type: mediaType }));
}

export default function ExportDialog({ onClose }: Closable) {
  const { getState, setView, pause } = useActions();
  const reader = useReader();
  const inLesson = useApp((state) => state.page.name === "lesson");
  const { toggleTheme } = useAppActions();
  const frame = useWorkbench((state) => (state.solve === "settled" ? state.frame : null));
  const lens = useWorkbench((state) => state.view.lens);
  const comparing = useWorkbench((state) => state.view.compared !== undefined);
  const theme = useTheme();
  const [subject, setSubject] = useState<Subject>("plane");
  const [error, setError] = useState<string | null>(null);
  const result = usePicture(subject, frame);
  const taken = "picture" in result ? result : null;
  const name = `kernelscope-${comparing ? "comparison" : subject === "plane" ? subject : lens}`;

  useEffect(pause, [pause]);

  const attempt = (save: () => Promise<void>) => {
    setError(null);
    save().catch((failure: Error) => setError(failure.message));
  };
  const choose = (value: "plane" | LensId) => {
    if (value !== "plane") setView({ lens: value });
    setSubject(value === "plane" ? value : subject === "both" ? subject : "lens");
  };

  return (
    <Dialog onClose={onClose} title="Export" wide>
      <div className="export">
        <div className="stack">
          <Segmented
            className="subjects"
            label="Picture"
            choices={subjectsOnOffer(lens, inLesson, comparing)}
            value={subject === "plane" ? subject : lens}
            onChange={choose}
          />
          <div className="proof">
            {"picture" in result ? (
              <Proof picture={result.picture} />
            ) : (
              <output className="muted">{result.status}</output>
            )}
          </div>
        </div>
        <div className="stack">
          <h3>This picture</h3>
          <Switch checked={theme === "dark"} onChange={toggleTheme}>
            Dark colours, for the page too
          </Switch>
          <Switch
            checked={subject !== "lens"}
            disabled={subject === "plane"}
            onChange={(both) => setSubject(both ? "both" : "lens")}
          >
            Include the plane
          </Switch>
          <div className="row picture-actions">
            <Button
              kind="primary"
              icon={Download}
              disabled={!taken}
              onClick={() => taken && download(`${name}.svg`, taken.picture.svg)}
            >
              SVG
            </Button>
            <Button
              kind="primary"
              icon={Download}
              disabled={!taken}
              onClick={() =>
                taken && attempt(async () => download(`${name}.png`, await pngOf(taken.picture)))
              }
            >
              PNG
            </Button>
          </div>
          <p className="muted small png-size">
            {taken && `The PNG has ${pngSize(taken.picture).map(formatCount).join(" × ")} pixels.`}
          </p>
          <h3>Data and code</h3>
          {(Object.keys(files) as ExportFormat[]).map((format) => {
            const [icon, title, meaning] = files[format];
            return (
              <Button
                key={format}
                kind="outlined"
                className="file-choice"
                icon={icon}
                disabled={!frame && format !== "scene"}
                onClick={() => attempt(() => saveFile(format, getState(), frame, reader))}
              >
                <span>
                  {title} <span className="muted small">{meaning}</span>
                </span>
              </Button>
            );
          })}
          {error && <Callout tone="error">{error}</Callout>}
        </div>
      </div>
    </Dialog>
  );
}
