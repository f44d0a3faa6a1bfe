import type { Outcome } from "../../core/risk/confusion.ts";
import type { Solution } from "../../core/solvers/types.ts";
import { withSolution } from "../../scene/fitted.ts";
import { searchGrid, type Grid } from "../../scene/tune/grid-search.ts";
import { densityOf, mistakesOn, type Source } from "../../scene/tune/mistakes.ts";
import { tryFit } from "../../scene/tune/trial.ts";
import type { Scene } from "../../scene/types.ts";

interface Solved {
  scene: Scene;
  solution: Solution;
}

export const gridScores = (grid: Grid) => searchGrid(grid);

export const trialFit = ({ scene, leftOut }: { scene: Scene; leftOut: readonly number[] }) =>
  tryFit(scene, leftOut);

export const mistakesByClass = ({ scene, solution, source }: Solved & { source: Source }) =>
  mistakesOn(source, withSolution(scene, solution));

export const outcomeDensity = ({ scene, solution, outcome }: Solved & { outcome: Outcome }) =>
  densityOf(outcome, withSolution(scene, solution));
