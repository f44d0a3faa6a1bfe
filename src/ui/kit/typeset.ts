import katex from "katex";
import "katex/dist/katex.min.css";

const macros = { "\\ink": "\\htmlClass{ink-#1}{#2}", "\\kmax": "k_{\\mathrm{max}}" };

/** Only the project's own formulas come here. Users' text is never typeset. */
export function typeset(tex: string): string {
  return katex.renderToString(tex, {
    macros: { ...macros },
    strict: "ignore",
    trust: ({ command }) => command === "\\htmlClass",
  });
}
