import { getState, setState, useStore, type State } from "../../../state/store.ts";
import { readOption, setOption, setView } from "../../../state/view.ts";
import { Segmented } from "../../kit/Segmented.tsx";
import { gramOptions } from "./options.ts";

const shownView = ({ view }: State) => (view.probe ? "probe" : readOption(view, gramOptions.view));

function show(choice: ReturnType<typeof shownView>): void {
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

const choices = [
  { value: "matrix", title: "Matrix" },
  { value: "eigenvalues", title: "Eigenvalues" },
  { value: "probe", title: "Test point" },
] as const;

export function ViewChoice() {
  return (
    <Segmented
      label="Gram view"
      className="gram-views"
      choices={choices}
      value={useStore(shownView)}
      onChange={show}
    />
  );
}
