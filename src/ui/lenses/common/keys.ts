import type { KeyboardEvent } from "react";

/** Steps to the right and down. */
export const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** A handler that acts on the value of a listed key, and keeps that key from the page. */
export const onKeys =
  <Value>(values: Readonly<Record<string, Value>>, act: (value: Value) => void) =>
  (event: KeyboardEvent) => {
    if (!(event.key in values)) return;
    event.preventDefault();
    event.stopPropagation();
    act(values[event.key]);
  };
