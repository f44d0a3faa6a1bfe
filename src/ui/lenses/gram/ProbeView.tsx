import { useMemo } from "react";
import { countOf, formatNumber } from "../../../core/format.ts";
import type { Place } from "../../../core/geometry.ts";
import { columnAt } from "../../../core/inspect/waterfall.ts";
import { foundNoSeparator, readValue } from "../../../core/readouts.ts";
import { classify } from "../../../core/sample.ts";
import { toKernel } from "../../../scene/axes.ts";
import { messageOf } from "../../../scene/messages.ts";
import { Figure } from "../../charts/Figure.tsx";
import { classNameOf } from "../../charts/marks.tsx";
import { Callout } from "../../kit/Callout.tsx";
import { Formula } from "../../kit/Formula.tsx";
import { symbols } from "../../kit/symbols.ts";
import { useCoefficient } from "../common/use-coefficient.ts";
import { Lead } from "../common/Views.tsx";
import type { LensProps } from "../lens.ts";
import { useFocus } from "./focus.ts";
import { ProbeWaterfall } from "./ProbeWaterfall.tsx";

export function ProbeView({ frame, probe }: LensProps & { readonly probe: Place }) {
  const coefficient = useCoefficient();
  const { problem, scene, solution } = frame;
  const [x1, x2] = toKernel(scene.axes)(...probe);
  const column = useMemo(() => columnAt(problem, x1, x2), [problem, x1, x2]);
  const { point } = useFocus(frame);
  if (foundNoSeparator(solution)) {
    return (
      <>
        <Lead>No solution was found, so there is no α to multiply the new column by.</Lead>
        <Callout tone="caution">{messageOf(frame)}</Callout>
      </>
    );
  }
  const value = readValue(frame.f, solution, x1, x2);
  const label = classify(value);
  const name = scene.data.classes?.[label === 1 ? 0 : 1] ?? (label === 1 ? "+1" : "−1");
  const withOffset = problem.offset !== "none";
  return (
    <>
      <Lead>
        The test point adds a column of {countOf(column.length, "kernel value")}. Times {coefficient.text}
        {withOffset && ", plus b,"} they sum to <b data-testid="gram-value">{formatNumber(value)}</b>
        {value === 0
          ? ": no opinion, which counts as "
          : solution.noBetterThanZero
            ? ", mere noise here, with the sign of "
            : ", so its class is "}
        <b className={`ink-${classNameOf(label)}`}>{name}</b>.
      </Lead>
      <Figure
        testId="gram-waterfall"
        summary={`A waterfall of the terms ${coefficient.text} times K, which ends at f = ${formatNumber(value)}.`}
      >
        <ProbeWaterfall frame={frame} column={column} total={value} wanted={point} />
      </Figure>
      <Formula
        explains={[
          symbols.f,
          ["x", "The test point."],
          coefficient.gloss,
          ["K(x_j, x)", "How alike point j and the test point are."],
          ...(withOffset ? [symbols.offset] : []),
        ]}
      >
        {String.raw`f(x) = \textstyle\sum_j ${coefficient.tex} \, \ink{similar}{K(x_j, x)}` +
          (withOffset ? " + b" : "")}
      </Formula>
    </>
  );
}
