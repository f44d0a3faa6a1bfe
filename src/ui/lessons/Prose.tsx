import { memo } from "react";
import type { Passage } from "../../lessons/lesson.ts";
import { readMarkup, type Span } from "../../lessons/markup.ts";
import { Formula } from "../kit/Formula.tsx";
import { Tex } from "../kit/Tex.tsx";

function Spans({ spans }: { readonly spans: readonly Span[] }) {
  return spans.map((span, i) => {
    if ("text" in span) return span.kind === "tex" ? <Tex key={i}>{span.text}</Tex> : span.text;
    const Tag = span.kind === "emphasis" ? "em" : "strong";
    return (
      <Tag key={i} className={span.kind === "ink" ? `ink-${span.ink}` : undefined}>
        <Spans spans={span.spans} />
      </Tag>
    );
  });
}

/** A line of a lesson's markup. */
export function Words({ children }: { readonly children: string }) {
  return <Spans spans={readMarkup(children)} />;
}

export const Prose = memo(function Prose({ passage }: { readonly passage: Passage }) {
  return passage.map((block, i) =>
    typeof block === "string" ? (
      <p key={i}>
        <Words>{block}</Words>
      </p>
    ) : (
      <Formula key={i} explains={block.explains}>
        {`\\displaystyle ${block.formula}`}
      </Formula>
    ),
  );
});
