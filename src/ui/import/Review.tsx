import { FolderOpen, Plus, X } from "lucide-react";
import { useState } from "react";
import { countOf, formatCount, formatNumber } from "../../core/format.ts";
import type { TestPreview } from "../../io/preview.ts";
import { dataOf } from "../../io/table/scene.ts";
import { conventionFor, type Convention } from "../../scene/convention.ts";
import { limits, parameters } from "../../scene/parameters.ts";
import type { Axes } from "../../scene/types.ts";
import { ClassIcon } from "../charts/marks.tsx";
import { useAppActions, useConvention } from "../context.ts";
import { conventionChoices } from "../controls/ProblemControls.tsx";
import { Button } from "../kit/Button.tsx";
import { Callout } from "../kit/Callout.tsx";
import { Segmented } from "../kit/Segmented.tsx";
import { Slider } from "../kit/Slider.tsx";
import { adoptAsData, adoptAsTest } from "./adopt.ts";
import { Choices } from "./Choices.tsx";
import { FileButton } from "./FileButton.tsx";
import { offer, sourceOf } from "./intake.ts";
import type { Previews, Question } from "./reader.worker.ts";
import { ReadingChoices } from "./ReadingChoices.tsx";
import { Cause, FirstRows, Omissions } from "./Report.tsx";
import { Scatter } from "./Scatter.tsx";

interface ReviewProps extends Previews {
  readonly question: Question;
  /** The preview answers an earlier question. */
  readonly busy: boolean;
  readonly onChange: (change: Partial<Question>) => void;
}

const conventionNotes = { lecture: "λ, σ and SGD.", textbook: "C, γ, a free b and the exact solver." };
const scalings = {
  square: "Both columns are stretched to [−1,\u00a01], so that they count alike.",
  none: "The kernel sees the numbers as they are.",
};
const subsampleSize = {
  ...parameters.n,
  title: "Rows kept",
  range: [2, limits.points],
  slider: [100, limits.points],
} as const;

/** Without scaling, a column of a much smaller range hardly counts in a distance. */
function Lopsided({ found }: { readonly found: Parameters<typeof dataOf>[0] }) {
  const { x, y } = dataOf(found, "none").axes;
  const [narrow, wide] = [x, y].sort((a, b) => a.max - a.min - (b.max - b.min));
  const ratio = (wide.max - wide.min) / (narrow.max - narrow.min);
  if (ratio < 10) return null;
  return (
    <Callout tone="caution">
      {`The range of ${wide.label} is ${formatNumber(ratio, 2)} times that of ${narrow.label}. Unscaled, the kernel hardly sees ${narrow.label}.`}
    </Callout>
  );
}

const outcomeIn = (test: TestPreview | null) => (test && "points" in test.result ? test.result : null);

function TestSet({ test, question, onChange }: Pick<ReviewProps, "test" | "question" | "onChange">) {
  if (!question.test) {
    return (
      <FileButton
        kind="outlined"
        icon={Plus}
        onFiles={([file]) => onChange({ test: sourceOf(file), testReading: {} })}
      >
        Add a second file
      </FileButton>
    );
  }
  const outcome = outcomeIn(test);
  const share =
    outcome && outcome.usable > outcome.points.length ? `${formatCount(outcome.points.length)} of ` : "";
  return (
    <div className="row spread">
      <span className="file-name">
        {question.test.name}
        {outcome && <span className="muted">{`, ${share}${countOf(outcome.usable, "row")}`}</span>}
      </span>
      <Button icon={X} label="Remove the test set" onClick={() => onChange({ test: null })} />
    </div>
  );
}

/** How the file would serve as the test set of the points on screen, or why it cannot. */
function AsTest({ result, notes }: Pick<TestPreview, "result"> & { readonly notes: readonly string[] }) {
  if ("message" in result && result.ask) return null;
  const text =
    "message" in result
      ? `It cannot test the points on screen. ${result.message}`
      : `It could test the points on screen. ${result.notes.filter((note) => !notes.includes(note)).join(" ")}`;
  return <p className="muted small">{text}</p>;
}

