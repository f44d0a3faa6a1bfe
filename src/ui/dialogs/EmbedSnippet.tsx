import { useState } from "react";
import { linkTo } from "../../app/browser.ts";
import { controlGroups, embedFragment, type ControlGroup, type Embed } from "../../app/route.ts";
import { lensIds } from "../../scene/view.ts";
import { Switch } from "../kit/Switch.tsx";
import { lenses } from "../lenses/index.ts";
import { CopyField } from "./CopyField.tsx";

const groupTitles: Record<ControlGroup, string> = {
  tools: "Drawing tools",
  playback: "SGD replay",
  data: "Data",
  kernel: "Kernel",
  problem: "Problem and solver",
};

interface EmbedSnippetProps {
  readonly fragment: string;
  /** A lesson chooses its own lens and controls. */
  readonly choosable: boolean;
}

export function EmbedSnippet({ fragment, choosable }: EmbedSnippetProps) {
  const [{ lens, controls }, setEmbed] = useState<Embed>({ lens: "all", controls: ["tools", "playback"] });
  const source = linkTo(fragment + (choosable ? embedFragment({ lens, controls }) : "&embed"));
  const escaped = source.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  return (
    <>
      {choosable && (
        <div className="embed-choices">
          <label className="row spread">
            Lens
            <select
              className="field"
              value={lens}
              onChange={({ target }) => setEmbed({ controls, lens: target.value as Embed["lens"] })}
            >
              <option value="all">All, as tabs</option>
              <option value="none">None</option>
              {lensIds.map((id) => (
                <option key={id} value={id}>
                  {lenses[id].title}
                </option>
              ))}
            </select>
          </label>
          {controlGroups.map((group) => (
            <Switch
              key={group}
              checked={controls.includes(group)}
              onChange={(on) =>
                setEmbed({
                  lens,
                  controls: controlGroups.filter((other) =>
                    other === group ? on : controls.includes(other),
                  ),
                })
              }
            >
              {groupTitles[group]}
            </Switch>
          ))}
        </div>
      )}
      <CopyField
        label="Embed code"
        text={`<iframe src="${escaped}" title="Kernelscope" width="100%" height="680" style="border:1px solid #ddd" loading="lazy"></iframe>`}
      />
      <p className="small muted">
        An embedded copy stores nothing, and leaves keys and scrolling to the page around it.{" "}
        <a href={source} target="_blank" rel="noreferrer">
          Preview it
        </a>
      </p>
    </>
  );
}
