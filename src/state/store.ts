import { create } from "zustand";
import type { Label } from "../core/geometry.ts";
import type { Picture } from "../core/picture.ts";
import type { Optimum } from "../engine/session.ts";
import { defaultScene } from "../scene/datasets/index.ts";
import type { Fitted } from "../scene/fitted.ts";
import { defaultView, type Snapshot } from "../scene/view.ts";
import type { Embed, Page } from "./route.ts";

export type Tool = "add" | "select" | "spray" | "erase" | "probe";
export type DialogName = "open" | "table" | "export" | "share" | "deck" | "earlier" | "keys";

/** One solved scene, at one step. It carries its own scene, which during a drag is a moment behind the store's. */
export interface Frame extends Fitted {
  /** The step that was asked for; null for the finished run. */
  readonly step: number | null;
  /** While SGD is shown: the exact solution, once it is known. */
  readonly optimum: Optimum | null;
}

export interface Notice {
  readonly kind: "error" | "note";
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

export interface State extends Snapshot {
  readonly past: readonly Snapshot[];
  readonly future: readonly Snapshot[];
  /** Edits that share this name are undone together. */
  readonly gesture: string | null;
  readonly hasEditedPoints: boolean;

  readonly tool: Tool;
  /** The class that Add and Spray give. */
  readonly brush: Label;
  /** Rows lit up by the pointer, on the plane or in a lens. */
  readonly hovered: readonly number[];
  readonly dragged: number | null;
  readonly playing: boolean;

  readonly page: Page;
  readonly embed: Embed | null;
  readonly presenting: boolean;
  readonly maximised: boolean;
  readonly dialog: DialogName | null;
  readonly notice: Notice | null;

  readonly frame: Frame | null;
  /** Of the frame, or a preview of a solve that is still running. */
  readonly picture: Picture | null;
  readonly pictureCount: number;
  /** The share done of a solve that takes long enough to notice; otherwise null. */
  readonly progress: number | null;
  /** The frame has been out of date for long enough to mislead. */
  readonly stale: boolean;
  readonly settled: boolean;
  readonly solverFault: string | null;
}

export const useStore = create<State>(() => ({
  scene: defaultScene,
  view: defaultView,
  past: [],
  future: [],
  gesture: null,
  hasEditedPoints: false,
  tool: "add",
  brush: 1,
  hovered: [],
  dragged: null,
  playing: false,
  page: { name: "playground" },
  embed: null,
  presenting: false,
  maximised: false,
  dialog: null,
  notice: null,
  frame: null,
  picture: null,
  pictureCount: 0,
  progress: null,
  stale: false,
  settled: false,
  solverFault: null,
}));

export const { getState, setState, subscribe } = useStore;
