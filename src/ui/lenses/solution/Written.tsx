// Typesets what scene/explain writes in plain Unicode. An export takes the plain form, from `data-export`.
import { toTex } from "../../../scene/explain/writing.ts";
import { Tex } from "../../kit/Tex.tsx";

export function Maths({ children }: { readonly children: string }) {
  return <Tex>{toTex(children)}</Tex>;
}

/** A sentence whose mathematics stands between $ signs. */
export function Sentence({
  children,
  className,
}: {
  readonly children: string;
  readonly className?: string;
}) {
  const parts = children.split("$");
  return (
    <p className={className} data-export={parts.join("")}>
      {parts.map((part, k) => (k % 2 === 0 ? part : <Maths key={k}>{part}</Maths>))}
    </p>
  );
}

/** f, which may break between any two of its terms. */
export function Equation({ pieces }: { readonly pieces: readonly string[] }) {
  const text = pieces.join(" ");
  const isLong = pieces.length > 5;
  return (
    <p className={`solution-equation ${isLong ? "long" : ""}`} data-export={text}>
      <span className="visually-hidden" data-testid="equation">
        {text}
      </span>
      {pieces.map((piece, k) => (
        <span key={k} aria-hidden>
          <Tex>{`${k === 0 ? "" : "{}"}${toTex(piece).replaceAll("\\frac", isLong ? "\\frac" : "\\dfrac")}`}</Tex>
        </span>
      ))}
    </p>
  );
}
