import type { Point } from "../../core/geometry.ts";

/** Keys that stay with a point as rows come and go, so that what is being typed in a row stays with it too. */
export class RowKeys {
  private readonly keys = new WeakMap<Point, number>();
  private count = 0;

  of(point: Point): number {
    const key = this.keys.get(point) ?? this.count++;
    this.keys.set(point, key);
    return key;
  }

  /** An edited point is a new object, and takes over the key of the one that it replaces. */
  follow(before: readonly Point[], after: readonly Point[]): void {
    if (after.length < before.length) return;
    before.forEach((point, row) => point === after[row] || this.keys.set(after[row], this.of(point)));
  }
}
