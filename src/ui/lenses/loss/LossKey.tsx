import { formatNumber } from "../../../core/format.ts";
import { losses, lossNames, type LossName } from "../../../core/losses/index.ts";
import { compactNumber } from "../../charts/number-text.ts";
import { usePlot } from "../../charts/Plot.tsx";
import { Text } from "../../charts/text.tsx";

const inkOf = (name: LossName, chosen: LossName) => (name === chosen ? "ink-loss" : "ink-muted");

/** The loss in use has the colour; the others are told apart by their dashes. */
export const curveClass = (name: LossName, chosen: LossName) =>
  `curve ${inkOf(name, chosen)} ${name === chosen ? "heavy" : `thin loss-${name}`}`;

function lipschitzText(name: LossName, M: number | null): string {
  const L = losses[name].lipschitz(M ?? Infinity);
  if (M === null && !losses[name].globallyLipschitz) return "—";
  return L > 1e99 ? "huge" : L >= 1e4 ? compactNumber(L, 0) : formatNumber(L);
}

/** The legend, as a table of each loss's constants in the theorem. */
export function LossKey({ chosen, M }: { readonly chosen: LossName; readonly M: number | null }) {
  const { width, em } = usePlot();
  const right = width - 0.2 * em;
  const left = right - 16.8 * em;
  const columns = [right - 4.8 * em, right - 2.1 * em, right];
  const cells = (texts: readonly string[]) =>
    texts.map((text, k) => (
      <Text key={k} x={columns[k]} textAnchor="end">
        {text}
      </Text>
    ));
  const line = (k: number) => `translate(0,${(0.6 + 1.35 * k) * em})`;
  return (
    <>
      <rect x={left + 1.5 * em} width={15.9 * em} height={6.9 * em} fill="var(--paper)" />
      <g className="axis" transform={line(0)}>
        {cells(["L", "c", "γ"])}
      </g>
      {lossNames.map((name, k) => {
        const { title, zhang } = losses[name];
        return (
          <g
            key={name}
            transform={line(k + 1)}
            className={inkOf(name, chosen)}
            fontWeight={name === chosen ? 650 : 400}
            data-testid={`constants-${name}`}
          >
            <line className={curveClass(name, chosen)} x1={left} x2={left + 1.3 * em} />
            <Text x={left + 1.6 * em}>{title}</Text>
            {cells([lipschitzText(name, M), formatNumber(zhang.c, 2), formatNumber(zhang.gamma)])}
          </g>
        );
      })}
    </>
  );
}
