import { lazy, type ComponentType } from "react";
import type { LensId } from "../../scene/view.ts";
import type { Lens, LensProps } from "./lens.ts";

const Nothing = () => null;

/** A lens is fetched when it is first opened. */
function onDemand(title: string, load: () => Promise<{ lens: Lens }>) {
  const part = (name: keyof Lens) =>
    lazy<ComponentType<LensProps>>(async () => ({ default: (await load()).lens[name] ?? Nothing }));
  return { title, Panel: part("Panel"), Under: part("Under"), Over: part("Over") };
}

export const lenses = {
  risk: onDemand("Risk", () => import("./risk/index.tsx")),
  sgd: onDemand("SGD", () => import("./sgd/index.tsx")),
  gram: onDemand("Gram", () => import("./gram/index.tsx")),
  lift: onDemand("Lift", () => import("./lift/index.tsx")),
  function: onDemand("Function", () => import("./function/index.tsx")),
  loss: onDemand("Loss", () => import("./loss/index.tsx")),
  solution: onDemand("Solution", () => import("./solution/index.tsx")),
  tune: onDemand("Tune", () => import("./tune/index.tsx")),
} satisfies Record<LensId, unknown>;
