import { formatNumber } from "../../../core/format.ts";
import type { SgdMethod, SgdStep } from "../../../core/solvers/types.ts";
import { readOption } from "../../../workbench/option.ts";
import { runOf } from "../../../workbench/playback.ts";
import type { Frame } from "../../../workbench/state.ts";
import type { Actions } from "../../../workbench/workbench.ts";
import { useWorkbench } from "../../context.ts";
import { sgdOptions } from "./options.ts";

/** A frame in which SGD has taken a step. */
export interface RunProps {
  readonly frame: Frame;
  readonly step: SgdStep;
  readonly method: SgdMethod;
}

/** The lines of the loop, in the order in which they run. */
export const lines = ["scale", "draw", "margin", "update"] as const;
export type Line = (typeof lines)[number];

export const hasRun = (line: Line, current: Line) => lines.indexOf(line) <= lines.indexOf(current);

/** A replay shows whole steps. */
export function useLine(): Line {
  return useWorkbench(({ playing, view }) => (playing ? "update" : readOption(view, sgdOptions.line)));
}

/** One line on or back, into the neighbouring step if need be. */
export function moveLine({ getState, stepBy, pause, setOption }: Actions, by: 1 | -1): void {
  const state = getState();
  const place = lines.indexOf(state.playing ? "update" : readOption(state.view, sgdOptions.line)) + by;
  if (place < 0 && runOf(state)?.step === 1) return;
  if (place < 0 || place === lines.length) stepBy(by);
  else pause();
  setOption(sgdOptions.line, lines[(place + lines.length) % lines.length]);
}

/** With enough digits to show which side of 1 it is on. */
export function formatMargin(margin: number): string {
  let digits = 3;
  while (digits < 17 && margin !== 1 && formatNumber(margin, digits) === "1") digits++;
  return formatNumber(margin, digits);
}

export const formatChange = (change: number) => `${change > 0 ? "+" : ""}${formatNumber(change, 2)}`;

export const outputNames = { average: "averaged", "last-half": "last half", last: "current" } as const;
