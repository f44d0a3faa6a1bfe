// TeX and Markdown, as homework is written, brought to the plain text that they print.

const subscript = (digits: string) => digits.replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)]);

/** A fraction as homework writes it, such as 1/2 or −3/4, as a decimal. Anything else stays. */
export const withoutFraction = (text: string) =>
  text.replace(/(?<![\w./])(\d{1,9})\/([1-9]\d{0,8})(?![\w./])/, (_, top, bottom) => String(top / bottom));

/** Commands that draw or space, with their arguments. */
const decoration =
  /\\(?:[ch]line|(?:top|mid|cmid|bottom)rule|rowcolor|cellcolor|phantom|hspace)(?:\(\w+\))?(?:\{[^{}]*\})?|\\(?:left|right|[bB]igg?[lr]?|q?quad|displaystyle|bf|it|rm)\b|\\[()[\],;:! ]|(?<!\\)\$/g;
/** Commands that only style their argument. */
const styled =
  /\\(?:text\w{0,6}|math\w{2,4}|bm|boldsymbol|vec|emph|num|multicolumn\{\d+\}\{[^{}]*\})\s*\{([^{}]*)\}/g;

function plainTex(tex: string): string {
  return tex
    .replace(/\\[dt]?frac\s*(?:\{(\d+)\}\{(\d+)\}|(\d)(\d))/g, (_, a, b, c, d) =>
      withoutFraction(`${a ?? c}/${b ?? d}`),
    )
    .replace(/\^(?:\{\(?\\?\w{1,9}\)?\}|\\top|T)|_(?:i\b|\{i\})/g, (power) =>
      /^\^\{\d+\}$/.test(power) ? power : "",
    )
    .replace(/_(?:\{(?:i,?)?(\d+)\}|(\d))/g, (_, long, short) => subscript(long ?? short))
    .replace(/\{([-+,.])\}/g, "$1")
    .replace(styled, "$1")
    .replace(styled, "$1")
    .replace(/\\(?:to|mapsto|[rR]ightarrow)\b/g, "→")
    .replace(decoration, "")
    .replace(/\\([{}%#_$])/g, "$1");
}

/** A TeX matrix, as MATLAB would write it. */
const plainMatrices = (text: string) =>
  text.replace(
    /\\begin\{[bpB]?matrix\}((?:[^\\]|\\(?!end|begin)){0,100000})\\end\{\w+\}/g,
    (_, body: string) => `[${body.replaceAll("\\\\", ";").replaceAll("&", " ")}]`,
  );

/** The first table of a TeX text, with tabs between its cells, and blank lines for all that is around it. */
function tabularIn(text: string): string {
  const opening = /\\begin\{(?:tabular[x*]?|array|longtable)\}(?:\[\w\])?(?:\{(?:[^{}]|\{[^{}]*\})*\})*/.exec(
    text,
  );
  const start = opening ? opening.index + opening[0].length : 0;
  const [body] = text.slice(start).split("\\end{", 1);
  const cells = body
    .replace(/(?<!\\)%.*/g, "")
    .replace(/\\\\(?:\[\w{1,9}\])?[ \t]*(?:\\(?:hline|midrule|bottomrule)[ \t]*)*\n?/g, "\n")
    .replaceAll("\t", " ")
    .replace(/\\?&/g, (mark) => (mark === "&" ? "\t" : "&"));
  return text.slice(0, start).replace(/.+/g, "") + cells;
}

/** Mathematics between dollars, by Pandoc's rule, which leaves prices alone. */
const inlineMath =
  /(?<=^|[\s|])\$\$?(?=[^\s$])([^$]{0,5000}[^\s$])\$\$?(?![\d$])|\\\(((?:[^\\]|\\[^()]){1,5000})\\\)/g;

function plainMarkdown(line: string): string {
  const plain =
    line.includes("$") || line.includes("\\(")
      ? line.replace(inlineMath, (_, a, b) => plainTex(a ?? b))
      : line;
  return plain.includes("|") ? plain.replace(/(\*\*|`)([^*`|]+)\1/g, "$2") : plain;
}

/** The lines without their markup, and the name of the format if they were a TeX table. */
export function withoutMarkup(lines: readonly string[]): { lines: readonly string[]; format?: string } {
  const head = lines.slice(0, 200).join("\n").slice(0, 20_000);
  const isTable = /\\begin\{(tabular|array|longtable)|&.{0,200}\\\\\s*(\\hline|$)/m.test(head);
  if (!isTable && !/\\(begin\{|left\b|frac\{|math\w+\{|\{)/.test(head))
    return { lines: /[$|]|\\\(/.test(head) ? lines.map(plainMarkdown) : lines };
  const text = plainMatrices(lines.join("\n"));
  return text.includes("&") && isTable
    ? { lines: plainTex(tabularIn(text)).split("\n"), format: "TeX table" }
    : { lines: plainTex(text).split("\n") };
}