/** A table as it was understood, before it takes the place of the points on screen. */
export function Review({ preview, test, asTest, question, busy, onChange }: ReviewProps) {
  const app = useAppActions();
  const present = useConvention();
  const [chosen, setChosen] = useState<{ convention?: Convention; scale?: Axes["scale"] }>({});
  const [refusal, setRefusal] = useState<string | null>(null);
  const { source, subsample } = question;
  const found = "message" in preview.result ? null : preview.result;
  const convention = chosen.convention ?? (found ? conventionFor(found.points, present) : present);
  const scale = chosen.scale ?? (convention === "textbook" ? "none" : "square");
  const choose = (choice: typeof chosen) => {
    setChosen(choice);
    setRefusal(null);
  };
  const tested = outcomeIn(test);
  const offered = outcomeIn(asTest);
  const positives = found?.points.filter((point) => point[2] === 1).length ?? 0;
  return (
    <>
      <p className="file-name">
        <b>{source.name}</b>
        <span className="muted">{`: ${countOf(preview.rowCount, "row")}, ${preview.format}${found?.skippedCount ? `; ${formatCount(found.skippedCount)} skipped` : ""}`}</span>
      </p>
      <div className="review" aria-busy={busy}>
        <div className="stack">
          {found ? (
            <>
              <Scatter found={found} />
              <p className="row wrap tally">
                {([1, -1] as const).map((label, i) => (
                  <span key={label}>
                    <ClassIcon label={label} /> <b>{found.classes[i]}</b>:{" "}
                    {countOf(label === 1 ? positives : found.points.length - positives, "point")}
                  </span>
                ))}
              </p>
            </>
          ) : (
            "message" in preview.result && <Cause refusal={preview.result} />
          )}
        </div>
        <div className="choices">
          <Choices preview={preview} question={question} onChange={onChange} />
          <span>Convention</span>
          <Segmented
            label="Convention"
            choices={conventionChoices}
            value={convention}
            onChange={(next) => choose({ convention: next })}
          />
          <span>Scaling</span>
          <Segmented
            label="Scaling"
            choices={[
              { value: "square", title: "To a square" },
              { value: "none", title: "None" },
            ]}
            value={scale}
            onChange={(next) => choose({ convention, scale: next })}
          />
          <p className="muted small">
            {conventionNotes[convention]} {scalings[scale]}
          </p>
          <span>Test set</span>
          <TestSet test={test} question={question} onChange={onChange} />
          {test && question.test && (
            <ReadingChoices
              isTest
              doubts={test}
              reading={{ decimal: question.reading.decimal, ...question.testReading }}
              onChange={(testReading) => onChange({ testReading })}
            />
          )}
        </div>
      </div>
      {found && found.usable > limits.points && (
        <Callout
          tone="caution"
          actions={
            <div className="subsample">
              <Slider
                parameter={subsampleSize}
                value={subsample.count}
                onChange={(count) => onChange({ subsample: { ...subsample, count } })}
              />
              <Slider
                parameter={parameters.seed}
                value={subsample.seed}
                onChange={(seed) => onChange({ subsample: { ...subsample, seed } })}
              />
            </div>
          }
        >
          {`This table has ${formatCount(found.usable)} usable rows, over the limit of ${formatCount(limits.points)} points. A random subsample can be opened; the same seed picks the same rows.`}
        </Callout>
      )}
      {found && scale === "none" && <Lopsided found={found} />}
      <FirstRows preview={preview} />
      {found && <Omissions outcome={found} of="row" />}
      {tested && <Omissions outcome={tested} of="test row" />}
      {test && "message" in test.result && <Cause refusal={test.result} file={question.test?.name} />}
      {asTest && <AsTest result={asTest.result} notes={found?.notes ?? []} />}
      {refusal && <Callout tone="error">{refusal}</Callout>}
      <div className="row wrap dialog-actions">
        <FileButton icon={FolderOpen} multiple onFiles={(files) => offer(app, files)}>
          Another file
        </FileButton>
        {offered && (
          <Button kind="outlined" disabled={busy} onClick={() => adoptAsTest(app, offered)}>
            Use as the test set
          </Button>
        )}
        <Button
          kind="primary"
          disabled={!found || busy || (test !== null && !tested)}
          onClick={() => found && setRefusal(adoptAsData(app, found, tested, { convention, scale }))}
        >
          {found ? `Open ${countOf(found.points.length, "point")}` : "Open"}
        </Button>
      </div>
    </>
  );
}
