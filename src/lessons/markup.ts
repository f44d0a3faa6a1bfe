export type Span =
  | { readonly kind: "plain" | "tex"; readonly text: string }
  | { readonly kind: "strong" | "emphasis"; readonly spans: readonly Span[] }
  | { readonly kind: "ink"; readonly ink: string; readonly spans: readonly Span[] };

const pattern = /\$([^$]+)\$([.,;:?)]*)|\*\*(.+?)\*\*|\*([^*]+)\*|\[(\w+):([^\]]+)\]/g;

function spanOf([, formula, stops, strong, emphasis, ink, inked]: RegExpExecArray): Span {
  // Punctuation goes inside the formula, or a line could break before it.
  if (formula) return { kind: "tex", text: stops ? `${formula}\\text{${stops}}` : formula };
  if (strong) return { kind: "strong", spans: readMarkup(strong) };
  if (emphasis) return { kind: "emphasis", spans: readMarkup(emphasis) };
  return { kind: "ink", ink, spans: readMarkup(inked) };
}

/** Reads `$TeX$`, `**strong**`, `*emphasis*` and `[positive:words in the colour of an idea]`. */
export function readMarkup(text: string): Span[] {
  const spans: Span[] = [];
  let end = 0;
  for (const match of text.matchAll(pattern)) {
    if (match.index > end) spans.push({ kind: "plain", text: text.slice(end, match.index) });
    spans.push(spanOf(match));
    end = match.index + match[0].length;
  }
  if (end < text.length) spans.push({ kind: "plain", text: text.slice(end) });
  return spans;
}
