import type { ComponentType } from "react";
import type { Frame } from "../../workbench/state.ts";

export interface LensProps {
  /** Read the scene from here, so that every number belongs to the same solve. */
  readonly frame: Frame;
}

export interface Lens {
  /** The contents of the tab panel, which is a flex column. */
  readonly Panel: ComponentType<LensProps>;
  /** SVG drawn on the plane, above the shading and below the points. `usePlane` gives the scales. */
  readonly Under?: ComponentType<LensProps>;
  /** SVG drawn on the plane above the points. A handle in it needs the class `handle`. */
  readonly Over?: ComponentType<LensProps>;
}
