// How components reach the app and the workbench that they are drawn for.
import {
  createContext,
  use,
  useCallback,
  useEffect,
  useMemo,
  useSyncExternalStore,
  type Context,
} from "react";
import { useStore } from "zustand";
import type { App } from "../app/app.ts";
import type { AppState } from "../app/state.ts";
import type { AnalysisName, InputOf, OutputOf } from "../engine/analysis-client.ts";
import { conventionOf, type OptionValue } from "../scene/view.ts";
import { noOutcome } from "../workbench/analyses.ts";
import { readOption, type Option } from "../workbench/option.ts";
import { sameValue } from "../workbench/same-value.ts";
import type { State } from "../workbench/state.ts";
import type { Workbench } from "../workbench/workbench.ts";

export const AppContext = createContext<App | null>(null);
export const WorkbenchContext = createContext<Workbench | null>(null);

function useProvided<Value>(context: Context<Value | null>): Value {
  const value = use(context);
  if (!value) throw new Error("This part of the page was drawn outside its app or workbench.");
  return value;
}

export const useApp = <Part>(select: (state: AppState) => Part) =>
  useStore(useProvided(AppContext).store, select);
export const useAppActions = () => useProvided(AppContext).actions;
export const useTheme = () => useApp((state) => state.theme);

export const useWorkbench = <Part>(select: (state: State) => Part) =>
  useStore(useProvided(WorkbenchContext).store, select);
export const useWholeWorkbench = () => useProvided(WorkbenchContext);
export const useActions = () => useProvided(WorkbenchContext).actions;

export const useConvention = () => useWorkbench((state) => conventionOf(state.view));

export function useOption<Value extends OptionValue>(which: Option<Value>): [Value, (value: Value) => void] {
  const { setOption } = useActions();
  return [
    useWorkbench((state) => readOption(state.view, which)),
    useCallback((value: Value) => setOption(which, value), [setOption, which]),
  ];
}

export interface Analysis<Value> {
  /** The latest result, partial or final; null before the first. */
  readonly value: Value | null;
  /** The value belongs to an earlier input, and must not pass for current. */
  readonly outdated: boolean;
  /** The wait for the final result has been long enough for an earlier one to mislead. */
  readonly overdue: boolean;
  readonly done: boolean;
  readonly error: string | null;
  readonly retry: () => void;
}

export interface AnalysisOptions {
  /** For work of a few tens of milliseconds that follows a drag: it starts at once, and may finish before the next. */
  readonly live?: boolean;
  /** Tells apart two uses of one analysis with different inputs at the same time. */
  readonly key?: string;
}

const idle = { subscribe: () => () => {}, read: () => noOutcome, retry: () => {} };

/** Runs an analysis in the second worker for as long as it is asked for. It starts again when its input's value changes. */
export function useAnalysis<Name extends AnalysisName>(
  name: Name,
  input: InputOf<Name> | null,
  { live = false, key }: AnalysisOptions = {},
): Analysis<OutputOf<Name>> {
  const actions = useActions();
  const channel = input && actions.channel(name, key);
  const { subscribe, read, retry } = channel ?? idle;
  const outcome = useSyncExternalStore(subscribe, read);
  useEffect(() => {
    if (input) channel?.want(input, live);
  });
  const current = sameValue(outcome.input, input);
  return useMemo(() => {
    const done = current && outcome.done;
    return {
      value: outcome.value as OutputOf<Name> | null,
      outdated: !current && outcome.value !== null,
      overdue: !done && outcome.overdue,
      done,
      error: current ? outcome.error : null,
      retry,
    };
  }, [outcome, current, retry]);
}
