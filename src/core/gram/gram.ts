import type { FeatureMap, KernelRow } from "../kernels/definition.ts";
import { rowOf, type Kernel } from "../kernels/index.ts";
import { simdOf, simdStore } from "./simd.ts";
import { featuresOf, kernelCost, type Places } from "./sums.ts";
import type { Work } from "./work.ts";

/** The numbers that one cache may hold: 40 MB. */
const cacheSize = 5e6;
/** A column stays valid until this many others have been asked for. */
const shelter = 16;

export function sameKernel(a: Kernel, b: Kernel): boolean {
  return (
    a.definition === b.definition && Object.keys(a.values).every((name) => a.values[name] === b.values[name])
  );
}

/** The indices at which two sets of places differ; null when there are more than a few, or their sizes differ. */
export function movedBetween(a: Places, b: Places): number[] | null {
  if (a.x1.length !== b.x1.length) return null;
  const moved = [];
  for (let i = 0; i < a.x1.length; i++) {
    if ((a.x1[i] !== b.x1[i] || a.x2[i] !== b.x2[i]) && moved.push(i) > 8) return null;
  }
  return moved;
}

/** The Gram matrix Kᵢⱼ + shift. Columns are computed on demand, and those in use are kept in a bounded cache. */
export class Gram {
  readonly n: number;
  readonly kernel: Kernel;
  readonly places: Places;
  /** 1 for a penalised offset, else 0. */
  readonly shift: number;
  readonly diagonal: Float64Array;
  /** √Kᵢᵢ, the length of each point in feature space. */
  readonly lengths: Float64Array;
  /** The largest Kᵢᵢ, or 1 if all are 0. */
  readonly scale: number;
  readonly features: FeatureMap | null;
  readonly row: KernelRow;
  private readonly capacity: number;
  /** The cached columns, end to end. */
  store: Float64Array = new Float64Array();
  /** The columns came from an earlier solve, so more solves are likely to want them. */
  inherited = false;
  /** Where each point's column begins in the store, or −1. */
  private starts: Int32Array;
  /** The points whose columns are held, in the order of the store. */
  private held: number[] = [];
  private readonly lastUsed: Float64Array;
  private uses = shelter;
  private hand = 0;

  constructor(kernel: Kernel, places: Places, shift: number) {
    const n = places.x1.length;
    this.n = n;
    this.kernel = kernel;
    this.places = places;
    this.shift = shift;
    this.row = rowOf(kernel);
    this.features = featuresOf(kernel, places);
    this.capacity = Math.max(2 * shelter, Math.floor(cacheSize / n));
    this.starts = new Int32Array(n).fill(-1);
    this.lastUsed = new Float64Array(n);
    this.diagonal = new Float64Array(n);
    this.lengths = new Float64Array(n);
    this.scale = this.fillDiagonal() || 1;
  }

  private fillDiagonal(): number {
    const { kernel, places, shift, diagonal, lengths } = this;
    if (kernel.definition.decays) {
      const peak = kernel.at(0, 0, 0, 0) + shift;
      diagonal.fill(peak);
      lengths.fill(Math.sqrt(peak));
      return peak;
    }
    let largest = 0;
    for (let i = 0; i < this.n; i++) {
      diagonal[i] = kernel.at(places.x1[i], places.x2[i], places.x1[i], places.x2[i]) + shift;
      lengths[i] = Math.sqrt(Math.abs(diagonal[i]));
      largest = Math.max(largest, diagonal[i]);
    }
    return largest;
  }

  /** Takes over another matrix's columns if at most a few points have moved, and mends their entries. */
  inherit(other: Gram, work: Work): void {
    const moved = movedBetween(other.places, this.places);
    if (!moved || other.shift !== this.shift || !sameKernel(other.kernel, this.kernel)) return;
    [this.store, other.store] = [other.store, this.store];
    [this.starts, other.starts] = [other.starts, this.starts];
    [this.held, other.held] = [other.held, this.held];
    this.inherited = true;
    for (const i of moved) {
      const fresh = this.columnAt(this.places.x1[i], this.places.x2[i], this.column(i, work));
      for (const j of this.held) this.store[this.starts[j] + i] = fresh[j];
    }
  }

  /** Moves the cache to where columns add fastest. Setting that up pays only if thousands will be added. */
  prepareForSums(): void {
    if (simdOf(this.store)) return;
    const store = simdStore(this.n, Math.min(this.n, this.capacity));
    store?.set(this.store);
    this.store = store ?? this.store;
  }

  holds(j: number): boolean {
    return this.starts[j] >= 0;
  }

  get full(): boolean {
    return this.held.length >= this.capacity;
  }

  /** The column that a point at this place would have. */
  columnAt(x1: number, x2: number, into: Float64Array = new Float64Array(this.n)): Float64Array {
    this.row(x1, x2, 1, this.places.x1, this.places.x2, into.fill(this.shift));
    return into;
  }

  /** Where column j begins in the store. */
  locate(j: number, work: Work): number {
    this.lastUsed[j] = ++this.uses;
    if (this.starts[j] < 0) this.compute(j, work);
    return this.starts[j];
  }

  column(j: number, work: Work): Float64Array {
    const start = this.locate(j, work);
    return this.store.subarray(start, start + this.n);
  }

  private compute(j: number, work: Work): void {
    const { n, places } = this;
    const slot = this.full ? this.evict() : this.extend();
    this.held[slot] = j;
    this.starts[j] = slot * n;
    this.columnAt(places.x1[j], places.x2[j], this.store.subarray(slot * n, (slot + 1) * n));
    work.spent += kernelCost * n;
  }

  private extend(): number {
    const { n, store } = this;
    const slot = this.held.length;
    if (slot * n === store.length) {
      this.store = new Float64Array(n * Math.min(n, this.capacity, Math.max(128, 4 * slot)));
      this.store.set(store);
    }
    return slot;
  }

  /** Goes round the cache to the next column that has been idle for a while. */
  private evict(): number {
    const { held, lastUsed } = this;
    do this.hand = (this.hand + 1) % held.length;
    while (this.uses - lastUsed[held[this.hand]] < held.length / 2);
    this.starts[held[this.hand]] = -1;
    return this.hand;
  }
}
