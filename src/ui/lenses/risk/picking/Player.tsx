import { Pause, Play, StepBack, StepForward } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { countOf } from "../../../../core/format.ts";
import { useOption } from "../../../context.ts";
import { Button } from "../../../kit/Button.tsx";
import { Track } from "../../../kit/Track.tsx";
import { riskOptions } from "../options.ts";

/** Milliseconds: a whole replay, and the least and the most that one round stays. */
const pace = { whole: 12_000, least: 150, most: 1000 };

interface PlayerProps {
  readonly picks: number;
  /** Null while the picking goes on. */
  readonly total: number | null;
  /** The plane shows this round. */
  readonly drawn: boolean;
}

/** Replays the picks. */
export function Player({ picks, total, drawn }: PlayerProps) {
  const [, setPicks] = useOption(riskOptions.picks);
  const [playing, setPlaying] = useState(false);
  const last = total ?? 0;
  if (playing && picks >= last) setPlaying(false);

  // The end is kept as "the end", so that it is still the end for the next scene.
  const show = (count: number) => setPicks(count >= last ? riskOptions.picks.initial : count);
  const seek = (count: number) => {
    setPlaying(false);
    show(count);
  };
  const advance = useEffectEvent(show);
  useEffect(() => {
    if (!playing || !drawn) return undefined;
    const stride = Math.ceil((last * pace.least) / pace.whole);
    const timer = setTimeout(
      () => advance(picks + stride),
      Math.min(pace.most, (stride * pace.whole) / last),
    );
    return () => clearTimeout(timer);
  }, [playing, drawn, picks, last]);

  return (
    <div className="picking-player" role="group" aria-label="Replay of the picks">
      <Button
        icon={StepBack}
        label="Previous pick"
        disabled={!total || picks === 0}
        onClick={() => seek(picks - 1)}
      />
      <Button
        kind="primary"
        icon={playing ? Pause : Play}
        disabled={!total}
        onClick={() => {
          if (picks >= last) setPicks(0);
          setPlaying(!playing);
        }}
      >
        {playing ? "Pause" : "Play"}
      </Button>
      <Button icon={StepForward} label="Next pick" disabled={picks >= last} onClick={() => seek(picks + 1)} />
      {last > 0 && (
        <Track
          label="Points picked"
          slider={[0, last]}
          integer
          value={picks}
          valueText={countOf(picks, "point")}
          onChange={seek}
        />
      )}
    </div>
  );
}
