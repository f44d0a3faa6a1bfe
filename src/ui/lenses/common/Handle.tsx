import { useRef, type PointerEvent, type ReactNode } from "react";
import { usePlot } from "../../charts/Plot.tsx";
import { Text } from "../../charts/text.tsx";
import { pixelOf, usePlane, type Pixel } from "../../plane/geometry.ts";
import { arrows, onKeys } from "./keys.ts";
import "./handle.css";

interface HandleProps {
  readonly label: string;
  readonly at: Pixel;
  readonly onMove: (to: Pixel) => void;
  /** Left out, an arrow key moves the handle by a fiftieth of the plane. */
  readonly onArrow?: (direction: Pixel) => void;
  readonly className?: string;
  /** Drawn around (0, 0). */
  readonly children: ReactNode;
}

/** Something on the plane that the pointer drags and the arrow keys move. */
export function Handle({ label, at, onMove, onArrow, className = "", children }: HandleProps) {
  const { width, height } = usePlane();
  const grip = useRef<Pixel | null>(null);
  const moveTo = (left: number, top: number) =>
    onMove({ left: Math.min(width, Math.max(0, left)), top: Math.min(height, Math.max(0, top)) });

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    const { left, top } = pixelOf(event);
    grip.current = { left: at.left - left, top: at.top - top };
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function follow(event: PointerEvent): void {
    if (!grip.current) return;
    const { left, top } = pixelOf(event);
    moveTo(left + grip.current.left, top + grip.current.top);
  }

  const step = onKeys(arrows, ([left, top]) =>
    onArrow ? onArrow({ left, top }) : moveTo(at.left + (left * width) / 50, at.top + (top * height) / 50),
  );

  return (
    <g
      className={`handle lens-handle ${className}`}
      transform={`translate(${at.left},${at.top})`}
      role="button"
      tabIndex={0}
      aria-label={`${label}: drag it, or use the arrow keys`}
      onPointerDown={press}
      onPointerMove={follow}
      onLostPointerCapture={() => (grip.current = null)}
      onKeyDown={step}
    >
      {children}
    </g>
  );
}

/** A lettered disc, for a handle or for its counterpart in a figure. */
export function Knob({ x = 0, y = 0, children }: { x?: number; y?: number; children: string }) {
  const { em } = usePlot();
  return (
    <g transform={`translate(${x},${y})`} className="lens-knob">
      <circle className="lens-reach" r={14} />
      <circle className="lens-disc" r={0.82 * em} />
      <Text textAnchor="middle">{children}</Text>
    </g>
  );
}
