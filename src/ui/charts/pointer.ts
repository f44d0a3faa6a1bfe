import type { MouseEvent } from "react";

/** Where a pointer is, in the pixels of the figure that it is over. */
export function pointerIn({ currentTarget, clientX, clientY }: MouseEvent<SVGElement>): [number, number] {
  const { left, top } = (currentTarget.ownerSVGElement ?? currentTarget).getBoundingClientRect();
  return [clientX - left, clientY - top];
}
