import { conventionOf, type View } from "../../scene/view.ts";
import { option } from "../../workbench/option.ts";

export const planeOptions = {
  shading: option.flag("plane.shading", true),
  margins: option.flag("plane.margins", true),
  rings: option.flag("plane.rings", true),
  slack: option.flag("plane.slack"),
  /** w and the margin's width, for the linear kernel. */
  weights: option.flag("plane.weights"),
  /** The exact boundary, while SGD is replayed. */
  ghost: option.flag("plane.ghost", true),
  /** A window that would be a thin strip is drawn as a square. */
  stretch: option.flag("plane.stretch", true),
};

const paper = (on: boolean) => ({ grid: option.flag("plane.grid", on), snap: option.flag("plane.snap", on) });
const papers = { lecture: paper(false), textbook: paper(true) };

/** A textbook's problems are set on graph paper, so its convention starts with the grid and snapping on. */
export const paperOptions = ({ view }: { readonly view: View }) => papers[conventionOf(view)];
