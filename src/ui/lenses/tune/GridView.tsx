import type { ReactNode } from "react";
import { countOf } from "../../../core/format.ts";
import { recipeOf } from "../../../scene/resolve.ts";
import { leastCells, type Cell, type GridScores, type Measure } from "../../../scene/tune/grid-search.ts";
import { useActions, useAnalysis, useOption } from "../../context.ts";
import { Button } from "../../kit/Button.tsx";
import { Segmented } from "../../kit/Segmented.tsx";
import { Failure } from "../common/Failure.tsx";
import { Lead } from "../common/Views.tsx";
import type { LensProps } from "../lens.ts";
import { GridFigure, type Best } from "./GridFigure.tsx";
import { GridSettings } from "./GridSettings.tsx";
import { BestIcon } from "./marks.tsx";
import { tuneOptions } from "./options.ts";
import {
  formatRate,
  formatScore,
  measureNames,
  nameOf,
  sceneAt,
  usePointedCell,
  useSearch,
  type Search,
} from "./use-grid.ts";

const titles: Record<Measure, string> = {
  validation: "Validation",
  training: "Training",
  support: "Support vectors",
  truth: "True risk",
};

interface Found extends GridScores {
  readonly search: Search;
  readonly bests: readonly Best[];
}

const scoreAt = ({ scores }: GridScores, [column, row]: Cell, measure: Measure) =>
  scores[row][column]?.[measure] ?? null;

/** The least of many errors flatters its cell, so an error that had no part in the choice stands beside it. */
function Sentence({ frame, found }: LensProps & { readonly found: Found }) {
  const { search, scores, progress, bests } = found;
  const { grid } = search;
  const cell = bests.find(({ measure }) => measure === "validation")?.cells[0];
  const truest = leastCells(scores, "truth").at(0);
  const hasUnseen = frame.heldOut.length + (frame.scene.data.test?.length ?? 0) > 0;
  const chosen = cell && hasUnseen && !truest ? sceneAt(grid, cell) : null;
  const tested = useAnalysis("trialFit", chosen && { scene: chosen, leftOut: [] }, { key: "best" });
  const method = grid.folds === "loo" ? "Leave-one-out" : `${grid.folds}-fold cross-validation`;
  const settings = countOf(grid.penalties.length * grid.kernels.length, "setting");
  if (progress < 1)
    return (
      <Lead>
        {method} scores each of {settings} on points that its fit has not seen.
      </Lead>
    );
  if (!cell) return <Lead>None of the {settings} could be fitted. Try other values, or scaled axes.</Lead>;
  return (
    <Lead>
      {method} picks {nameOf(search, cell)}, with <b>{formatRate(scoreAt(found, cell, "validation"))}</b>{" "}
      wrong.{" "}
      {truest ? (
        <>
          Its true risk is <b>{formatRate(scoreAt(found, cell, "truth"))}</b>, and the best cell's is{" "}
          <b>{formatRate(scoreAt(found, truest, "truth"))}</b>.
        </>
      ) : hasUnseen ? (
        <>
          On the held-out points it is{" "}
          <b>{tested.done ? formatRate(tested.value?.testError ?? null) : "…"}</b>.
        </>
      ) : (
        "The least of many errors is too hopeful: hold out points to test it."
      )}
    </Lead>
  );
}

interface TableProps {
  readonly found: Found;
  /** Cross-validation, and the measure beside it. */
  readonly columns: readonly Measure[];
  readonly onChoose: (cell: Cell) => void;
}

/** The marked cells and the one that is pointed at, each with its scores. */
function Readings({ found, columns, onChoose }: TableProps) {
  const { search, bests } = found;
  const [pointed, point] = usePointedCell(search.grid);
  const scoresOf = (cell?: Cell | null) =>
    columns.map((measure) => (
      <td key={measure}>
        {cell && found.scores[cell[1]][cell[0]] && formatScore(measure, scoreAt(found, cell, measure))}
      </td>
    ));
  const row = (measure: Measure): ReactNode => {
    const cell = bests.find((best) => best.measure === measure)?.cells[0];
    return (
      <tr key={measure} onPointerEnter={() => point(cell ?? null)} onPointerLeave={() => point(null)}>
        <th scope="row">
          <BestIcon measure={measure} />{" "}
          {cell ? (
            <Button
              kind="link"
              title={`Use the setting with the least ${measureNames[measure]}`}
              onClick={() => onChoose(cell)}
            >
              {nameOf(search, cell)}
            </Button>
          ) : (
            <span className="muted">{found.progress < 1 ? "searching…" : "none"}</span>
          )}
        </th>
        {scoresOf(cell)}
      </tr>
    );
  };
  return (
    <table className="tune-readings" data-testid="tune-readings">
      <thead>
        <tr>
          <th scope="col">Best cells</th>
          {columns.map((measure) => (
            <th key={measure} scope="col">
              <BestIcon measure={measure} /> {measure === "support" ? "Vectors" : titles[measure]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {columns.map(row)}
        <tr aria-live="polite" className={pointed ? "ink-trial" : "muted"}>
          {pointed ? (
            <>
              <th scope="row">
                <span className="tune-key pointed" /> {nameOf(search, pointed)}
              </th>
              {scoresOf(pointed)}
            </>
          ) : (
            <td colSpan={1 + columns.length} className="tune-hint">
              <span className="tune-key" /> now in use. Choose any cell to use it.
            </td>
          )}
        </tr>
      </tbody>
    </table>
  );
}

export function GridView({ frame }: LensProps) {
  const { change, note } = useActions();
  const search = useSearch(frame);
  const { grid } = search;
  const analysis = useAnalysis("gridScores", grid);
  const [asked, setMeasure] = useOption(tuneOptions.measure);
  const hasTruth = recipeOf(frame.scene.data) !== null;
  const measure = asked === "truth" && !hasTruth ? "validation" : asked;
  const waiting = { scores: grid.kernels.map(() => grid.penalties.map(() => null)), progress: 0 };
  const { scores, progress } = analysis.value && !analysis.outdated ? analysis.value : waiting;
  const columns: Measure[] = [
    "validation",
    measure !== "validation" ? measure : hasTruth ? "truth" : "training",
  ];
  const bests = columns
    .map((by) => ({ measure: by, cells: progress < 1 ? [] : leastCells(scores, by) }))
    .filter(({ cells }) => cells.length > 0);
  const found = { search, scores, progress, bests };
  const choose = ([column, row]: Cell) =>
    change({ problem: grid.penalties[column], kernel: grid.kernels[row] }, { mark: "tuned" });
  const unknownTruth = hasTruth ? null : "The true risk is known only for a population, such as the moons.";
  return (
    <div className="tune-grid" data-testid="tune-grid" data-state={analysis.done ? "settled" : "busy"}>
      <Sentence frame={frame} found={found} />
      <Segmented
        label="Measure"
        choices={(Object.keys(titles) as Measure[]).map((value) => ({
          value,
          title: titles[value],
          refusal: value === "truth" ? unknownTruth : null,
        }))}
        value={measure}
        onChange={setMeasure}
        onRefusal={note}
      />
      <GridFigure {...found} measure={measure} onChoose={choose} />
      <Failure analysis={analysis} />
      <Readings found={found} columns={columns} onChoose={choose} />
      <GridSettings frame={frame} search={search} />
    </div>
  );
}
