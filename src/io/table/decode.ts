import { Buffer } from "buffer";
import { analyse } from "chardet";
import iconv from "iconv-lite";

/**
 * chardet reads all that it is given some thirty times, so it gets a few kilobytes from where the bytes leave ASCII.
 * It gets them four times over, since it is sure of UTF-8 only at the fourth such character.
 */
function sampleOf(bytes: Uint8Array): Uint8Array {
  // Multiples of four, and no cut before a continuation byte, keep every character whole.
  const start = Math.max(0, bytes.findIndex((byte) => byte > 127) - 1024) & ~3;
  let end = start + 4096;
  while (bytes[end] >> 6 === 2 && end < start + 8192) end += 4;
  const excerpt = bytes.subarray(start, end);
  return Buffer.alloc(4 * excerpt.length, Buffer.from(excerpt));
}

export function decode(bytes: Uint8Array): string {
  const [{ name }] = analyse(sampleOf(bytes)).filter((match) => iconv.encodingExists(match.name));
  return iconv.decode(bytes, name);
}
