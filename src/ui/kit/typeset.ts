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

/** A content security policy may refuse styles that come as markup, but not those that a script sets. */
export function typesetInto(element: HTMLElement, tex: string): void {
  element.innerHTML = typeset(tex).replaceAll(' style="', ' data-style="');
  for (const part of element.querySelectorAll<HTMLElement>("[data-style]")) {
    part.style.cssText = part.dataset.style ?? "";
    delete part.dataset.style;
  }
}
