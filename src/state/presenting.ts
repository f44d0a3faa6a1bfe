import { useDeck } from "./deck.ts";
import { goTo } from "./navigation.ts";
import { getState, setState } from "./store.ts";

/** The large type works without full screen too, which frames and phones may refuse. */
export function startPresenting(): void {
  setState({ presenting: true, dialog: null, notice: null });
  document.documentElement.requestFullscreen?.().catch(() => {});
}

export function stopPresenting(): void {
  setState({ presenting: false });
  if (document.fullscreenElement) void document.exitFullscreen();
}

export function turnSlide(by: number): void {
  const { page } = getState();
  if (page.name === "slide" && useDeck.getState().slides[page.index + by])
    goTo({ name: "slide", index: page.index + by });
}
