import { useOption } from "../../context.ts";
import { Lead, Views } from "../common/Views.tsx";
import type { Lens, LensProps } from "../lens.ts";
import { ClassesView } from "./ClassesView.tsx";
import { GridView } from "./GridView.tsx";
import { Over } from "./OnPlane.tsx";
import { tuneOptions } from "./options.ts";
import "./tune.css";

const choices = [
  { value: "grid", title: "Grid search" },
  { value: "classes", title: "Mistakes by class", about: "A confusion table counts each class's mistakes." },
] as const;

function Panel({ frame }: LensProps) {
  const [view, setView] = useOption(tuneOptions.view);
  return (
    <Views choices={choices} value={view} onChange={setView}>
      {view === "classes" ? (
        <ClassesView frame={frame} />
      ) : frame.points.length < 2 ? (
        <Lead>
          Cross-validation predicts some points from the others, so it needs at least two. Add some of each
          class.
        </Lead>
      ) : (
        <GridView frame={frame} />
      )}
    </Views>
  );
}

export const lens: Lens = { Panel, Over };
