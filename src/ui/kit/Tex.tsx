import { memo, useLayoutEffect, useRef } from "react";
import { create } from "zustand";

const useTypesetter = create<{ typesetInto?: (element: HTMLElement, tex: string) => void }>(() => ({}));

/** KaTeX is as large as the rest of the page, so it is fetched after the first boundary is drawn. */
export async function loadTypesetter(): Promise<void> {
  const { typesetInto } = await import("./typeset.ts");
  useTypesetter.setState({ typesetInto });
}

/** Inline mathematics. `\ink{complexity}{…}` gives a term the colour of an idea, and `\kmax` is k_max. */
export const Tex = memo(function Tex({ children }: { readonly children: string }) {
  const typesetInto = useTypesetter((state) => state.typesetInto);
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (ref.current) typesetInto?.(ref.current, children);
  }, [typesetInto, children]);
  return <span ref={ref} className="tex" />;
});
