import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { readFileSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { readDocument } from "../io/document.ts";
import { openDatabase } from "./database.ts";
import { fakeTextStore } from "./fixtures/fake-browser.ts";
import { SavedWork } from "./saved-work.ts";

const released = Object.entries(JSON.parse(readFileSync("e2e/fixtures/storage-1.json", "utf8"))).map(
  ([key, text]) => [key.replace("kernelscope.", ""), text],
);
const documents = released.slice(1).map(([id, text]) => [id, readDocument(JSON.parse(text).document)]);

beforeEach(() => void (globalThis.indexedDB = new IDBFactory()));

async function migrated(local, database = openDatabase()) {
  const reports = [];
  const savedWork = new SavedWork({ local, database }, (saving) => reports.push(saving));
  await savedWork.migrate();
  return { savedWork, reports };
}

test("work and decks of version 1 move to the database whole, and the theme and the ticks stay", async () => {
  const local = fakeTextStore([...released, ["solved.sgd", "1"]]);
  await migrated(local);
  expect(local.keys()).toEqual(["theme", "solved.sgd"]);
  const { savedWork } = await migrated(local);
  for (const [id, document] of documents) expect(await savedWork.read(id)).toEqual(document);
  expect(await savedWork.list()).toEqual([
    { id: "deck.33-44", savedAt: 1798178400001, saved: true },
    { id: "work.11-22", savedAt: 1798178400000, saved: true },
  ]);
});

test("what cannot be copied is not deleted, and still opens", async () => {
  const local = fakeTextStore(released);
  const { savedWork, reports } = await migrated(local, {
    ...openDatabase(),
    put: () => Promise.reject(new Error("full")),
  });
  expect([...local.texts]).toEqual(released);
  expect(reports).toEqual(["failed"]);
  for (const [id, document] of documents) expect(await savedWork.read(id)).toEqual(document);
});

test("an entry that an older page rewrites during the copying stays until it has been copied too", async () => {
  const local = fakeTextStore(released);
  const newer = local.read("work.11-22").replace("1798178400000", "1798178400009").replace("gram", "loss");
  const copying = migrated(local);
  local.write("work.11-22", newer);
  await copying;
  expect(local.read("work.11-22")).toBe(newer);
  await migrated(local);
  // Nor does an older copy overwrite a newer.
  const { savedWork } = await migrated(fakeTextStore(released));
  expect((await savedWork.read("work.11-22")).view.lens).toBe("loss");
});

test("a damaged entry is left as it is, and one from a newer version is kept and named", async () => {
  const local = fakeTextStore([
    ["work.1", '{"savedAt":1,"docu'],
    ["work.2", '{"savedAt":2,"document":{"version":2,"data":{}}}'],
  ]);
  const { savedWork } = await migrated(local);
  expect(local.keys()).toEqual(["work.1"]);
  await expect(savedWork.read("work.2")).rejects.toThrow("newer version");
});

test("an entry of the database, in its frozen form, opens", async () => {
  const database = openDatabase();
  await database.put(JSON.parse(readFileSync("e2e/fixtures/database-1.json", "utf8")));
  const { savedWork } = await migrated(fakeTextStore(), database);
  expect(await savedWork.read(await savedWork.latest("work"))).toEqual(documents[0][1]);
});
