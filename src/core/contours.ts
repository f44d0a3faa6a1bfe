import { contours } from "d3";

/** Values at size × size nodes that run from edge to edge of a box, row by row from the least y. */
export interface NodeGrid {
  readonly size: number;
  readonly values: Float64Array;
}

/** A polyline as u₀, v₀, u₁, v₁, …, where u and v run from 0 to 1 across the box, v upwards. */
export type Polyline = Float32Array;

/** `size` evenly spaced coordinates, both ends included. */
export function gridNodes(min: number, max: number, size: number): Float64Array {
  return Float64Array.from({ length: size }, (_, i) => min + (i * (max - min)) / (size - 1));
}

/** Whether the values pass through the level near a node, and do not just rest on it. */
function crossesNear({ size, values }: NodeGrid, level: number, column: number, row: number): boolean {
  let [above, below] = [false, false];
  // A function that is constant at the level passes through it by rounding alone.
  const noise = 1e-10 * Math.abs(level);
  for (let r = Math.max(0, row - 1); r <= Math.min(size - 1, row + 1); r++) {
    for (let c = Math.max(0, column - 1); c <= Math.min(size - 1, column + 1); c++) {
      above ||= values[r * size + c] > level + noise;
      below ||= values[r * size + c] < level - noise;
    }
  }
  return above && below;
}

/**
 * The curves along which the values cross a level. d3 closes its rings along the frame and around areas that equal
 * the level exactly; neither is a crossing, so the rings are cut open there.
 */
export function levelCurves(grid: NodeGrid, level: number): Polyline[] {
  const last = grid.size - 1;
  const rings = contours()
    .size([grid.size, grid.size])
    .contour(grid.values as unknown as number[], level)
    .coordinates.flat();
  const lines: Polyline[] = [];
  for (const ring of rings) {
    let run: number[] = [];
    const finish = () => {
      if (run.length >= 4) lines.push(Float32Array.from(run));
      run = [];
    };
    for (const vertex of ring) {
      // d3 puts node i at i + ½.
      const [column, row] = [vertex[0] - 0.5, vertex[1] - 0.5];
      const inside = column >= 0 && column <= last && row >= 0 && row <= last;
      if (inside && crossesNear(grid, level, Math.round(column), Math.round(row)))
        run.push(column / last, row / last);
      else finish();
    }
    finish();
  }
  return lines;
}
