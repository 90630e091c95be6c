// What the segments before a JPEG's pixels say: its size, its kind, and which way up its camera was held.
import type { PictureFile } from './picture-file.ts';

export type Orientation = Pick<PictureFile, 'mirror' | 'turn'>;

/** EXIF's orientations 1 to 8. */
const ORIENTATIONS: Orientation[] = [
  {},
  { mirror: true },
  { turn: 180 },
  { mirror: true, turn: 180 },
  { mirror: true, turn: 270 },
  { turn: 90 },
  { mirror: true, turn: 90 },
  { turn: 270 },
];

const [APP1, COMMENT, START_OF_SCAN, FILL] = [0xe1, 0xfe, 0xda, 0xff];
const PLAIN_FRAMES = [0xc0, 0xc1, 0xc2];
const RARE_FRAMES = [0xc3, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf];
const EXIF = 0x45786966;
const ORIENTATION_TAG = 0x0112;

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

function* segmentsOf(bytes: Uint8Array): Generator<{ at: number; marker: number; body: DataView }> {
  for (let at = 2; at + 4 <= bytes.length && bytes[at] === FILL && bytes[at + 1] !== START_OF_SCAN; ) {
    const marker = bytes[at + 1];
    const end = marker === FILL ? at + 1 : at + 2 + viewOf(bytes).getUint16(at + 2);
    yield { at, marker, body: viewOf(bytes.subarray(at + 4, end)) };
    at = end;
  }
}

/** `rarity` names a kind that not every renderer draws. */
export function jpegFrame(bytes: Uint8Array): { width: number; height: number; rarity?: string } | undefined {
  for (const { marker, body } of segmentsOf(bytes)) {
    if (![...PLAIN_FRAMES, ...RARE_FRAMES].includes(marker) || body.byteLength < 6) continue;
    const rarity = [
      body.getUint8(5) === 4 && 'CMYK colours',
      body.getUint8(0) !== 8 && `${body.getUint8(0)} bits a colour`,
      RARE_FRAMES.includes(marker) && 'arithmetic or lossless coding',
    ].find(Boolean);
    return { width: body.getUint16(3), height: body.getUint16(1), rarity: rarity || undefined };
  }
  return undefined;
}

/** After `Exif` and two zeros comes a TIFF header, and where that says, a directory of entries of 12 bytes. */
function orientationIn(body: DataView): Orientation | undefined {
  const TIFF = 6;
  if (body.byteLength < TIFF + 8 || body.getUint32(0) !== EXIF) return undefined;
  const isLittleEndian = body.getUint8(TIFF) === 0x49;
  const short = (at: number) => (at + 2 <= body.byteLength ? body.getUint16(at, isLittleEndian) : 0);
  const directory = TIFF + body.getUint32(TIFF + 4, isLittleEndian);
  for (let entry = 0; entry < short(directory); entry++) {
    const at = directory + 2 + 12 * entry;
    if (short(at) === ORIENTATION_TAG) return ORIENTATIONS[short(at + 8) - 1];
  }
  return undefined;
}

/**
 * Browsers obey a JPEG's orientation and other renderers don't. So the copy has its EXIF segment marked as a comment,
 * which none obeys, and the drawing does the turning. Reading the copy gives the same again.
 */
export function takeOrientation(bytes: Uint8Array): Orientation & { bytes: Uint8Array } {
  for (const { at, marker, body } of segmentsOf(bytes)) {
    const orientation = marker === APP1 || marker === COMMENT ? orientationIn(body) : undefined;
    if (orientation?.mirror || orientation?.turn) return { ...orientation, bytes: bytes.with(at + 1, COMMENT) };
  }
  return { bytes };
}
