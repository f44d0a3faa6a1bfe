import { useEffect, useMemo, useSyncExternalStore } from "react";
import { shallow } from "zustand/shallow";
import { AnalysisClient, type AnalysisName, type InputOf, type OutputOf } from "../engine/analysis-client.ts";
import { spawnAnalyst } from "../engine/spawn.ts";
import { getState } from "./store.ts";

export interface Analysis<Value> {
  /** The latest result, partial or final; null before the first. */
  readonly value: Value | null;
  /** The value belongs to an earlier input, and must not pass for current. */
  readonly outdated: boolean;
  readonly done: boolean;
  readonly error: string | null;
}

export interface AnalysisOptions {
  /** For work of a few tens of milliseconds that follows a drag: it starts at once, and may finish before the next. */
  readonly live?: boolean;
  /** Tells apart two uses of one analysis with different inputs at the same time. */
  readonly key?: string;
}

/** Milliseconds: the rest that long work waits for, and the time that live work has before newer input cancels it. */
const timing = { rest: 120, liveGrace: 200 };

const client = new AnalysisClient(spawnAnalyst);

interface Report {
  readonly input: object | null;
  readonly value: unknown;
  readonly done: boolean;
  readonly error: string | null;
}

const nothing: Report = { input: null, value: null, done: false, error: null };

/** The newest input of one analysis and its result, shared by all the components that ask for it. */
class Channel {
  private report = nothing;
  private wanted: object | null = null;
  private running: { since: number; cancel: () => void } | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly listeners = new Set<() => void>();
  private readonly name: AnalysisName;

  constructor(name: AnalysisName) {
    this.name = name;
  }

  readonly read = (): Report => this.report;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => {
      this.listeners.delete(listener);
      if (this.listeners.size > 0) return;
      this.stop();
      this.wanted = null;
      this.report = nothing;
    };
  };

  want(input: object, live: boolean): void {
    if (shallow(input, this.wanted)) return;
    this.wanted = input;
    const grace = live && this.running ? this.running.since + timing.liveGrace - performance.now() : 0;
    clearTimeout(this.timer);
    if (grace <= 0) this.stop();
    if (live && grace <= 0) this.start();
    else if (live) this.timer = setTimeout(() => this.start(), grace);
    else this.startAtRest(this.report === nothing ? 0 : timing.rest);
  }

  /** A lens's frames can be further apart than the rest, so a drag is waited out whole. */
  private startAtRest(wait: number): void {
    this.timer = setTimeout(
      () => (getState().dragged === null ? this.start() : this.startAtRest(timing.rest)),
      wait,
    );
  }

  private stop(): void {
    clearTimeout(this.timer);
    this.running?.cancel();
    this.running = null;
  }

  private start(): void {
    this.stop();
    const input = this.wanted;
    if (!input) return;
    const publish = (value: unknown, done: boolean, error: string | null) => {
      this.report = { input, value, done, error };
      if (done) this.running = null;
      if (done && input !== this.wanted) this.start();
      for (const listener of this.listeners) listener();
    };
    const cancel = client.start(this.name, input, {
      result: (value, done) => publish(value, done, null),
      fail: (cause) => publish(null, true, cause),
    });
    this.running = { since: performance.now(), cancel };
  }
}

const channels = new Map<string, Channel>();
const idle = { subscribe: () => () => {}, read: () => nothing };

function channelFor(name: AnalysisName, key: string): Channel {
  const channel = channels.get(`${name}/${key}`) ?? new Channel(name);
  channels.set(`${name}/${key}`, channel);
  return channel;
}

/** Runs an analysis in the second worker for as long as it is asked for. The input's fields are compared by identity. */
export function useAnalysis<Name extends AnalysisName>(
  name: Name,
  input: InputOf<Name> | null,
  { live = false, key = "" }: AnalysisOptions = {},
): Analysis<OutputOf<Name>> {
  const channel = input && channelFor(name, key);
  const { subscribe, read } = channel ?? idle;
  const report = useSyncExternalStore(subscribe, read);
  useEffect(() => {
    if (input) channel?.want(input, live);
  });
  const current = shallow<object | null>(report.input, input);
  return useMemo(
    () => ({
      value: report.value as OutputOf<Name> | null,
      outdated: !current && report.value !== null,
      done: current && report.done,
      error: current ? report.error : null,
    }),
    [report, current],
  );
}

/** Runs an analysis once, outside React. */
export function analyse<Name extends AnalysisName>(
  name: Name,
  input: InputOf<Name>,
): Promise<OutputOf<Name>> {
  return new Promise((resolve, reject) => {
    client.start(name, input, {
      result: (value, done) => done && resolve(value as OutputOf<Name>),
      fail: (cause) => reject(new Error(cause)),
    });
  });
}
