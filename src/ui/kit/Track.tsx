import type { CSSProperties, KeyboardEvent } from "react";
import type { Parameter } from "../../core/parameter.ts";
import { useScrollGuard } from "./use-scroll-guard.ts";

interface TrackProps extends Pick<Parameter, "slider" | "logarithmic" | "integer"> {
  readonly label: string;
  readonly value: number;
  readonly valueText: string;
  readonly onChange: (value: number) => void;
  /** The pointer or the key has let go. */
  readonly onEnd?: () => void;
}

const keyDirections: Record<string, number> = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

/** The native range input, on a linear or a logarithmic scale, landing on round values. */
export function Track({
  label,
  value,
  valueText,
  onChange,
  onEnd,
  slider: [min, max],
  logarithmic,
  integer,
}: TrackProps) {
  const guard = useScrollGuard(onChange);
  const position = (at: number) => (logarithmic ? Math.log10(at) : at);
  const [start, end] = logarithmic
    ? [Math.floor(100 * position(min)) / 100, Math.ceil(100 * position(max)) / 100]
    : [min, max];
  const step = logarithmic ? 0.01 : integer ? 1 : 10 ** Math.round(Math.log10((max - min) / 100));
  const clamp = (at: number) => Math.min(max, Math.max(min, at));
  const round = (at: number) =>
    clamp(integer ? Math.round(Number(at.toPrecision(2))) : Number(at.toPrecision(2)));
  const fromPosition = (at: number) =>
    !logarithmic ? at : at >= end ? max : at <= start ? min : round(10 ** at);

  // On release the input reports the notch nearest to the value once more, which would be a second entry to undo.
  function slideTo(at: number): void {
    if (Math.abs(at - position(value)) > step / 2) guard.change(fromPosition(at));
  }

  // A native step on a logarithmic scale often rounds back to the same value, and the key would do nothing.
  function stepByKey(event: KeyboardEvent): void {
    guard.end();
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
      step={step}
      value={position(clamp(value))}
      style={
        {
          "--filled": `${end > start ? (100 * (position(clamp(value)) - start)) / (end - start) : 100}%`,
        } as CSSProperties
      }
      onChange={({ target }) => slideTo(target.valueAsNumber)}
      onKeyDown={stepByKey}
      onPointerDown={guard.press}
      onPointerMove={guard.move}
      onPointerUp={() => {
        guard.release();
        onEnd?.();
      }}
      onPointerCancel={() => {
        guard.cancel();
        onEnd?.();
      }}
      onTouchEnd={guard.end}
      onTouchCancel={guard.end}
      onKeyUp={onEnd}
      onBlur={onEnd}
    />
  );
}
