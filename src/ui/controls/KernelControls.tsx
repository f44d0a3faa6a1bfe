import { kernels, kernelSpec, kernelTypes, kernelValues, type KernelType } from "../../core/kernels/index.ts";
import { choosingKernel, refusalOf, type Settings } from "../../scene/settings.ts";
import type { Scene } from "../../scene/types.ts";
import { useActions, useWorkbench } from "../context.ts";
import { Formula } from "../kit/Formula.tsx";
import { Popover } from "../kit/Popover.tsx";
import { Switch } from "../kit/Switch.tsx";
import { symbols, type Gloss } from "../kit/symbols.ts";
import { SceneChoice } from "./SceneChoice.tsx";
import { SceneSlider } from "./SceneSlider.tsx";

const inView: readonly KernelType[] = ["linear", "polynomial", "gaussian"];

const choosing = (type: KernelType, scene: Scene): Settings => choosingKernel(scene, kernelSpec(type));

export function KernelChoice({ types = inView }: { readonly types?: readonly KernelType[] }) {
  const { chooseKernel } = useActions();
  return (
    <SceneChoice
      label="Kernel"
      values={types}
      title={(type) => kernels[type].title}
      read={({ kernel }) => kernel.type}
      write={choosing}
      onChoose={chooseKernel}
    />
  );
}

function OtherKernels({ close }: { readonly close: () => void }) {
  const { chooseKernel } = useActions();
  const scene = useWorkbench((state) => state.scene);
  return (
    <div className="kernel-list">
      {kernelTypes
        .filter((type) => !inView.includes(type))
        .map((type) => {
          const refusal = refusalOf(scene, choosing(type, scene));
          const pick = () => {
            chooseKernel(type);
            close();
          };
          return (
            <button
              key={type}
              type="button"
              aria-pressed={type === scene.kernel.type}
              disabled={refusal !== null}
              onClick={pick}
            >
              <b>{kernels[type].title}</b>{" "}
              <span className="muted small">{refusal ?? kernels[type].summary}</span>
            </button>
          );
        })}
    </div>
  );
}

function KernelFormula() {
  const { formula, parameters, summary } = kernels[useWorkbench((state) => state.scene.kernel.type)];
  const explains: Gloss[] = [
    [symbols.K[0], `${symbols.K[1]} ${summary}`],
    ...Object.values(parameters).map(({ symbol, meaning }): Gloss => [symbol, meaning]),
  ];
  return <Formula explains={explains}>{`K(x, x') = ${formula}`}</Formula>;
}

export function KernelSliders({ only }: { readonly only?: readonly string[] }) {
  const type = useWorkbench((state) => state.scene.kernel.type);
  const parameters = Object.entries(kernels[type].parameters).filter(
    ([name]) => only?.includes(name) ?? true,
  );
  return (
    <div>
      {parameters.map(([name, parameter]) => (
        <SceneSlider
          key={`${type}.${name}`}
          parameter={parameter}
          inline={parameters.length > 1}
          read={({ kernel }) => kernelValues(kernel)[name]}
          write={(value, { kernel }) => ({ kernel: { ...kernel, [name]: value } })}
        />
      ))}
    </div>
  );
}

function OffsetSwitch() {
  const { change } = useActions();
  const offset = useWorkbench((state) => state.scene.offset);
  return (
    <Switch checked={offset !== "none"} onChange={(on) => change({ offset: on ? "penalised" : "none" })}>
      {offset === "free" ? "Free offset" : "Penalised offset"}
    </Switch>
  );
}

export function KernelControls() {
  const type = useWorkbench((state) => state.scene.kernel.type);
  const invalid = useWorkbench(({ scene: { kernel } }) =>
    Boolean(kernels[kernel.type].flaw?.(kernelValues(kernel))),
  );
  return (
    <section aria-labelledby="kernel-title">
      <div className="heading">
        <h2 id="kernel-title">
          Kernel{!inView.includes(type) && `: ${kernels[type].title}`}{" "}
          {invalid && <span className="badge">invalid</span>}
        </h2>
        <Popover aria-label="More kernels" content={(close) => <OtherKernels close={close} />}>
          More…
        </Popover>
      </div>
      <KernelChoice />
      <KernelFormula />
      <div className="tight">
        <KernelSliders />
        <OffsetSwitch />
      </div>
    </section>
  );
}
