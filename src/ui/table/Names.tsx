import { classNamesOf, renameAxis, renameClass } from "../../io/table/edits.ts";
import { limits } from "../../scene/parameters.ts";
import { ClassIcon } from "../charts/marks.tsx";
import { useWorkbench } from "../context.ts";
import { Entry } from "../kit/Entry.tsx";
import { axesShown, type Apply } from "./PointRow.tsx";

/** The names of the axes and the classes. */
export function Names({ apply }: { readonly apply: Apply }) {
  const scene = useWorkbench((state) => state.scene);
  const box = { className: "field", maxLength: limits.text };
  return (
    <div className="point-names">
      {axesShown(scene).map((axis) => (
        <div key={axis} className="row">
          <span className="muted">{axis}</span>
          <Entry
            {...box}
            aria-label={`Name of the ${axis} axis`}
            value={scene.axes[axis].label}
            onCommit={(name) => apply((current) => renameAxis(current, axis, name))}
          />
        </div>
      ))}
      {([0, 1] as const).map((side) => (
        <div key={side} className="row">
          <ClassIcon label={side === 0 ? 1 : -1} />
          <Entry
            {...box}
            aria-label={`Name of class ${side === 0 ? "+1" : "−1"}`}
            value={classNamesOf(scene)[side]}
            onCommit={(name) => apply((current) => renameClass(current, side, name))}
          />
        </div>
      ))}
    </div>
  );
}
