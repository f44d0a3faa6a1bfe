import { countOf, formatCount } from "../../core/format.ts";
import type { Outcome, Preview } from "../../io/preview.ts";
import { dataOf } from "../../io/table/scene.ts";
import { parseScene } from "../../scene/parse.ts";
import { untuning } from "../../scene/tuning.ts";
import type { Axes } from "../../scene/types.ts";
import { SceneError } from "../../scene/validation.ts";
import { defaultView } from "../../scene/view.ts";
import { change } from "../../state/edits.ts";
import { openWork } from "../../state/navigation.ts";
import { note } from "../../state/notices.ts";
import { getState } from "../../state/store.ts";
import { openDialog } from "../../state/view.ts";

type Found = Exclude<Preview["result"], string>;

const skips = ({ skippedCount }: Outcome) =>
  skippedCount > 0 ? `; ${formatCount(skippedCount)} skipped` : "";

/** Opens a table's points under the present model. Gives the reason if that cannot be done. */
export function adoptAsData(found: Found, test: Outcome | null, scale: Axes["scale"]): string | null {
  const { scene: model, view } = getState();
  const { data, axes } = dataOf(found, scale);
  try {
    const scene = parseScene({
      ...model,
      ...untuning(model),
      axes,
      data: test ? { ...data, test: test.points } : data,
    });
    openWork({ scene, view: { ...defaultView, lens: view.lens, options: view.options } });
  } catch (error) {
    if (error instanceof SceneError) return error.message.replace(/^kernel: /, "");
    throw error;
  }
  openDialog(null);
  note(`${countOf(found.points.length, "row")} used${skips(found)}. Undo brings back what was here.`);
  return null;
}

/** Whether a table has the columns and classes of the points on screen. */
export function suitsAsTest({ names, classes }: Found): boolean {
  const {
    scene: { axes, data },
    page,
  } = getState();
  const present = [axes.x.label, axes.y.label, ...(data.classes ?? [])];
  return (
    page.name === "playground" && [names[0], names[1], ...classes].every((name, i) => name === present[i])
  );
}

export function adoptAsTest(found: Found): void {
  change({ data: { ...getState().scene.data, test: found.points } });
  openDialog(null);
  note(`${countOf(found.points.length, "row")} used as the test set${skips(found)}.`);
}
