import type { ReactNode } from "react";
import { losses, lossNames } from "../../core/losses/index.ts";
import { offsets } from "../../core/problem.ts";
import { sgdOutputs, sgdSamplings, type SgdMethod } from "../../core/solvers/types.ts";
import { parameters } from "../../scene/parameters.ts";
import { defaultSgd, defaultSolvers, type Settings } from "../../scene/settings.ts";
import type { Scene } from "../../scene/types.ts";
import { useActions, useWorkbench } from "../context.ts";
import { Disclosure } from "../kit/Disclosure.tsx";
import { ClassWeightControls } from "./ClassWeightControls.tsx";
import { Equivalents } from "./Equivalents.tsx";
import { FormChoice } from "./ProblemControls.tsx";
import { SceneChoice } from "./SceneChoice.tsx";
import { SceneSlider } from "./SceneSlider.tsx";

const titles = {
  none: "None",
  penalised: "Penalised",
  free: "Free",
  sgd: "SGD",
  exact: "Exact",
  average: "Average",
  "last-half": "Last half",
  last: "Last",
  uniform: "Uniform",
  shuffle: "Shuffled passes",
};
const titleOf = (value: keyof typeof titles) => titles[value];

const sgdOf = ({ solver }: Scene) => (solver.method === "sgd" ? solver : undefined);
const withSgd = (scene: Scene, change: Partial<SgdMethod>): Settings => ({
  solver: { ...(sgdOf(scene) ?? defaultSgd), ...change },
});

function LossChoice() {
  return (
    <SceneChoice
      className="two-columns"
      label="Loss"
      values={lossNames}
      title={(loss) => losses[loss].title}
      read={({ loss }) => loss}
      write={(loss) => ({ loss })}
    />
  );
}

function OffsetChoice() {
  return (
    <SceneChoice
      label="Offset"
      values={offsets}
      title={titleOf}
      read={({ offset }) => offset}
      write={(offset) => ({ offset })}
    />
  );
}

function MethodChoice() {
  const { chooseSolver } = useActions();
  return (
    <SceneChoice
      label="Solver"
      values={["sgd", "exact"]}
      title={titleOf}
      read={({ solver }) => solver.method}
      write={(method) => ({ solver: defaultSolvers[method] })}
      onChoose={chooseSolver}
    />
  );
}

export function OutputChoice() {
  return (
    <SceneChoice
      label="Output of SGD"
      values={sgdOutputs}
      title={titleOf}
      read={(scene) => sgdOf(scene)?.output ?? null}
      write={(output, scene) => withSgd(scene, { output })}
    />
  );
}

export function SgdSlider({ name }: { readonly name: "steps" | "seed" }) {
  return (
    <SceneSlider
      parameter={parameters[name]}
      read={(scene) => sgdOf(scene)?.[name]}
      write={(value, scene) => withSgd(scene, { [name]: value })}
    />
  );
}

function Labelled({ title, children }: { readonly title: string; readonly children: ReactNode }) {
  return (
    <div className="labelled">
      <span aria-hidden>{title}</span>
      {children}
    </div>
  );
}

export function SolverControls() {
  const sgd = useWorkbench((state) => state.scene.solver.method === "sgd");
  return (
    <Disclosure title="Loss, offset, solver, ball">
      <Equivalents />
      <div className="radius-choice">
        <span aria-hidden>Or limit the norm</span>
        <FormChoice label="Limit the norm" only={["ball"]} />
      </div>
      <ClassWeightControls />
      <Labelled title="Loss">
        <LossChoice />
      </Labelled>
      <Labelled title="Offset">
        <OffsetChoice />
      </Labelled>
      <Labelled title="Solver">
        <MethodChoice />
      </Labelled>
      <SceneSlider
        parameter={parameters.tolerance}
        read={({ solver }) => (solver.method === "exact" ? solver.tolerance : undefined)}
        write={(tolerance) => ({ solver: { method: "exact", tolerance } })}
      />
      {sgd && (
        <>
          <SgdSlider name="steps" />
          <Labelled title="Output">
            <OutputChoice />
          </Labelled>
          <Labelled title="Sampling">
            <SceneChoice
              label="Sampling of SGD"
              values={sgdSamplings}
              title={titleOf}
              read={(scene) => sgdOf(scene)?.sampling ?? null}
              write={(sampling, scene) => withSgd(scene, { sampling })}
            />
          </Labelled>
          <SgdSlider name="seed" />
        </>
      )}
    </Disclosure>
  );
}
