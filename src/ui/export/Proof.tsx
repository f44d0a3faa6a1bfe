import { useEffect, useRef, useState } from "react";
import type { Picture } from "./files.ts";
import { canvasOf } from "./png.ts";

const title = "What will be saved";

function Redrawn({ picture }: { readonly picture: Picture }) {
  const ref = useRef<HTMLCanvasElement>(null);
  const [width, height] = [picture.width, picture.height].map((side) => Math.round(side * devicePixelRatio));
  useEffect(() => {
    let wanted = true;
    canvasOf(picture, [width, height]).then(
      (drawn) => wanted && ref.current?.getContext("2d")?.drawImage(drawn, 0, 0),
      // Saving the PNG fails in the same way, and says why.
      () => {},
    );
    return () => void (wanted = false);
  }, [picture, width, height]);
  return <canvas ref={ref} role="img" aria-label={title} width={width} height={height} />;
}

/** The preview: the SVG itself or, on a host that forbids it as an image, what the PNG will show. */
export function Proof({ picture }: { readonly picture: Picture }) {
  const ref = useRef<HTMLImageElement>(null);
  const [refused, setRefused] = useState(false);
  useEffect(() => {
    const url = URL.createObjectURL(picture.svg);
    ref.current?.setAttribute("src", url);
    return () => URL.revokeObjectURL(url);
  }, [picture]);
  return refused ? (
    <Redrawn picture={picture} />
  ) : (
    <img ref={ref} alt={title} onError={() => setRefused(true)} />
  );
}
