import type { CSSProperties, KeyboardEvent } from "react";
import type { Parameter } from "../../core/parameter.ts";
import { endGesture } from "../../state/history.ts";

interface TrackProps extends Pick<Parameter, "slider" | "logarithmic" | "integer"> {
  readonly label: string;
  readonly value: number;
  readonly valueText: string;
  readonly onChange: (value: number) => void;
}

const keyDirections: Record<string, number> = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

/** The native range input, on a linear or a logarithmic scale, landing on round values. */
export function Track({
  label,
  value,
  valueText,
  onChange,
  slider: [min, max],
  logarithmic,
  integer,
}: TrackProps) {
  const position = (at: number) => (logarithmic ? Math.log10(at) : at);
  const [start, end] = logarithmic
    ? [Math.floor(100 * position(min)) / 100, Math.ceil(100 * position(max)) / 100]
    : [min, max];
  const clamp = (at: number) => Math.min(max, Math.max(min, at));
  const round = (at: number) =>
    clamp(integer ? Math.round(Number(at.toPrecision(2))) : Number(at.toPrecision(2)));
  const fromPosition = (at: number) =>
    !logarithmic ? at : at >= end ? max : at <= start ? min : round(10 ** at);

  // A native step on a logarithmic scale often rounds back to the same value, and the key would do nothing.
  function stepByKey(event: KeyboardEvent): void {
    const direction = keyDirections[event.key];
    if (!logarithmic || !direction) return;
    event.preventDefault();
    const next = round(value * (max / min) ** (direction / 50));
    onChange(next === value && integer ? clamp(value + direction) : next);
  }

  return (
    <input
      type="range"
      className="track"
      aria-label={label}
      aria-valuetext={valueText}
      min={start}
      max={end}
      step={logarithmic ? 0.01 : integer ? 1 : 10 ** Math.round(Math.log10((max - min) / 100))}
      value={position(clamp(value))}
      style={
        {
          "--filled": `${end > start ? (100 * (position(clamp(value)) - start)) / (end - start) : 100}%`,
        } as CSSProperties
      }
      onChange={(event) => onChange(fromPosition(event.target.valueAsNumber))}
      onKeyDown={stepByKey}
      onPointerUp={endGesture}
      onPointerCancel={endGesture}
      onKeyUp={endGesture}
      onBlur={endGesture}
    />
  );
}
