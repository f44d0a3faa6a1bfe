import { wasReloaded } from "./address.ts";
import { useDeck } from "./deck.ts";
import { goTo } from "./navigation.ts";
import { tabStorage } from "./storage.ts";
import { getState, setState, subscribe } from "./store.ts";

/** The large type works without full screen too, which frames and phones may refuse. */
export function startPresenting(): void {
  setState({ presenting: true, dialog: null, notice: null });
  document.documentElement.requestFullscreen?.().catch(() => {});
}

export function stopPresenting(): void {
  setState({ presenting: false });
  if (document.fullscreenElement) void document.exitFullscreen();
}

/** A reload in mid-lecture comes back in large type. Full screen needs a click, so it does not. */
export function keepPresentingThroughReloads(): void {
  if (getState().embed) return;
  if (wasReloaded() && tabStorage.read("presenting") === "true") setState({ presenting: true });
  const remember = () => tabStorage.write("presenting", String(getState().presenting));
  remember();
  subscribe((state, before) => state.presenting !== before.presenting && remember());
}

export function turnSlide(by: number): void {
  const { page } = getState();
  if (page.name === "slide" && useDeck.getState().slides[page.index + by])
    goTo({ name: "slide", index: page.index + by });
}
