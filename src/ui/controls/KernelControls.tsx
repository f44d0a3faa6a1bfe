import {
  kernels,
  kernelSpec,
  kernelTypes,
  kernelValues,
  type KernelSpec,
  type KernelType,
} from "../../core/kernels/index.ts";
import { choosingKernel, refusalOf, type Settings } from "../../scene/settings.ts";
import type { Scene } from "../../scene/types.ts";
import { change } from "../../state/edits.ts";
import { getState, useStore } from "../../state/store.ts";
import { Formula } from "../kit/Formula.tsx";
import { Popover } from "../kit/Popover.tsx";
import { Switch } from "../kit/Switch.tsx";
import { symbols, type Gloss } from "../kit/symbols.ts";
import { SceneChoice } from "./SceneChoice.tsx";
import { SceneSlider } from "./SceneSlider.tsx";

const inView: readonly KernelType[] = ["linear", "polynomial", "gaussian"];

/** Each kernel as it was left, so that a comparison does not lose its parameters. */
const lastUsed = new Map<KernelType, KernelSpec>();

const choosing = (type: KernelType, scene: Scene): Settings =>
  choosingKernel(scene, lastUsed.get(type) ?? kernelSpec(type));

function choose(type: KernelType): void {
  const { scene } = getState();
  lastUsed.set(scene.kernel.type, scene.kernel);
  change(choosing(type, scene));
}

export function KernelChoice({ types = inView }: { readonly types?: readonly KernelType[] }) {
  return (
    <SceneChoice
      label="Kernel"
      values={types}
      title={(type) => kernels[type].title}
      read={({ kernel }) => kernel.type}
      write={choosing}
      onChoose={choose}
    />
  );
}

function OtherKernels({ close }: { readonly close: () => void }) {
  const scene = useStore((state) => state.scene);
  return (
    <div className="kernel-list">
      {kernelTypes
        .filter((type) => !inView.includes(type))
        .map((type) => {
          const refusal = refusalOf(scene, choosing(type, scene));
          const pick = () => {
            choose(type);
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
  const { formula, parameters, summary } = kernels[useStore((state) => state.scene.kernel.type)];
  const explains: Gloss[] = [
    [symbols.K[0], `${symbols.K[1]} ${summary}`],
    ...Object.values(parameters).map(({ symbol, meaning }): Gloss => [symbol, meaning]),
  ];
  return <Formula explains={explains}>{`K(x, x') = ${formula}`}</Formula>;
}

export function KernelSliders({ only }: { readonly only?: readonly string[] }) {
  const type = useStore((state) => state.scene.kernel.type);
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
  const offset = useStore((state) => state.scene.offset);
  return (
    <Switch checked={offset !== "none"} onChange={(on) => change({ offset: on ? "penalised" : "none" })}>
      {offset === "free" ? "Free offset" : "Penalised offset"}
    </Switch>
  );
}

export function KernelControls() {
  const type = useStore((state) => state.scene.kernel.type);
  const invalid = useStore(({ scene: { kernel } }) =>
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
