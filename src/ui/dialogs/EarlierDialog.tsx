import { Trash2 } from "lucide-react";
import { useState } from "react";
import { countOf } from "../../core/format.ts";
import type { Shared } from "../../io/document.ts";
import { rowsOf } from "../../scene/resolve.ts";
import { titleOf } from "../../scene/settings.ts";
import { flushWork } from "../../state/autosave.ts";
import { openWork } from "../../state/navigation.ts";
import { listEntries, removeEntry, shelfLength, type Entry } from "../../state/shelf.ts";
import { openDialog } from "../../state/view.ts";
import { Button } from "../kit/Button.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { Miniature } from "../charts/Miniature.tsx";
import "./dialogs.css";

interface Listed {
  readonly entry: Entry;
  /** Null if it cannot be read, and the title then says why. */
  readonly shared: Shared | null;
  readonly title: string;
}

function describe(entry: Entry): Listed {
  try {
    const shared = entry.read();
    const title =
      "slides" in shared
        ? `Deck of ${countOf(shared.slides.length, "slide")}`
        : `${titleOf(shared.scene)}, ${countOf(rowsOf(shared.scene).length, "point")}`;
    return { entry, shared, title };
  } catch (error) {
    return { entry, shared: null, title: `Cannot be opened: ${error instanceof Error ? error.message : ""}` };
  }
}

function listAll(): Listed[] {
  flushWork();
  return [...listEntries("work"), ...listEntries("deck")].sort((a, b) => b.savedAt - a.savedAt).map(describe);
}

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export default function EarlierDialog() {
  const [listed, setListed] = useState(listAll);
  const [doomed, setDoomed] = useState<string | null>(null);
  const reopen = (shared: Shared, entry: Entry) => {
    openWork(shared, entry);
    openDialog(null);
  };
  const forget = (id: string) => {
    removeEntry(id);
    setListed(listed.filter(({ entry }) => entry.id !== id));
  };
  return (
    <Dialog title="Earlier work">
      <p className="muted">
        {listed.length === 0 && "Nothing yet. "}
        Opening a link or a file starts a new entry, and leaves the last one here. This browser keeps the
        newest {shelfLength} scenes and {shelfLength} decks.
      </p>
      <ul className="entries">
        {listed.map(({ entry, shared, title }) => {
          const scene = shared && ("slides" in shared ? shared.slides.at(0)?.scene : shared.scene);
          return (
            <li key={entry.id}>
              {scene && <Miniature data={scene.data} axes={scene.axes} />}
              <p className="what">
                {title} <span className="small muted">{when.format(entry.savedAt)}</span>
              </p>
              <span className="buttons">
                {shared && (
                  <Button kind="outlined" onClick={() => reopen(shared, entry)}>
                    Open
                  </Button>
                )}
                {doomed === entry.id ? (
                  <Button onClick={() => forget(entry.id)}>Delete for good</Button>
                ) : (
                  <Button icon={Trash2} label="Delete" onClick={() => setDoomed(entry.id)} />
                )}
              </span>
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
