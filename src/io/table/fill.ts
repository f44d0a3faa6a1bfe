// Cells that are typed or pasted into the table of points. They fill it as they would a spreadsheet.
import type { Label, Point } from "../../core/geometry.ts";
import { isOnLine } from "../../scene/axes.ts";
import { limits } from "../../scene/parameters.ts";
import { rowsOf } from "../../scene/resolve.ts";
import type { Scene } from "../../scene/types.ts";
import { fitWindow, withDimensions } from "../../scene/window-edits.ts";
import { classesOf, findClass, likelyPositive } from "./classes.ts";
import { classNamesOf, renameAxis, renameClass, setRows } from "./edits.ts";
import { DataError, quote, type Column } from "./types.ts";

/** Columns of one length, from left to right. `named`: a header gave them their names. */
export interface Block {
  readonly columns: readonly Column[];
  readonly named?: boolean;
}

/** A cell of the table, from 0. Its columns are the coordinates and then the class. */
export interface Corner {
  readonly row: number;
  readonly column: number;
}

/** One typed cell, and the number that it was read as. */
export const typedCell = (text: string, number: number): Column => ({
  name: "",
  cells: [text],
  numbers: Float64Array.of(number),
  numeric: !Number.isNaN(number),
  unnamed: true,
  ambiguous: null,
  assumed: null,
});

/**
 * Each cell's label, by the scene's names or as ±1, 1 and 0, or yes and no. A new name takes a class that no other
 * point has, and the scene that is returned knows it.
 */
function labelsIn(column: Column, scene: Scene, others: readonly Point[], firstRow: number) {
  const { list, keys } = classesOf(column);
  const names = classNamesOf(scene);
  const labels = new Map<string | null | undefined, Label>();
  const claim = (key: string | undefined, label: Label) => {
    const isFree = key !== undefined && !labels.has(key) && ![...labels.values()].includes(label);
    if (isFree) labels.set(key, label);
    return isFree;
  };
  const sides = [1, -1] as const;
  for (const spellings of [names, ["1", "-1"]])
    sides.forEach((label, side) => claim(findClass(list, spellings[side])?.key, label));
  let named = scene;
  for (const found of [likelyPositive(list), ...list]) {
    const side = sides.findIndex(
      (label) => !others.some((point) => point[2] === label) && claim(found?.key, label),
    );
    if (found && side >= 0) named = renameClass(named, side === 0 ? 0 : 1, found.name);
  }
  const labelAt = (i: number) => {
    const label = labels.get(keys[i]);
    if (label) return label;
    const [positive, negative] = classNamesOf(named).map(quote);
    throw new DataError(
      `Point ${firstRow + i + 1}: its class must be ${positive} or ${negative}, not ${quote(column.cells[i])}.`,
    );
  };
  return { named, labels: keys.map((_, i) => labelAt(i)) };
}

const isSigns = ({ numbers }: Column) => numbers.every((value) => Math.abs(value) === 1);

/** An empty table takes pairs such as (4, −1) as points on a line. A line that is given a third column is a plane. */
function shapedFor(scene: Scene, { columns }: Block, { column }: Corner): Scene {
  if (isOnLine(scene)) return columns.length > 2 ? withDimensions(scene, 2) : scene;
  const [first, second] = columns;
  const isPairs =
    column === 0 &&
    columns.length === 2 &&
    (!second.numeric || (second.cells.length > 2 && isSigns(second) && !isSigns(first)));
  return isPairs && rowsOf(scene).length === 0 ? withDimensions(scene, 1) : scene;
}

/** Writes a block over the cells from a corner on, adding points as needed. All of it is taken, or none. */
export function fillCells(before: Scene, block: Block, corner: Corner): Scene {
  let scene = shapedFor(before, block, corner);
  const rows = rowsOf(scene);
  const { x, y } = scene.axes;
  const axes = isOnLine(scene) ? (["x"] as const) : (["x", "y"] as const);
  const { row, column } = corner;
  const count = block.columns[0].cells.length;
  if (column + block.columns.length > axes.length + 1)
    throw new DataError(
      `There is no room for ${block.columns.length} columns here. Paste them into the first cell of a row.`,
    );
  const columnAt = (place: number): Column | undefined => block.columns[place - column];

  const coordinates = axes.map((axis, place) => {
    const { numbers, cells } = columnAt(place) ?? {};
    const bad = numbers?.findIndex((value) => !(Math.abs(value) <= limits.coordinate)) ?? -1;
    if (cells && bad >= 0)
      throw new DataError(
        `Point ${row + bad + 1}: ${scene.axes[axis].label} must be a number within ±1e15, not ${quote(cells[bad])}.`,
      );
    return numbers;
  });
  const classes = columnAt(axes.length);
  const found = classes && labelsIn(classes, scene, rows.toSpliced(row, count), row);
  const fresh: Point = [
    (x.min + x.max) / 2,
    axes.length === 1 ? 0 : (y.min + y.max) / 2,
    rows.at(-1)?.[2] ?? 1,
  ];
  const points = Array.from({ length: count }, (_, i): Point => {
    const old = rows[row + i] ?? fresh;
    return [coordinates[0]?.[i] ?? old[0], coordinates[1]?.[i] ?? old[1], found?.labels[i] ?? old[2]];
  });
  const { axes: unwidened } = scene;
  scene = setRows(found?.named ?? scene, row, points);
  if (rows.length > 0 || count === 1) return scene;
  // Rows that start a table bring their names, and their own window if they do not fit this one.
  if (scene.axes !== unwidened) scene = fitWindow(scene);
  return axes.reduce((own, axis, place) => {
    const name = block.named && columnAt(place)?.name;
    return name ? renameAxis(own, axis, name) : own;
  }, scene);
}
