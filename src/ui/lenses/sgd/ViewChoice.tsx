import { useOption } from "../../../state/view.ts";
import { Segmented } from "../../kit/Segmented.tsx";
import { sgdOptions } from "./options.ts";

const choices = [
  { value: "step", title: "One step" },
  { value: "convergence", title: "Convergence" },
] as const;

export function ViewChoice() {
  const [view, setView] = useOption(sgdOptions.view);
  return (
    <Segmented label="SGD view" className="sgd-views" choices={choices} value={view} onChange={setView} />
  );
}
