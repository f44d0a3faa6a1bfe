import code from "./add-eight.json" with { type: "json" };

// Every engine has these, but TypeScript lists them with the DOM, which the library is built without.
declare const atob: (base64: string) => string;
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (pages: { initial: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: { addEight: (...values: number[]) => void } };
};

export interface Simd {
  /** A target that lies beside the columns. Any other is copied here and back for each sum. */
  readonly nearby: Float64Array;
  /** Adds eight weighted columns of the store to the target. */
  addEight(target: Float64Array, weights: Float64Array, starts: Int32Array): void;
}

const pageBytes = 65_536;
const simdOfStore = new WeakMap<Float64Array, Simd>();
let compiled: object | undefined;
let refused = false;

/**
 * Room for columns of n numbers, in memory where WebAssembly can add them two entries at a time. Null where the engine
 * has no SIMD, a content security policy forbids it, or memory is short; plain arrays then give the same bits.
 */
export function simdStore(n: number, columns: number): Float64Array | null {
  if (refused) return null;
  let memory, exports;
  try {
    compiled ??= new WebAssembly.Module(Uint8Array.from(atob(code), (letter) => letter.charCodeAt(0)));
    // The target comes first. An odd n needs a spare number after it, and another after the last column.
    memory = new WebAssembly.Memory({ initial: Math.ceil((8 * (n * (columns + 1) + 2)) / pageBytes) });
    ({ exports } = new WebAssembly.Instance(compiled, { gram: { memory } }));
  } catch {
    // An engine collects all its garbage before it refuses memory, so asking again would be slow.
    refused = true;
    return null;
  }
  const { addEight } = exports;
  const first = 8 * (n + (n % 2));
  const nearby = new Float64Array(memory.buffer, 0, n);
  const store = new Float64Array(memory.buffer, first, n * columns);
  simdOfStore.set(store, {
    nearby,
    addEight(target, w, starts) {
      const at = (k: number) => first + 8 * starts[k];
      if (target !== nearby) nearby.set(target);
      // prettier-ignore
      addEight(
        first, at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7),
        w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7],
      );
      if (target !== nearby) target.set(nearby);
    },
  });
  return store;
}

export const simdOf = (store: Float64Array): Simd | undefined => simdOfStore.get(store);
