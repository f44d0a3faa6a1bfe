import * as v from "valibot";
import { deckSlot } from "./deck.ts";
import { goTo, openWork } from "./navigation.ts";
import { readEntry } from "./shelf.ts";
import { getState, subscribe } from "./store.ts";

const marked = v.object({
  slide: v.object({ deck: v.string(), index: v.number() }),
});

function mark(): void {
  const { page } = getState();
  const slide = page.name === "slide" ? { deck: deckSlot.id, index: page.index } : null;
  try {
    history.replaceState({ ...history.state, slide }, "");
  } catch {
    // Safari refuses after many calls. A reload then starts from an earlier slide.
  }
}

function returnToMark(): void {
  const found = v.safeParse(marked, history.state);
  if (!found.success) return;
  const { deck, index } = found.output.slide;
  const entry = readEntry(deck);
  try {
    const shared = entry?.read();
    if (!entry || !shared || !("slides" in shared) || !shared.slides[index]) return;
    openWork(shared, entry);
    goTo({ name: "slide", index });
  } catch {
    // The list of earlier work says what is wrong with the deck.
  }
}

/** Slides have no address, so the one on show is noted in the history entry, where a reload finds it. */
export function startSlideBookmark(): void {
  if (getState().embed) return;
  returnToMark();
  subscribe(({ page }, before) => {
    if (page !== before.page && (page.name === "slide" || before.page.name === "slide")) mark();
  });
}
