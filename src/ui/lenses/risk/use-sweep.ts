import { isTyped } from "../../../core/kernels/index.ts";
import { sweptParameterOf, type SweptName } from "../../../scene/sweeps/by-parameter.ts";
import type { Scene } from "../../../scene/types.ts";
import { useConvention, useOption } from "../../context.ts";
import { riskOptions } from "./options.ts";

/** The sweep on show: the one asked for, if this scene has it. */
export function useSweep(scene: Scene) {
  const [wanted, setWanted] = useOption(riskOptions.sweep);
  const [, setValidated] = useOption(riskOptions.validated);
  const setSweep = (next: typeof wanted): void => {
    setWanted(next);
    setValidated(next === "size" || next === "step");
  };
  const [position, setPosition] = useOption(riskOptions.letter);
  const convention = useConvention();
  const letters = isTyped(scene.kernel) ? Object.keys(scene.kernel.values) : [];
  const letter = letters[position] ?? letters.at(0);
  const kernelName: SweptName = letter ? `kernel.${letter}` : "kernel";
  const sweepable = {
    penalty: sweptParameterOf(scene, "penalty", convention),
    kernel: sweptParameterOf(scene, kernelName, convention),
  };
  const noSteps = scene.solver.method === "sgd" ? null : "The exact solver has no steps to plot. SGD has.";
  const sweep =
    wanted === "step" && noSteps ? "size" : wanted === "kernel" && !sweepable.kernel ? "penalty" : wanted;
  const titleOf = (name: keyof typeof sweepable) =>
    name === "kernel" && letter ? `letter ${letter}` : sweepable[name]?.parameter.title.toLowerCase();

  // The penalty leads to the kernel's parameter or each of its letters in turn, and the last leads back.
  const after = sweep === "penalty" ? 0 : letters.indexOf(letter) + 1;
  const nextName = sweep === "penalty" || letters[after] ? "kernel" : "penalty";
  const next = {
    title: letters[after] ? `letter ${letters[after]}` : titleOf(nextName),
    choose: (): void => {
      setPosition(letters[after] ? after : 0);
      setSweep(nextName);
    },
  };
  return { sweep, setSweep, sweepable, kernelName, next, noSteps, titleOf };
}
