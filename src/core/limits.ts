import { InputError } from './errors.ts';

const MAX_FILE_BYTES = 256 * 2 ** 20;
export const MAX_PICTURE_SIDE = 16_384;

export function checkFileSize(bytes: number, file?: string): void {
  if (bytes > MAX_FILE_BYTES) {
    throw new InputError('The file is over the limit of 256 MB. Split it into smaller files.', { file });
  }
}

/** `cure` tells how to get a smaller picture, in the caller's terms. */
export function checkPictureSize(width: number, height: number, cure = 'Choose a smaller size.'): void {
  if (Math.max(width, height) > MAX_PICTURE_SIDE) {
    throw new InputError(`The picture would be ${width}x${height}; the limit is 16,384 pixels a side. ${cure}`);
  }
}

/** The cure for a picture of tiles that would be too large. */
export const smallerTiles = (largest: number): string =>
  `Use tiles of ${largest} pixels or less (--tile-size ${largest}).`;
