// A comparison sets models of the same points side by side. It is part of the view.
import * as v from "valibot";
import { parseScene } from "./parse.ts";
import type { Scene } from "./types.ts";
import { read, SceneError } from "./validation.ts";

/** The settings in which compared models may differ. They share all the others. */
export const modelSettings = ["kernel", "offset", "loss", "problem", "solver"] as const;

/** Where a model differs from the main scene. In everything else it follows that scene. */
export type Variant = Partial<Pick<Scene, (typeof modelSettings)[number]>>;

/** The planes in order. Exactly one is the main scene's. */
export type Comparison = readonly (Variant | "main")[];

export const mostPlanes = 6;

const variantSchema = v.strictObject(v.entriesFromList(modelSettings, v.optional(v.unknown())));

/** Each setting is checked by itself. Whether they go together depends on the main scene, which may change. */
function parseVariant(input: unknown, field: string): Variant {
  const written = read(variantSchema, input, field);
  try {
    const given = modelSettings.filter((name) => written[name] !== undefined);
    return Object.fromEntries(
      given.map((name) => [name, parseScene({ data: { points: [] }, [name]: written[name] })[name]]),
    );
  } catch (error) {
    throw error instanceof SceneError ? new SceneError(`${field}.${error.message}`) : error;
  }
}

/** A list that leaves the main scene out gets it first. */
export function parseComparison(input: unknown): Comparison {
  const field = "view.compared";
  const written = read(v.array(v.unknown()), input, field);
  const mains = written.filter((entry) => entry === "main").length;
  if (mains > 1) throw new SceneError(`${field} must hold "main" only once.`);
  if (written.length === mains || written.length - mains >= mostPlanes)
    throw new SceneError(`${field} must hold 1 to ${mostPlanes - 1} models beside the main one.`);
  const planes = written.map((entry, at) =>
    entry === "main" ? entry : parseVariant(entry, `${field}[${at}]`),
  );
  return mains === 0 ? ["main", ...planes] : planes;
}
