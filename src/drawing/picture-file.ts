// A user's PNG, JPEG or GIF: what its header says, and how to draw it the right way up.
import { InputError } from '../core/errors.ts';
import { checkPictureSize } from '../core/limits.ts';
import type { Size } from '../core/size.ts';
import { jpegFrame, takeOrientation, viewOf } from './jpeg.ts';
import { element, geometry, type Markup } from './svg.ts';

/** A picture file in memory. */
export interface PictureFile {
  /** A `data:` URL. */
  readonly url: string;
  /** In pixels, before any turn. */
  readonly width: number;
  readonly height: number;
  /** Whether left and right change places. */
  readonly mirror?: boolean;
  /** Degrees clockwise, after any mirroring. */
  readonly turn?: 0 | 90 | 180 | 270;
}

const latin1 = (bytes: Uint8Array) => String.fromCharCode(...bytes);

function pngSize(view: DataView): Size | undefined {
  const END_CHUNK = 0x49454e44;
  for (let at = 8; at + 12 <= view.byteLength; at += 12 + view.getUint32(at)) {
    if (at > 24 && view.getUint32(at + 4) === END_CHUNK)
      return { width: view.getUint32(16), height: view.getUint32(20) };
  }
  return undefined;
}

const gifSize = (view: DataView): Size | undefined =>
  view.byteLength < 14 ? undefined : { width: view.getUint16(6, true), height: view.getUint16(8, true) };

const FORMATS = [
  { type: 'png', signature: '\x89PNG', sizeOf: (bytes: Uint8Array) => pngSize(viewOf(bytes)) },
  { type: 'jpeg', signature: '\xff\xd8\xff', sizeOf: jpegFrame },
  { type: 'gif', signature: 'GIF8', sizeOf: (bytes: Uint8Array) => gifSize(viewOf(bytes)) },
];

function toBase64(bytes: Uint8Array): string {
  const PIECE = 3 * 4096;
  const pieces = Array.from({ length: Math.ceil(bytes.length / PIECE) }, (_, index) =>
    btoa(latin1(bytes.subarray(index * PIECE, (index + 1) * PIECE))),
  );
  return pieces.join('');
}

export const damagedPicture = (file?: string): InputError =>
  new InputError('The picture is damaged or cut short. Save it again as a PNG or JPEG.', { file });

const formatOf = (bytes: Uint8Array) =>
  FORMATS.find(({ signature }) => latin1(bytes.subarray(0, 4)).startsWith(signature));

export const isPictureFile = (bytes: Uint8Array): boolean => formatOf(bytes) !== undefined;

/** `file` names it in errors. */
export function readPictureFile(bytes: Uint8Array, file?: string): PictureFile {
  const format = formatOf(bytes);
  if (!format) throw new InputError('This is not a PNG, JPEG or GIF picture. Save it as one of those.', { file });
  const size = format.sizeOf(bytes);
  if (!size?.width || !size.height) throw damagedPicture(file);
  checkPictureSize(size.width, size.height, `Make ${file ?? 'it'} smaller.`);
  const { bytes: stored, ...orientation } = format.type === 'jpeg' ? takeOrientation(bytes) : { bytes };
  const url = `data:image/${format.type};base64,${toBase64(stored)}`;
  return { url, width: size.width, height: size.height, ...orientation };
}

/** The picture as it is meant to be seen, at a unit a pixel from 0,0, and its size that way up. */
export function uprightPicture({ url, width, height, mirror, turn = 0 }: PictureFile): Size & { markup: Markup } {
  const [across, down] = turn % 180 ? [height, width] : [width, height];
  const turned = geometry`translate(${across / 2} ${down / 2}) rotate(${turn}) scale(${mirror ? -1 : 1} 1)`;
  const transform = (mirror || turn > 0) && geometry`${turned} translate(${-width / 2} ${-height / 2})`;
  return { width: across, height: down, markup: element('image', { href: url, width, height, transform }) };
}
