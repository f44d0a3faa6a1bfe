import { memo } from "react";
import { create } from "zustand";

const useTypesetter = create<{ typeset: ((tex: string) => string) | null }>(() => ({ typeset: null }));

/** KaTeX is as large as the rest of the page, so it is fetched after the first boundary is drawn. */
export async function loadTypesetter(): Promise<void> {
  const { typeset } = await import("./typeset.ts");
  useTypesetter.setState({ typeset });
}

/** Inline mathematics. `\ink{complexity}{…}` gives a term the colour of an idea, and `\kmax` is k_max. */
export const Tex = memo(function Tex({ children }: { readonly children: string }) {
  const typeset = useTypesetter((state) => state.typeset);
  return <span className="tex" dangerouslySetInnerHTML={{ __html: typeset?.(children) ?? "" }} />;
});
