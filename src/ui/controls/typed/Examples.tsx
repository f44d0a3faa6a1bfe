import type { TypedSpec } from "../../../core/kernels/typed/types.ts";
import { candidates } from "./candidates.ts";

interface ExamplesProps {
  readonly type: TypedSpec["type"];
  readonly onPick: (text: string) => void;
}

/** Formulas to start from, and what may be written. */
export function Examples({ type, onPick }: ExamplesProps) {
  return (
    <div className="typed-examples">
      {candidates[type].map(([text, note]) => (
        <button key={text} type="button" onClick={() => onPick(text)}>
          <code>{text}</code> <span className="muted small">{note}</span>
        </button>
      ))}
      <p className="muted small">
        {type === "formula" ? (
          <>
            Write with <code>x1 x2 z1 z2</code>, the dot product <code>x.z</code>, the distance{" "}
            <code>||x-z||</code>, <code>gaussian(0.5)</code>, <code>laplacian(0.5)</code>
          </>
        ) : (
          <>
            Put commas between the features. Write with <code>x1 x2 ||x||</code>
          </>
        )}{" "}
        and <code>exp log sqrt abs sin cos tanh min max</code>. Any other letter becomes a slider.
      </p>
    </div>
  );
}
