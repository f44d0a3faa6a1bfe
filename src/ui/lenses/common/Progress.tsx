import { usePlot } from "../../charts/Plot.tsx";

/** A bar along a plot's axis that fills as the plot does. */
export function Progress({ share }: { readonly share: number }) {
  const { left, right, bottom } = usePlot();
  if (share >= 1) return null;
  return (
    <g role="progressbar" aria-label="Measuring" aria-valuenow={Math.round(100 * share)}>
      <rect x={left} y={bottom} height={3} width={right - left} fill="var(--rule)" />
      <rect x={left} y={bottom} height={3} width={share * (right - left)} fill="var(--muted)" />
    </g>
  );
}
