import { readOption, type Option } from "../../../workbench/option.ts";
import type { Actions } from "../../../workbench/workbench.ts";
import { useActions } from "../../context.ts";

/** Eases a view option to a value. Anything else that sets the option meanwhile ends the motion. */
function glide(
  { getState, setOption }: Actions,
  which: Option<number>,
  to: number,
  milliseconds = 600,
): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return setOption(which, to);
  const read = () => readOption(getState().view, which);
  const [from, start] = [read(), performance.now()];
  let last = from;
  requestAnimationFrame(function step() {
    if (read() !== last) return;
    const t = Math.min(1, (performance.now() - start) / milliseconds);
    last = t < 1 ? from + (to - from) * t * t * (3 - 2 * t) : to;
    setOption(which, last);
    if (t < 1) requestAnimationFrame(step);
  });
}

export function useGlide() {
  return glide.bind(null, useActions());
}
