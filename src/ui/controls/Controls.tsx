import type { ControlGroup } from "../../app/route.ts";
import { DataControls } from "./DataControls.tsx";
import { KernelControls } from "./KernelControls.tsx";
import { ProblemControls } from "./ProblemControls.tsx";
import { SolverControls } from "./SolverControls.tsx";
import "./controls.css";

export function Controls({ groups }: { readonly groups: readonly ControlGroup[] }) {
  return (
    <section className="controls" aria-label="Settings">
      {groups.includes("data") && <DataControls />}
      {groups.includes("kernel") && <KernelControls />}
      {groups.includes("problem") && <ProblemControls />}
      {groups.includes("problem") && <SolverControls />}
    </section>
  );
}
