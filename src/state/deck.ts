import { create } from "zustand";
import { type Deck, type Slide } from "../scene/view.ts";
import { listEntries, Slot, type Entry } from "./shelf.ts";
import { getState } from "./store.ts";

export const useDeck = create<Deck>(() => ({ version: 1, slides: [] }));

export const deckSlot = new Slot("deck");

function setSlides(slides: readonly Slide[]): void {
  useDeck.setState({ slides });
  if (!getState().embed) deckSlot.save(useDeck.getState());
}

/** Makes a deck the current one. The deck before it stays among the earlier work. */
export function adoptDeck(deck: Deck, entry?: Entry): void {
  if (entry) {
    deckSlot.resume(entry);
    useDeck.setState(deck);
  } else if (JSON.stringify(deck) !== JSON.stringify(useDeck.getState())) {
    deckSlot.startAfresh();
    setSlides(deck.slides);
  }
}

export function resumeDeck(): void {
  const [entry] = listEntries("deck");
  try {
    const shared = entry?.read();
    if (shared && "slides" in shared) adoptDeck(shared, entry);
  } catch {
    // It stays on the shelf, where the list of earlier work says what is wrong with it.
  }
}

export function addSlide(): void {
  const { slides } = useDeck.getState();
  const { scene, view } = getState();
  setSlides([...slides, { scene, view, caption: "" }]);
}

export function changeSlide(index: number, change: Partial<Slide>): void {
  const { slides } = useDeck.getState();
  setSlides(slides.with(index, { ...slides[index], ...change }));
}

export function moveSlide(from: number, to: number): void {
  const { slides } = useDeck.getState();
  setSlides(slides.toSpliced(from, 1).toSpliced(to, 0, slides[from]));
}

/** Returns a function that puts the slide back. */
export function removeSlide(index: number): () => void {
  const { slides } = useDeck.getState();
  setSlides(slides.toSpliced(index, 1));
  return () => setSlides(useDeck.getState().slides.toSpliced(index, 0, slides[index]));
}
