import { useState } from "react";
import { shallow } from "zustand/shallow";

/** An axis is never held at more than so many times the extent that its picture needs. */
const mostSlack = 8;

/**
 * The extent for an axis: the largest needed since `subject` last changed. An axis that shrank with its picture would
 * hide the shrinking.
 */
export function useHeldExtent(needed: number, subject: readonly unknown[]): number {
  const [held, hold] = useState({ subject, extent: needed });
  const holds = shallow(held.subject, subject) && !(needed > held.extent);
  if (!holds) hold({ subject, extent: needed });
  return holds ? Math.min(held.extent, mostSlack * needed) : needed;
}
