import { nameKey } from "./names.ts";
import { isMissing } from "./numbers.ts";
import type { Table } from "./types.ts";

export const isTraining = (cell: unknown) => /^train(ing)?$/i.test(String(cell));
const isUnseen = (cell: unknown) => /^(test(ing)?|h[eo]ld[- ]?out|val(id(ation)?)?)$/i.test(String(cell));

/** The column that says which rows are to be fitted, as the exported CSV's `set` does; else null. */
export function splitColumn({ columns }: Table): number | null {
  const index = columns.findIndex(
    ({ name, cells }) =>
      /^(set|split|subset|partition)$/.test(nameKey(name)) &&
      cells.some(isTraining) &&
      cells.every((cell) => isTraining(cell) || isUnseen(cell) || isMissing(cell)),
  );
  return index < 0 ? null : index;
}
