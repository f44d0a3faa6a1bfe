import type { MouseEvent } from "react";
import type { Place } from "../../../core/geometry.ts";
import { pointerIn } from "../../charts/pointer.ts";
import { Region, type RegionProps } from "../../charts/shapes.tsx";
import { useActions, useWorkbench } from "../../context.ts";

interface RowTargetProps extends RegionProps {
  /** The rows that a pixel of the figure stands for. */
  readonly rowsAt: (pixel: Place) => number[];
  /** Left out, a click selects the first of them. */
  readonly onChoose?: (rows: number[]) => void;
}

/** A part of a figure in which pointing lights up points on the plane. */
export function RowTarget({ rowsAt, onChoose, ...region }: RowTargetProps) {
  const { hover, select } = useActions();
  const rows = (event: MouseEvent<SVGElement>) => rowsAt(pointerIn(event));
  return (
    <Region
      fill="transparent"
      onPointerMove={(event) => event.pointerType !== "touch" && hover(rows(event))}
      onPointerLeave={() => hover([])}
      onClick={(event) => (onChoose ? onChoose(rows(event)) : select(rows(event).at(0) ?? null))}
      {...region}
    />
  );
}

/** The selected row and those that are pointed at. */
export function useLitRows(): number[] {
  const hovered = useWorkbench((state) => state.hovered);
  const selected = useWorkbench((state) => state.view.selected);
  return [...new Set(selected === null ? hovered : [selected, ...hovered])];
}
