import type { ClassWeights } from "../core/class-weights.ts";
import type { Point } from "../core/geometry.ts";
import type { BuiltInSpec, KernelSpec } from "../core/kernels/index.ts";
import type { TypedSpec } from "../core/kernels/typed/types.ts";
import type { LossName } from "../core/losses/index.ts";
import type { PopulationName } from "../core/populations/index.ts";
import type { Form, Offset, Tuning } from "../core/problem.ts";
import type { Method } from "../core/solvers/types.ts";

/** A seeded sample from a population that is spread over the window. Centres are in the user's units. */
export interface Recipe {
  readonly population: PopulationName | { readonly centres: readonly Point[] };
  readonly n: number;
  /** The spread around each centre, in half-widths of the window. */
  readonly noise: number;
  readonly flip: number;
  readonly seed: number;
}

export interface PointList {
  readonly points: readonly Point[];
  /** The recipe that the points were edited from. */
  readonly source?: Recipe;
  /** Points were placed, moved or removed by hand, so they are no independent sample. */
  readonly edited?: boolean;
}

export type Data = (Recipe | PointList) & {
  /** The names of class +1 and class −1. */
  readonly classes?: readonly [positive: string, negative: string];
  /** Rows that are scored and never fitted. They may lie outside the window. */
  readonly test?: readonly Point[];
  /** Where real data come from. */
  readonly credit?: string;
};

export interface Axis {
  readonly label: string;
  readonly min: number;
  readonly max: number;
}

export interface Axes {
  readonly x: Axis;
  readonly y: Axis;
  /** `square`: the kernel sees the window mapped to [−1, 1]². `none`: it sees the coordinates as they are. */
  readonly scale: "square" | "none";
  /** 1: the points have one coordinate, and x₂ = 0. It changes how they are drawn, and no result. */
  readonly dimensions?: 1;
}

/** The soft form by the textbook's C, which stays fixed as points are added. */
export interface CostForm {
  readonly form: "soft";
  readonly C: number;
  readonly lambda?: undefined;
  readonly classWeights?: ClassWeights;
  readonly readOff?: Tuning;
}

/** A problem as a scene states it. `formAt` gives the one that a solver is asked. */
export type SceneForm = (Form & { readonly C?: undefined }) | CostForm;
export type SoftForm = Extract<SceneForm, { form: "soft" }>;

/** Everything that determines a result, validated and with every default filled in. */
export interface Scene {
  readonly version: 1;
  readonly data: Data;
  readonly axes: Axes;
  readonly kernel: KernelSpec;
  readonly offset: Offset;
  readonly loss: LossName;
  readonly problem: SceneForm;
  readonly solver: Method;
  readonly delta: number;
  readonly holdout?: { readonly fraction: number; readonly seed: number };
  /** A setting was chosen by looking at results on this sample. */
  readonly tuned?: Tuning | false;
}

type Loose<Variant, Tag extends keyof Variant> = Variant extends unknown
  ? Pick<Variant, Tag> & Partial<Variant>
  : never;

/** A kernel as it may be written: parameters have defaults, and a formula without letters needs no `values`. */
export type KernelInput =
  | Loose<BuiltInSpec, "type">
  | Loose<Extract<TypedSpec, { type: "formula" }>, "type" | "formula">
  | Loose<Extract<TypedSpec, { type: "features" }>, "type" | "features">;

/** Rows as callers tend to have them: `[x, y, label]`, with label 1 or −1. */
type Rows = readonly (readonly number[])[];
type RecipeInput = Partial<Omit<Recipe, "population">> & {
  readonly population: PopulationName | { readonly centres: Rows };
};

/** A scene as it may be written: only `data` is required. */
export interface SceneInput extends Partial<Pick<Scene, "version" | "offset" | "loss" | "delta" | "tuned">> {
  readonly data: (
    RecipeInput | { readonly points: Rows; readonly source?: RecipeInput; readonly edited?: boolean }
  ) &
    Pick<Data, "classes" | "credit"> & { readonly test?: Rows };
  readonly axes?: Partial<Record<"x" | "y", Partial<Axis>> & Omit<Axes, "x" | "y">>;
  readonly kernel?: KernelInput;
  readonly problem?: Loose<SceneForm, "form">;
  readonly solver?: Loose<Method, "method">;
  readonly holdout?: Partial<Scene["holdout"]>;
}
