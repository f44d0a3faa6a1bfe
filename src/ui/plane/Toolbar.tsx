import { Crosshair, Eraser, MousePointer2, SprayCan, type LucideIcon } from "lucide-react";
import { ClassIcon } from "../charts/marks.tsx";
import { clearPoints } from "../../scene/point-edits.ts";
import { rowsOf } from "../../scene/resolve.ts";
import { editPoints } from "../../state/edits.ts";
import { getState, setState, useStore, type Tool } from "../../state/store.ts";
import { setView } from "../../state/view.ts";
import { Button } from "../kit/Button.tsx";
import { PlaneMenu } from "./PlaneMenu.tsx";

const tools: readonly { tool: Tool; title: string; icon: LucideIcon }[] = [
  { tool: "select", title: "Select", icon: MousePointer2 },
  { tool: "spray", title: "Spray", icon: SprayCan },
  { tool: "erase", title: "Erase", icon: Eraser },
  { tool: "probe", title: "Probe", icon: Crosshair },
];

/** The probe comes and goes with its tool, and brings the lens that explains it. */
function chooseTool(tool: Tool): void {
  const { view, scene, page, embed, tool: before } = getState();
  setState({ tool });
  if (tool !== "probe") return before === "probe" ? setView({ probe: null }) : undefined;
  const { x, y } = scene.axes;
  const mayTurnLens = page.name !== "lesson" && (!embed || embed.lens === "all");
  setView({
    probe: view.probe ?? [(x.min + x.max) / 2, (y.min + y.max) / 2],
    ...(mayTurnLens && { lens: "gram" }),
  });
}

export function Toolbar() {
  const chosen = useStore((state) => state.tool);
  const brush = useStore((state) => state.brush);
  const empty = useStore((state) => rowsOf(state.scene).length === 0);
  return (
    <div className="toolbar" role="group" aria-label="Tools">
      {([1, -1] as const).map((label) => (
        <Button
          key={label}
          aria-label={`Add ${label === 1 ? "+1" : "−1"}`}
          aria-pressed={chosen === "add" && brush === label}
          onClick={() => {
            chooseTool("add");
            setState({ brush: label });
          }}
        >
          <ClassIcon label={label} />
          <span className="verb">Add</span> {label === 1 ? "+1" : "−1"}
        </Button>
      ))}
      {tools.map(({ tool, title, icon }) => (
        <Button
          key={tool}
          className={tool === "spray" && chosen === tool ? `tool brush-${brush}` : "tool"}
          icon={icon}
          label={title}
          title={
            tool === "spray"
              ? `Spray points of class ${brush === 1 ? "+1" : "−1"}, the class last added`
              : title
          }
          aria-pressed={chosen === tool}
          onClick={() => chooseTool(tool)}
        >
          <span>{title}</span>
        </Button>
      ))}
      <Button
        className="push"
        disabled={empty}
        onClick={() => editPoints(clearPoints, { view: { pinned: null } })}
      >
        Clear
      </Button>
      <PlaneMenu />
    </div>
  );
}
