/** Equality of plain data. What two values share is not looked into, so an edited scene is quick to compare. */
export function sameValue(a: unknown, b: unknown): boolean {
  if (a === b || Object.is(a, b)) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  if (Array.isArray(a) || ArrayBuffer.isView(a)) {
    const [first, second] = [a, b] as (readonly unknown[])[];
    return first.length === second.length && first.every((item, i) => sameValue(item, second[i]));
  }
  const [first, second] = [a, b] as Record<string, unknown>[];
  return Object.keys({ ...a, ...b }).every((key) => sameValue(first[key], second[key]));
}
