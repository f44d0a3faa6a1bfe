import { Crosshair, Eraser, Layers, MousePointer2, SprayCan, Table, type LucideIcon } from "lucide-react";
import { lazy } from "react";
import { rowsOf } from "../../scene/resolve.ts";
import type { Tool } from "../../workbench/state.ts";
import { ClassIcon } from "../charts/marks.tsx";
import { useActions, useApp, useAppActions, useWorkbench } from "../context.ts";
import { Button } from "../kit/Button.tsx";
import { Contained } from "../kit/Contained.tsx";
import { Popover } from "../kit/Popover.tsx";

const PlaneMenu = lazy(() => import("./PlaneMenu.tsx"));

const tools: readonly { tool: Tool; title: string; icon: LucideIcon }[] = [
  { tool: "select", title: "Select", icon: MousePointer2 },
  { tool: "spray", title: "Spray", icon: SprayCan },
  { tool: "erase", title: "Erase", icon: Eraser },
  { tool: "probe", title: "Probe", icon: Crosshair },
];

export function Toolbar() {
  const { chooseTool, setView, clear } = useActions();
  const mayTurnLens = useApp(({ page, embed }) => page.name !== "lesson" && (!embed || embed.lens === "all"));
  /** The probe brings the lens that explains it. */
  function choose(tool: Tool): void {
    chooseTool(tool);
    if (tool === "probe" && mayTurnLens) setView({ lens: "gram" });
  }
  const chosen = useWorkbench((state) => state.tool);
  const brush = useWorkbench((state) => state.brush);
  const empty = useWorkbench((state) => rowsOf(state.scene).length === 0);
  const { openDialog } = useAppActions();
  // A sample that is drawn for you keeps its table in the menu, and the first screen its few controls.
  const hasTable = useWorkbench(
    ({ scene, view }) => "points" in scene.data || view.convention === "textbook",
  );
  return (
    <div className="toolbar" role="group" aria-label="Tools">
      {([1, -1] as const).map((label) => (
        <Button
          key={label}
          className="add"
          aria-label={`Add ${label === 1 ? "+1" : "−1"}`}
          aria-pressed={chosen === "add" && brush === label}
          onClick={() => chooseTool("add", label)}
        >
          <ClassIcon label={label} />
          <span className="verb">Add</span> {label === 1 ? "+1" : "−1"}
        </Button>
      ))}
      {tools.map(({ tool, title, icon }) => (
        <Button
          key={tool}
          className={`tool ${tool === "spray" && chosen === tool ? `brush-${brush}` : ""}`}
          icon={icon}
          label={title}
          title={
            tool === "spray"
              ? `Spray points of class ${brush === 1 ? "+1" : "−1"}, the class last added`
              : title
          }
          aria-pressed={chosen === tool}
          onClick={() => choose(tool)}
        >
          <span>{title}</span>
        </Button>
      ))}
      {hasTable && (
        <Button
          className="tool table-tool"
          icon={Table}
          label="Table"
          title="Table: type or paste points"
          onClick={() => openDialog("table")}
        >
          <span>Table</span>
        </Button>
      )}
      <Button className="push" disabled={empty} onClick={clear}>
        Clear
      </Button>
      <Popover
        icon={Layers}
        label="Show on the plane"
        content={(close) => (
          <Contained name="The menu">
            <PlaneMenu close={close} />
          </Contained>
        )}
      />
    </div>
  );
}
