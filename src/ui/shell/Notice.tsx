import { X } from "lucide-react";
import { useEffect } from "react";
import { dismissNotice } from "../../state/notices.ts";
import { useStore } from "../../state/store.ts";
import { Button } from "../kit/Button.tsx";

/** Milliseconds that a note stays. An error, or a note with something to do, waits to be dismissed. */
const readingTime = 9000;

export function Notice() {
  const notice = useStore((state) => state.notice);
  useEffect(() => {
    if (notice?.kind !== "note" || notice.action) return undefined;
    const timer = setTimeout(dismissNotice, readingTime);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div className="notice-place" aria-live="polite">
      {notice && (
        <div className={`notice ${notice.kind}`}>
          <p role={notice.kind === "error" ? "alert" : undefined}>{notice.text}</p>
          {notice.action && (
            <Button
              kind="outlined"
              onClick={() => {
                dismissNotice();
                notice.action?.run();
              }}
            >
              {notice.action.label}
            </Button>
          )}
          <Button icon={X} label="Dismiss" onClick={dismissNotice} />
        </div>
      )}
    </div>
  );
}
