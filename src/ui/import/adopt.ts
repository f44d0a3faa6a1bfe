import type { AppActions } from "../../app/app.ts";
import { countOf, formatCount } from "../../core/format.ts";
import type { Outcome, Preview } from "../../io/preview.ts";
import { dataOf } from "../../io/table/scene.ts";
import type { Training } from "../../io/table/test-set.ts";
import { isOnLine } from "../../scene/axes.ts";
import { openedIn, type Convention } from "../../scene/convention.ts";
import { parseScene } from "../../scene/parse.ts";
import type { Axes } from "../../scene/types.ts";
import { SceneError } from "../../scene/validation.ts";
import { conventionOf } from "../../scene/view.ts";

type Found = Extract<Preview["result"], Outcome>;

const skips = ({ skippedCount }: Outcome) =>
  skippedCount > 0 ? `; ${formatCount(skippedCount)} skipped` : "";

/** Opens a table's points under the present model, in the chosen convention. Gives the reason if that cannot be done. */
export function adoptAsData(
  { getApp, goTo, openDialog }: AppActions,
  found: Found,
  test: Outcome | null,
  { convention, scale }: { convention: Convention; scale: Axes["scale"] },
): string | null {
  const { scene: model, view } = getApp().workbench.store.getState();
  // An exercise's nameless columns are its coordinates.
  const [x, y, label] = found.names;
  const named = (name: string, symbol: string) =>
    convention === "textbook" && /^Column \d+$/.test(name) ? symbol : name;
  const names = [named(x, /^Column/.test(y) ? "x₁" : "x"), named(y, "x₂"), label] as const;
  const { data, axes } = dataOf({ ...found, names }, scale);
  try {
    const opened = parseScene({ ...model, axes, data: test ? { ...data, test: test.points } : data });
    const scene =
      convention === conventionOf(view) ? opened : parseScene({ ...openedIn(convention, opened), axes });
    if (getApp().page.name !== "playground") goTo({ name: "playground" });
    const { apply, note } = getApp().workbench.actions;
    apply(scene, {
      origin: "own",
      view: { selected: null, pinned: null, probe: null, lens: view.lens, convention },
    });
    note(`${countOf(found.points.length, "row")} used${skips(found)}. Undo brings back what was here.`);
  } catch (error) {
    if (error instanceof SceneError) return error.message.replace(/^kernel: /, "");
    throw error;
  }
  openDialog(null);
  return null;
}

/** The axes and classes that a test set must match, if the points on screen have named classes. */
export function presentPoints({ getApp }: AppActions): Training | null {
  const { page, workbench } = getApp();
  const { axes, data } = workbench.store.getState().scene;
  return page.name === "playground" && data.classes
    ? { names: [axes.x.label, axes.y.label], classes: data.classes, onLine: isOnLine({ axes, data }) }
    : null;
}

export function adoptAsTest({ getApp, openDialog }: AppActions, found: Outcome): void {
  const { getState, change, note } = getApp().workbench.actions;
  change({ data: { ...getState().scene.data, test: found.points } });
  openDialog(null);
  note(`${countOf(found.points.length, "row")} used as the test set${skips(found)}.`);
}
