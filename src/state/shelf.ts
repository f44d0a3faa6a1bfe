import * as v from "valibot";
import { readDocument, writeDocument, type Shared } from "../io/document.ts";
import { storage } from "./storage.ts";

export type Kind = "work" | "deck";

export interface Entry {
  /** The storage key, such as `work.mjk3x2a1`. */
  readonly id: string;
  readonly savedAt: number;
  /** Throws if the entry is damaged or from a newer version. */
  readonly read: () => Shared;
}

/** Of each kind. Past it, the oldest entry makes room. */
export const shelfLength = 100;

const entrySchema = v.object({ savedAt: v.number(), document: v.unknown() });

/** What storage refused to take, so that it can still be had back until the page closes. */
const unsaved = new Map<string, string>();

export function readEntry(id: string): Entry | null {
  const text = unsaved.get(id) ?? storage.read(id);
  if (text === null) return null;
  try {
    const { savedAt, document } = v.parse(entrySchema, JSON.parse(text));
    return { id, savedAt, read: () => readDocument(document) };
  } catch {
    return null;
  }
}

const idsOf = (kind: Kind) =>
  [...new Set([...storage.keys(), ...unsaved.keys()])].filter((id) => id.startsWith(`${kind}.`));

/** Newest first. */
export function listEntries(kind: Kind): Entry[] {
  return idsOf(kind)
    .flatMap((id) => readEntry(id) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);
}

export function removeEntry(id: string): void {
  unsaved.delete(id);
  storage.remove(id);
}

/** The entry that this tab is writing to. Starting afresh leaves the old entry on the shelf as earlier work. */
export class Slot {
  id: string;
  private savedAt: number | null = null;
  private readonly kind: Kind;

  constructor(kind: Kind) {
    this.kind = kind;
    this.id = this.newId();
  }

  startAfresh(): void {
    this.id = this.newId();
    this.savedAt = null;
  }

  resume({ id, savedAt }: Entry): void {
    this.id = id;
    this.savedAt = savedAt;
  }

  /** Whether it reached storage. */
  save(shared: Shared): boolean {
    // If another tab has written here since, its work stays and this tab's goes beside it.
    const stored = unsaved.get(this.id) ?? storage.read(this.id);
    if (stored !== null && !stored.startsWith(this.opening())) this.startAfresh();
    if (this.savedAt === null && idsOf(this.kind).length >= shelfLength) {
      for (const { id } of listEntries(this.kind).slice(shelfLength - 1)) removeEntry(id);
    }
    this.savedAt = Date.now();
    const text = `${this.opening()}"document":${writeDocument(shared)}}`;
    const written = storage.write(this.id, text);
    if (written) unsaved.delete(this.id);
    else unsaved.set(this.id, text);
    return written;
  }

  private opening(): string {
    return `{"savedAt":${this.savedAt},`;
  }

  private newId(): string {
    return `${this.kind}.${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
  }
}
