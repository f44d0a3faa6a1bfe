import { useEffect } from "react";
import { create } from "zustand";
import { getState } from "../../state/store.ts";
import { openDialog } from "../../state/view.ts";
import "./intake.css";

export interface Source {
  readonly id: number;
  readonly name: string;
  readonly blob: Blob;
}

let sources = 0;
export const sourceOf = (content: File | string): Source =>
  typeof content === "string"
    ? { id: ++sources, name: "Pasted text", blob: new Blob([content]) }
    : { id: ++sources, name: content.name, blob: content };

/** What waits to be opened: the data, and perhaps a test set. */
export const useIncoming = create<readonly Source[]>(() => []);

export function offer(contents: readonly (File | string)[]): void {
  const isTest = ({ name }: Source) => Number(/test|\.te?$/i.test(name));
  useIncoming.setState(
    contents.map(sourceOf).sort((a, b) => isTest(a) - isTest(b)),
    true,
  );
  openDialog("open");
}

const isReceptive = () => !getState().embed && [null, "open"].includes(getState().dialog);
const highlight = (on: boolean) => document.documentElement.toggleAttribute("data-dropping", on);

function onDrag(event: DragEvent): void {
  if (getState().embed || !event.dataTransfer?.types.includes("Files")) return;
  // Left alone, the browser would leave the page to show the file.
  event.preventDefault();
  highlight(event.type === "dragover" && isReceptive());
  if (event.type === "drop" && isReceptive() && event.dataTransfer.files.length > 0)
    offer([...event.dataTransfer.files]);
}

function onPaste(event: ClipboardEvent): void {
  const { target, clipboardData } = event;
  if (!isReceptive() || !clipboardData) return;
  if (target instanceof Element && target.closest("input:not([type=range]), textarea:not(.paste-box)"))
    return;
  // A spreadsheet copies a picture of the cells along with their text.
  const text = clipboardData.getData("text/plain");
  const contents = /\S\s*[\r\n]\s*\S|^\s*[[{]/.test(text) ? [text] : [...clipboardData.files];
  if (contents.length === 0) return;
  event.preventDefault();
  offer(contents);
}

/** Takes files that are dropped on the page, and tables that are pasted into it. */
export function useFileIntake(): void {
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, onDrag, { signal: listening.signal });
    addEventListener("paste", onPaste, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
