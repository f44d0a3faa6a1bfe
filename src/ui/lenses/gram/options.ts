import { mostInMatrix } from "../../../core/inspect/gram-matrix.ts";
import { option } from "../../../workbench/option.ts";

export const gramOptions = {
  /** The matrix above its eigenvalues, those alone, or a typed kernel's verdict. While the view has a `probe`, its waterfall shows instead. */
  view: option.choice("gram.view", ["matrix", "eigenvalues", "verdict"]),
  /** The eigenvalue whose weights are painted on the points: 1 is the largest, −1 the least, 0 none. */
  eigenvalue: option.number("gram.eigenvalue", 0, -mostInMatrix, mostInMatrix),
  /** The chosen cell, as the rows of its two points, counted from 0. */
  cell: option.numbers("gram.cell", 2),
};
