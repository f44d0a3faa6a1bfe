import { getState, setState, type State } from "../../../state/store.ts";
import { readOption, setOption, setView } from "../../../state/view.ts";
import { gramOptions } from "./options.ts";

/** The test point is no option of the lens: it shows for as long as the plane has a probe. */
export const shownView = ({ view }: State) => (view.probe ? "probe" : readOption(view, gramOptions.view));

export function showView(choice: ReturnType<typeof shownView>): void {
  const { scene, tool } = getState();
  const { x, y } = scene.axes;
  if (choice === "probe") {
    setState({ tool: "probe" });
    return setView({ probe: [(x.min + x.max) / 2, (y.min + y.max) / 2] });
  }
  if (tool === "probe") setState({ tool: "add" });
  setView({ probe: null });
  setOption(gramOptions.view, choice);
}
