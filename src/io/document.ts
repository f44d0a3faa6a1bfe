import { parseScene } from "../scene/parse.ts";
import { refuseNewer } from "../scene/validation.ts";
import { defaultView, parseDeck, parseView, type Deck, type Snapshot } from "../scene/view.ts";

/** What a link, a saved file or the browser's storage holds. */
export type Shared = Snapshot | Deck;

const has = <Key extends string>(json: unknown, key: Key): json is Record<Key, unknown> =>
  typeof json === "object" && json !== null && key in json;

/** Validates a bare scene, `{ scene, view }` or a deck. Throws a SceneError that names the field. */
export function readDocument(json: unknown): Shared {
  if (has(json, "slides")) return parseDeck(json);
  if (!has(json, "scene")) return { scene: parseScene(json), view: defaultView };
  refuseNewer(json, "scene");
  return { scene: parseScene(json.scene), view: parseView(has(json, "view") ? json.view : null) };
}

/** Indented JSON with a point on each line. A snapshot under the default view is written as its bare scene. */
export function writeDocument(shared: Shared): string {
  const bare = "scene" in shared && JSON.stringify(shared.view) === JSON.stringify(defaultView);
  // JSON escapes the line breaks in strings, so this pattern meets lists of numbers only.
  const numberList = /\[\n[-+\d.e,\s]+\]/g;
  const indented = JSON.stringify(bare ? shared.scene : shared, null, 2);
  return `${indented.replace(numberList, (list) => list.replace(/\s/g, "").replaceAll(",", ", "))}\n`;
}
