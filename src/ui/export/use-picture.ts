import { useEffect, useState } from "react";
import type { Frame } from "../../workbench/state.ts";
import { useActions, useConvention, useTheme, useWorkbench } from "../context.ts";
import { capture, selectors, type Subject } from "./capture.ts";
import { pictureOf, type Picture } from "./files.ts";

/** Milliseconds between a change on the page and the next capture. */
const pause = 200;

/** A picture, or the reason that there is none. */
type Result = { readonly picture: Picture } | { readonly status: string };

async function resultOf(...what: Parameters<typeof capture>): Promise<Result> {
  try {
    return { picture: await pictureOf(capture(...what)) };
  } catch (error) {
    return { status: (error as Error).message };
  }
}

const analysing: Result = { status: "Waiting for the lens to finish…" };

/** The picture of the page behind the dialog, taken again whenever that changes. */
export function usePicture(subject: Subject, frame: Frame | null): Result {
  const { isAnalysing } = useActions();
  const lens = useWorkbench((state) => state.view.lens);
  const convention = useConvention();
  const key = [subject, lens, useTheme()].join();
  const [taken, setTaken] = useState<{ key: string; frame: Frame; result: Result } | null>(null);

  useEffect(() => {
    if (!frame) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let newest = 0;
    const take = async () => {
      timer = undefined;
      const turn = ++newest;
      const unfinished = subject !== "plane" && isAnalysing();
      if (unfinished) takeSoon();
      const result = unfinished ? analysing : await resultOf(subject, frame, convention);
      if (turn === newest) setTaken({ key, frame, result });
    };
    const takeSoon = () => void (timer ??= setTimeout(() => void take(), pause));
    const observer = new MutationObserver(takeSoon);
    for (const part of document.querySelectorAll(Object.values(selectors).join()))
      observer.observe(part, { subtree: true, childList: true, attributes: true, characterData: true });
    takeSoon();
    return () => {
      newest++;
      clearTimeout(timer);
      observer.disconnect();
    };
  }, [key, subject, frame, convention, isAnalysing]);

  if (!frame) return { status: "Waiting for the solver…" };
  return taken?.key === key && taken.frame === frame ? taken.result : { status: "Drawing…" };
}
