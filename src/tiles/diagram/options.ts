import { InputError, type Warning } from '../../core/errors.ts';
import { checkPictureSize, MAX_PICTURE_SIDE, smallerTiles } from '../../core/limits.ts';
import type { Layout, Point } from '../rules/layout.ts';
import type { Picture } from './picture.ts';

const DEFAULT_TILE_SIZE = 120;

/** How to draw a layout. */
export interface DrawOptions {
  /** A tile's side in pixels, or an isometric cell's width. By default that of the set's own pictures, else 120. */
  tileSize?: number;
  /** Cells to mark in red, such as the faults that `check` finds. */
  faults?: readonly { readonly rule?: string; readonly cells: readonly Point[] }[];
  /** Outlines each tile, which helps in laying a real map from the picture. */
  grid?: boolean;
  /** Pictures by tile name. A tile that has none gets the built-in art. */
  images?: ReadonlyMap<string, Picture>;
  /** Told of what can't be shown, such as letters in names and labels. */
  onWarning?(warning: Warning): void;
}

export const ownTileSize = ({ tileSize }: Layout['set']): number => tileSize ?? DEFAULT_TILE_SIZE;

/** The tile size to draw with. It refuses one that makes too large a picture, so call it before any long work. */
export function chooseTileSize(
  { width, height, set }: Pick<Layout, 'width' | 'height' | 'set'>,
  tileSize = ownTileSize(set),
): number {
  if (!Number.isInteger(tileSize) || tileSize < 1) {
    throw new InputError(`The tile size must be a whole number of pixels, such as 120, not ${tileSize}.`);
  }
  const largest = Math.floor(MAX_PICTURE_SIDE / Math.max(width, height));
  checkPictureSize(width * tileSize, height * tileSize, smallerTiles(largest));
  return tileSize;
}
