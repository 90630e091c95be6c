/** The colours that the games' pictures share, so that they look like one family. */
export const PALETTE = {
  paper: '#faf5ea',
  ink: '#2b2622',
  faintInk: '#756a5e',
  maple: '#f0dcb4',
  walnut: '#5d4030',
  terracotta: '#c2502e',
  gold: '#e9b13c',
  moss: '#4f7d4a',
  river: '#3579a8',
  fault: '#d61f3c',
} as const;

/** The red, green and blue of `#rrggbb`. */
export const channelsOf = (colour: string): number[] =>
  [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

export const colourDistance = (first: readonly number[], second: readonly number[]): number =>
  Math.hypot(...first.map((value, channel) => value - second[channel]));

/** Makes one exact colour clear, among pixels of four bytes. */
export function clearColour(pixels: Uint8Array | Uint8ClampedArray, colour: string): void {
  const [red, green, blue] = channelsOf(colour);
  for (let at = 0; at < pixels.length; at += 4) {
    if (pixels[at] === red && pixels[at + 1] === green && pixels[at + 2] === blue) pixels.fill(0, at, at + 4);
  }
}
