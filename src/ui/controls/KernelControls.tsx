import { useState } from "react";
import {
  isTyped,
  kernels,
  kernelSpec,
  kernelTypes,
  kernelValues,
  type BuiltInSpec,
  type KernelType,
} from "../../core/kernels/index.ts";
import { kernelFormulaIn, kernelParametersIn } from "../../scene/notation.ts";
import { choosingKernel, refusalOf, type Settings } from "../../scene/settings.ts";
import type { Scene } from "../../scene/types.ts";
import { useActions, useConvention, useWorkbench } from "../context.ts";
import { Contained } from "../kit/Contained.tsx";
import { Formula } from "../kit/Formula.tsx";
import { Popover } from "../kit/Popover.tsx";
import { symbols, type Gloss } from "../kit/symbols.ts";
import { LazyKernelEditor, loadKernelEditor } from "./LazyKernelEditor.ts";
import { SceneChoice } from "./SceneChoice.tsx";
import { ShownSlider } from "./SceneSlider.tsx";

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

function OtherKernels({ close, onOwn }: Record<"close" | "onOwn", () => void>) {
  const { chooseKernel } = useActions();
  const scene = useWorkbench((state) => state.scene);
  const pickOwn = () => {
    onOwn();
    close();
  };
  return (
    <div className="kernel-list">
      <button type="button" aria-pressed={isTyped(scene.kernel)} onClick={pickOwn}>
        <b>Your own</b>{" "}
        <span className="muted small">
          Type a formula or a feature map, and learn whether it is a kernel.
        </span>
      </button>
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

function KernelFormula({ kernel }: { readonly kernel: BuiltInSpec }) {
  const convention = useConvention();
  const explains: Gloss[] = [
    [symbols.K[0], `${symbols.K[1]} ${kernels[kernel.type].summary}`],
    ...kernelParametersIn(convention, kernel).map(([, { parameter }]): Gloss => [
      parameter.symbol,
      parameter.meaning,
    ]),
  ];
  return <Formula explains={explains}>{`K(x, x') = ${kernelFormulaIn(convention, kernel)}`}</Formula>;
}

export function KernelSliders({
  only,
  inline,
}: {
  readonly only?: readonly string[];
  readonly inline?: boolean;
}) {
  const kernel = useWorkbench((state) => state.scene.kernel);
  const parameters = kernelParametersIn(useConvention(), kernel).filter(
    ([name]) => only?.includes(name) ?? true,
  );
  return (
    <div>
      {parameters.map(([name, shown]) => (
        <ShownSlider key={`${kernel.type}.${name}`} shown={shown} inline={inline ?? parameters.length > 1} />
      ))}
    </div>
  );
}

export function KernelControls() {
  const { getState, change, note } = useActions();
  const builtIn = useWorkbench(({ scene: { kernel } }) => (isTyped(kernel) ? null : kernel));
  const type = builtIn?.type;
  const invalid = builtIn && kernels[builtIn.type].flaw?.(kernelValues(builtIn));
  // The field takes the focus when it is asked for, and not when a link or Undo brings it.
  const [asked, setAsked] = useState(false);
  if (asked && builtIn) setAsked(false);

  const openEditor = () =>
    loadKernelEditor().then(
      ({ typedOut }) => {
        const { kernel } = getState().scene;
        if (!isTyped(kernel)) change({ kernel: typedOut(kernel) });
        setAsked(true);
      },
      () => note("The kernel editor could not be loaded. Check the connection, and reload."),
    );

  return (
    <section aria-labelledby="kernel-title">
      <div className="heading">
        <h2 id="kernel-title">
          Kernel{type ? !inView.includes(type) && `: ${kernels[type].title}` : ": your own"}{" "}
          {invalid && <span className="badge">invalid</span>}
        </h2>
        <Popover
          aria-label="More kernels"
          content={(close) => <OtherKernels close={close} onOwn={() => void openEditor()} />}
        >
          More…
        </Popover>
      </div>
      <KernelChoice />
      {builtIn ? (
        <>
          <KernelFormula kernel={builtIn} />
          <KernelSliders />
        </>
      ) : (
        <Contained name="The kernel editor">
          <LazyKernelEditor takesFocus={asked} />
        </Contained>
      )}
    </section>
  );
}
