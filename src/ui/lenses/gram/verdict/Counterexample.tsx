import { countOf, formatNumber } from "../../../../core/format.ts";
import { sameBox } from "../../../../core/geometry.ts";
import { mostPrinted } from "../../../../core/inspect/gram-matrix.ts";
import { workWitness, type WitnessTerm } from "../../../../core/inspect/witness.ts";
import type { Witness } from "../../../../core/kernels/typed/types.ts";
import { windowOf } from "../../../../scene/axes.ts";
import { usePlane } from "../../../plane/geometry.ts";
import { Lead } from "../../common/Views.tsx";
import type { LensProps } from "../../lens.ts";
import { Scroller } from "./Scroller.tsx";

const nameOf = (index: number) => "PQRSTUVW"[index];
const inFull = (value: number) => formatNumber(value, 10);

function productOf({ times, weights, entry }: WitnessTerm, digits: number): string {
  const factors = [...(times === 2 ? ["2"] : []), ...weights.map(inFull), formatNumber(entry, digits)];
  return factors.map((factor) => (factor.startsWith("−") ? `(${factor})` : factor)).join("\u2060×\u2060");
}

/** The points, their Gram matrix, and the sum that no kernel could give. */
export function Counterexample({
  frame,
  witness,
  onSample,
}: LensProps & { witness: Witness; onSample: boolean }) {
  const { points, weights } = witness;
  const { matrix, digits, terms, total } = workWitness(frame.problem.kernel.at, witness);
  const entry = (i: number, j: number) => formatNumber(matrix[i][j], digits);
  const isPrinted = points.length <= mostPrinted;
  return (
    <>
      <Lead>
        <b className="proof-against">Not valid.</b>{" "}
        {weights ? (
          <>
            On {points.length === 1 ? "the point" : `the ${countOf(points.length, "point")}`} marked on the
            plane, aᵀKa = <b>{formatNumber(total)}</b>. For a kernel that is a squared length, and never
            negative.
          </>
        ) : (
          <>
            K(P, Q) = <b>{entry(0, 1)}</b> but K(Q, P) = <b>{entry(1, 0)}</b>, and an inner product is the
            same both ways.
          </>
        )}
      </Lead>
      {isPrinted ? (
        <Scroller label="The witness and its Gram matrix">
          <table className="proof-matrix" data-testid="witness-matrix">
            <thead>
              <tr>
                <th scope="col">Point</th>
                {weights && <th scope="col">a</th>}
                {points.map((_, j) => (
                  <th key={j} scope="col">
                    K(·, {nameOf(j)})
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {points.map((point, i) => (
                <tr key={i}>
                  <th scope="row">
                    <b className="proof-against">{nameOf(i)}</b> = ({point.map(inFull).join(", ")})
                  </th>
                  {weights && <td>{inFull(weights[i])}</td>}
                  {matrix[i].map((value, j) => (
                    <td key={j} className={value < 0 ? "below" : "above"}>
                      {entry(i, j)}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
      ) : (
        <p className="muted">No smaller witness was found, and this one’s matrix is too large to print.</p>
      )}
      {weights && isPrinted && (
        <p className="proof-sum" data-testid="witness-sum">
          aᵀKa = Σ aᵢaⱼKᵢⱼ
          {points.length > 1 && <span className="muted">, in which each pair comes twice</span>}
          <br />= {terms.map((term) => productOf(term, digits)).join(" +\u00a0")}
          <br />= <b className="proof-against">{formatNumber(total)}</b>
        </p>
      )}
      <p className="small muted">
        {onSample && "The search across the window missed this, and solving on your points found it. "}
        {!sameBox(frame.problem.box, windowOf(frame.scene.axes)) &&
          "Coordinates are as the kernel sees them, with the window scaled to [−1, 1]². "}
        One counterexample is enough, however well the formula does on other points.
      </p>
    </>
  );
}

export function WitnessMarks({ witness: { points, weights } }: { readonly witness: Witness }) {
  const { pixelOfKernel, width, height, em } = usePlane();
  const pixels = points.map((point) => pixelOfKernel(...point));
  return pixels.map(({ left, top }, i) => {
    // A label leans away from the window's edge, and else from the other points.
    const away = (own: number, others: number[], size: number, room: number) =>
      own < room
        ? 1
        : own > size - room
          ? -1
          : Math.sign(own * others.length - others.reduce((a, b) => a + b)) || 1;
    const across = away(
      left,
      pixels.map((pixel) => pixel.left),
      width,
      6 * em,
    );
    const down = away(
      top,
      pixels.map((pixel) => pixel.top),
      height,
      2.5 * em,
    );
    return (
      <g
        key={i}
        className="proof-against"
        transform={`translate(${left},${top})`}
        data-testid="witness-point"
      >
        <rect className="proof-mark" x={-0.55 * em} y={-0.55 * em} width={1.1 * em} height={1.1 * em} />
        {points.length <= mostPrinted && (
          <text
            className="halo"
            x={0.9 * em * across}
            y={1.1 * em * down}
            dy="0.35em"
            textAnchor={across > 0 ? "start" : "end"}
            fontWeight={700}
            fontSize="1.15em"
          >
            {nameOf(i)}
            {weights && `: a = ${formatNumber(weights[i], 6)}`}
          </text>
        )}
      </g>
    );
  });
}
