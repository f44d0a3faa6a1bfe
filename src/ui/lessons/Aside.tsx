import type { Passage, Theorem } from "../../lessons/lesson.ts";
import { Disclosure } from "../kit/Disclosure.tsx";
import { Prose } from "./Prose.tsx";

/** A passage that folds away. */
export function Aside({ title, passage }: { readonly title: string; readonly passage: Passage }) {
  return (
    <Disclosure className="lesson-aside" title={title}>
      <Prose passage={passage} />
    </Disclosure>
  );
}

export function TheoremBox({ theorem: { name, statement, proof } }: { readonly theorem: Theorem }) {
  return (
    <section className="lesson-theorem" aria-label={`Theorem: ${name}`}>
      <h3>
        <span className="muted">Theorem</span> {name}
      </h3>
      <Prose passage={statement} />
      <Aside title="Proof sketch" passage={proof} />
    </section>
  );
}
