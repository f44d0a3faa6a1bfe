import { useEffect, useState } from "react";
import type { Frame } from "../../workbench/state.ts";
import { useTheme, useConvention, useWorkbench } from "../context.ts";
import { capture, selectors, type Subject } from "./capture.ts";
import { pictureOf, type Picture } from "./files.ts";

/** Milliseconds between a change on the page and the next capture. */
const pause = 200;

type Result = { readonly picture: Picture; readonly url: string } | { readonly error: string };

/** The picture of the page behind the dialog, taken again whenever that changes; null until the first. */
export function usePicture(subject: Subject, frame: Frame | null): Result | null {
  const lens = useWorkbench((state) => state.view.lens);
  const convention = useConvention();
  const key = [subject, lens, useTheme()].join();
  const [taken, setTaken] = useState<{ key: string; frame: Frame; result: Result } | null>(null);

  useEffect(() => {
    if (!frame) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let wanted = true;
    const take = async () => {
      timer = undefined;
      let result: Result;
      try {
        const picture = await pictureOf(capture(subject, frame, convention));
        if (!wanted) return;
        result = { picture, url: URL.createObjectURL(picture.svg) };
      } catch (error) {
        result = { error: (error as Error).message };
      }
      setTaken({ key, frame, result });
    };
    const takeSoon = () => void (timer ??= setTimeout(() => void take(), pause));
    // A lens fills in as its analyses finish.
    const observer = new MutationObserver(takeSoon);
    for (const part of document.querySelectorAll(Object.values(selectors).join()))
      observer.observe(part, { subtree: true, childList: true, attributes: true, characterData: true });
    takeSoon();
    return () => {
      wanted = false;
      clearTimeout(timer);
      observer.disconnect();
    };
  }, [key, subject, frame, convention]);

  useEffect(
    () => () => {
      if (taken && "url" in taken.result) URL.revokeObjectURL(taken.result.url);
    },
    [taken],
  );
  return taken?.key === key && taken.frame === frame ? taken.result : null;
}
