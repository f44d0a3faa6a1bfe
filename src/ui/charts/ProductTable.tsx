import { scaleLinear } from "d3";
import { formatCount, formatNumber } from "../../core/format.ts";
import type { Label } from "../../core/geometry.ts";
import { classNameOf, PointMark } from "./marks.tsx";
import { formatFactor } from "./number-text.ts";
import { usePlot } from "./Plot.tsx";
import { Rule } from "./shapes.tsx";
import { Text } from "./text.tsx";

interface ProductRow {
  readonly name: string;
  readonly left: number;
  readonly right: number;
  /** For a row that stands for a point. */
  readonly label?: Label;
  readonly lit?: boolean;
}

interface ProductTableProps {
  /** In pixels. Left out, the figure's. */
  readonly width?: number;
  readonly height?: number;
  readonly headings: readonly [name: string, left: string, right: string];
  /** The first rows, or all of them. */
  readonly rows: readonly ProductRow[];
  /** The number and the sum of all products, listed or not. */
  readonly count: number;
  readonly total: number;
  readonly totalName: string;
  readonly onHover?: (position: number | null) => void;
  readonly onChoose?: (position: number) => void;
}

/** A sum of products worked row by row, with a bar for each. Rows that do not fit are gathered in one. */
export function ProductTable(props: ProductTableProps) {
  const figure = usePlot();
  const { em } = figure;
  const { width = figure.width, height = figure.height } = props;
  const { headings, rows, count, total, totalName, onHover, onChoose } = props;
  const room = Math.max(2, Math.floor(height / (1.45 * em)) - 2);
  const listed = rows.slice(0, count > room ? room - 1 : room);
  const others = count - listed.length;
  const products = listed.map(({ left, right }) => left * right);
  const rest = products.reduce((sum, product) => sum - product, total);
  const lines = listed.length + Number(others > 0);
  const step = Math.min(2.1 * em, height / (lines + 2));
  const unit = Math.min(width / 26, 1.25 * em);
  const [leftEnd, rightEnd, productEnd] = [9.4 * unit, 15.2 * unit, 21 * unit];
  const values = [0, ...products, others > 0 ? rest : 0, total];
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const barAt = scaleLinear([least, most > least ? most : 1], [productEnd + 0.7 * em, width]);
  const cell = (x: number, text: string, className?: string) => (
    <Text x={x} textAnchor="end" className={className}>
      {text}
    </Text>
  );
  const outcome = (value: number, text = formatFactor(value)) => (
    <>
      {cell(productEnd, text)}
      <rect
        className={classNameOf(value > 0 ? 1 : -1)}
        fill="currentColor"
        x={barAt(Math.min(0, value))}
        y={-0.34 * em}
        width={Math.abs(barAt(value) - barAt(0))}
        height={0.68 * em}
        rx={1.5}
      />
    </>
  );
  const line = (position: number) => `translate(0,${(position + 0.5) * step})`;
  return (
    <g onPointerLeave={() => onHover?.(null)}>
      <g transform={line(0)} className="axis">
        <Text>{headings[0]}</Text>
        {cell(leftEnd, headings[1])}
        {cell(rightEnd, headings[2])}
        {cell(productEnd, "product")}
      </g>
      <Rule className="grid" y={step} to={width} />
      <Rule className="grid" x={barAt(0)} from={step} to={(lines + 2) * step} />
      {listed.map(({ name, left, right, label, lit }, k) => (
        <g
          key={name}
          transform={line(k + 1)}
          onPointerEnter={() => onHover?.(k)}
          onClick={() => onChoose?.(k)}
        >
          <rect
            y={-step / 2}
            width={width}
            height={step}
            rx={4}
            fill="currentColor"
            opacity={lit ? 0.09 : 0}
          />
          {label && <PointMark x={0.55 * em} y={0} label={label} radius={0.33 * em} />}
          <Text x={label ? 1.3 * em : 0}>{name}</Text>
          {cell(leftEnd, formatFactor(left))}
          {cell(leftEnd + 1.2 * unit, "×", "axis")}
          {cell(rightEnd, formatFactor(right))}
          {cell(rightEnd + 1.2 * unit, "=", "axis")}
          {outcome(products[k])}
        </g>
      ))}
      {others > 0 && (
        <g transform={line(lines)}>
          <Text className="axis">and {formatCount(others)} more</Text>
          {outcome(rest)}
        </g>
      )}
      <Rule className="curve thin" y={(lines + 1) * step} to={width} />
      <g transform={line(lines + 1)} fontWeight={650} data-testid="sum-of-products">
        <Text>{totalName}</Text>
        {outcome(total, formatNumber(total, 4))}
      </g>
    </g>
  );
}
