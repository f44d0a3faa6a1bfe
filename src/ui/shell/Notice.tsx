import { X } from "lucide-react";
import { useCallback, useEffect } from "react";
import { useActions, useApp, useAppActions, useWorkbench } from "../context.ts";
import { Button } from "../kit/Button.tsx";

/** Milliseconds that a note stays. An error, or a note with something to do, waits to be dismissed. */
const readingTime = 9000;

/** What the workbench says about its last edit, or else what the app has to say. */
export function Notice() {
  const { dismissNotice } = useActions();
  const { notify } = useAppActions();
  const onEdit = useWorkbench((state) => state.notice);
  const general = useApp((state) => state.notice);
  const notice = onEdit ?? general;
  const dismiss = useCallback(
    () => (onEdit ? dismissNotice() : notify(null)),
    [onEdit, dismissNotice, notify],
  );
  useEffect(() => {
    if (notice?.kind !== "note" || notice.action) return undefined;
    const timer = setTimeout(dismiss, readingTime);
    return () => clearTimeout(timer);
  }, [notice, dismiss]);
  return (
    <div className="notice-place" aria-live="polite">
      {notice && (
        <div className={`notice ${notice.kind}`}>
          <p role={notice.kind === "error" ? "alert" : undefined}>{notice.text}</p>
          {notice.action && (
            <Button
              kind="outlined"
              onClick={() => {
                dismiss();
                notice.action?.run();
              }}
            >
              {notice.action.label}
            </Button>
          )}
          <Button icon={X} label="Dismiss" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
