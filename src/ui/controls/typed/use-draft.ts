import { useEffect, useEffectEvent, useState } from "react";
import { typedOut } from "../../../core/kernels/typed/read.ts";
import type { Letters, TypedSpec } from "../../../core/kernels/typed/types.ts";
import { fieldTextOf, readDraft, type Mistake } from "../../../scene/kernel-draft.ts";
import { choosingKernel, refusalOf } from "../../../scene/settings.ts";
import { sameValue } from "../../../workbench/same-value.ts";
import { useActions, useWorkbench } from "../../context.ts";

/** Milliseconds without a key before the text is acted on. Half of "exp" is a letter, and no mistake yet. */
const pause = 250;

interface Draft {
  readonly text: string;
  /** The kernel in the scene that this text is an edit of. When anything else replaces that, the draft is dropped. */
  readonly over: TypedSpec;
  readonly state: "typing" | "submitted" | Mistake;
}

const sameText = (a: TypedSpec, b: TypedSpec) => a.type === b.type && fieldTextOf(a) === fieldTextOf(b);

/** The text in the kernel's field. Whenever it is a kernel it goes into the scene, and otherwise the last one stays. */
export function useDraft() {
  const { getState, change, endGesture } = useActions();
  const spec = typedOut(useWorkbench((state) => state.scene.kernel));
  const [draft, setDraft] = useState<Draft | null>(null);
  /** A letter that is deleted and typed again keeps its value. */
  const [earlier, setEarlier] = useState<Letters>({});
  if (draft && !sameText(draft.over, spec)) setDraft(null);
  const known = { ...earlier, ...spec.values };
  const text = draft?.text ?? fieldTextOf(spec);

  function submit(written: string, type = spec.type, letters: Letters = known): void {
    const { scene } = getState();
    const kernel = readDraft(type, written, letters);
    if ("message" in kernel) return setDraft({ text: written, over: spec, state: kernel });
    const settings = type === spec.type ? { kernel } : choosingKernel(scene, kernel);
    const message = refusalOf(scene, settings);
    if (message)
      return setDraft({
        text: type === spec.type ? written : text,
        over: spec,
        state: { message, from: 0, to: 0 },
      });
    setEarlier(known);
    setDraft({ text: written, over: kernel, state: "submitted" });
    if (!sameValue(kernel, spec)) change(settings, { gesture: "formula" });
  }

  const submitTyping = () => draft?.state === "typing" && submit(draft.text);
  const onPause = useEffectEvent(submitTyping);
  useEffect(() => {
    const timer = setTimeout(onPause, pause);
    return () => clearTimeout(timer);
  }, [draft]);

  const reading = draft?.state === "typing" ? readDraft(spec.type, text, known) : spec;
  return {
    spec,
    text,
    /** What to typeset: the text as it stands, if it can be read. */
    shown: "message" in reading ? spec : reading,
    mistake: typeof draft?.state === "object" ? draft.state : null,
    isSubmitted: !draft || draft.state === "submitted",
    edit: (written: string) => setDraft({ text: written, over: spec, state: "typing" }),
    /** Ends a run of typing, which is one step of Undo. */
    finish: (): void => {
      submitTyping();
      endGesture();
    },
    discard: () => setDraft(null),
    /** A fresh start, so its letters get their own first values. */
    replace(written: string, type: TypedSpec["type"], letters: Letters = {}): void {
      endGesture();
      submit(written, type, letters);
      endGesture();
    },
  };
}

export type KernelDraft = ReturnType<typeof useDraft>;
