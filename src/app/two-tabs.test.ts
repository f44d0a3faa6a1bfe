// A model-based test: whatever two tabs do, the last state of every piece of work is kept, or its loss has been said.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Random } from "../core/random.ts";
import { packLink } from "../io/link.ts";
import { datasets, populationDatasets } from "../scene/datasets/index.ts";
import { parseScene } from "../scene/parse.ts";
import { addPoints } from "../scene/point-edits.ts";
import { defaultView } from "../scene/view.ts";
import { sameValue } from "../workbench/same-value.ts";
import { Profile, rest } from "./fixtures/fake-browser.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function run(seed, fillsUp) {
  const random = new Random(seed, "spray");
  const pick = (items) => items[random.index(items.length)];
  const profile = new Profile();
  const tabs = [await profile.open(), await profile.open()];
  /** The model: each piece of work that was edited or imported, with its last scene, and the one open in each tab. */
  const pieces = [];
  const open = new Map();
  const log = [];
  let made = 0;

  // One scene in five is too large for the address.
  const unique = () => {
    const points = Array.from({ length: random.index(5) ? 2 : 1001 }, (_, i) => [
      i / 2000,
      0,
      i % 2 ? 1 : -1,
    ]);
    return { scene: parseScene({ data: { points, credit: `file ${++made}` } }), view: defaultView };
  };
  const begin = (tab) => pieces.push(open.set(tab, { tab, scene: tab.scene, warned: false }).get(tab));
  const isKept = ({ scene }) => profile.documents().some((document) => sameValue(document.scene, scene));

  const commands = {
    edit: (tab) =>
      tab.bench.editPoints((scene) => addPoints(scene, [[scene.axes.x.min, scene.axes.y.min]], 1)),
    setting: (tab) => tab.bench.change({ delta: 0.01 + ++made / 1e4 }),
    lens: (tab) => tab.bench.openLens(pick(["gram", "loss", "risk"])),
    undo: (tab) => tab.bench.undo(),
    redo: (tab) => tab.bench.redo(),
    sample: (tab) => tab.bench.load(pick([datasets.six, datasets.blank, populationDatasets[1]])),
    clear: (tab) => tab.bench.clear(),
    file: (tab) => tab.actions.openWork(unique()),
    link: (tab) => tab.follow(packLink(unique())),
    back: (tab) => tab.back(),
    async entry(tab) {
      const { id } = pick(await tab.finish(tab.actions.listEntries())) ?? {};
      const shared = id && (await tab.finish(tab.actions.readEntry(id)));
      if (shared) tab.actions.openWork(shared, id);
    },
    async reload(tab) {
      const before = tab.scene;
      await tab.reload();
      const said = tab.state.notice?.text.includes("blocked or full") ?? false;
      for (const piece of pieces) piece.warned ||= said && piece.tab === tab;
      expect(!open.has(tab) || said || sameValue(tab.scene, before), log.join()).toBe(true);
      if (!sameValue(tab.scene, before)) open.delete(tab);
    },
    async duplicate(tab) {
      const other = 1 - tabs.indexOf(tab);
      await rest();
      for (const piece of pieces)
        piece.warned ||= piece.tab === tabs[other] && tabs[other].state.saving === "failed";
      tabs[other].close();
      tabs[other] = await tab.duplicate();
    },
    rest,
    storage() {
      profile.full = fillsUp && !profile.full;
      profile.local.full = profile.full && random.index(2) === 0;
    },
  };

  for (let step = 0; step < 60; step++) {
    const [tab, name] = [pick(tabs), pick([...Object.keys(commands), "edit", "edit", "undo", "rest"])];
    log.push(`${tabs.indexOf(tab)}:${name}`);
    const before = tab.bench.getState();
    await commands[name](tab);
    const { work, scene } = tab.bench.getState();
    if (name === "reload" || scene === before.scene) continue;
    if (work !== before.work) open.delete(tab);
    // A built-in sample, as it came, is nobody's work.
    const untouched = work.origin === "sample" && scene === work.first;
    if (untouched && open.has(tab)) pieces.splice(pieces.indexOf(open.get(tab)), 1);
    if (untouched) open.delete(tab);
    else if (open.has(tab)) Object.assign(open.get(tab), { scene, warned: false });
    else if (work === before.work || name === "file") begin(tab);
  }

  await rest();
  for (const piece of pieces)
    piece.warned ||= tabs.includes(piece.tab) && piece.tab.state.saving === "failed";
  for (const tab of tabs) tab.close();
  expect(
    pieces.filter((piece) => !isKept(piece) && !piece.warned).length,
    `seed ${seed}: ${log.join()}`,
  ).toBe(0);
  return pieces;
}

test("with room in storage, every piece of work is kept and nothing is said", async () => {
  const pieces = [];
  for (let seed = 1; seed <= 25; seed++) pieces.push(...(await run(seed, false)));
  expect(pieces.length).toBeGreaterThan(200);
  expect(pieces.filter(({ warned }) => warned)).toEqual([]);
});

test("as storage fills and empties, no piece of work is lost without a word", async () => {
  const pieces = [];
  for (let seed = 101; seed <= 125; seed++) pieces.push(...(await run(seed, true)));
  expect(pieces.filter(({ warned }) => !warned).length).toBeGreaterThan(50);
  expect(pieces.filter(({ warned }) => warned).length).toBeGreaterThan(10);
});
