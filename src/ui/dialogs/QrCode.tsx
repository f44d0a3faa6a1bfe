import { useMemo } from "react";
import { encode } from "uqr";

/** Characters: what the largest code holds, and what a phone still reads from the back of a hall. */
export const qrLengths = { most: 2900, hall: 500 };

/** Black on white in both themes, with the quiet zone that scanners need. */
export function QrCode({ text }: { readonly text: string }) {
  const { size, path } = useMemo(() => {
    const code = encode(text, { border: 4 });
    return {
      size: code.size,
      path: code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x},${y}h1v1h-1z` : ""))).join(""),
    };
  }, [text]);
  return (
    <svg
      className="qr-code"
      role="img"
      aria-label="QR code of the link"
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}
