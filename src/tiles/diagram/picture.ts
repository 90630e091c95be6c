// A user's own pictures of tiles: which part of a file each is, and drawing them.

import * as v from 'valibot';
import { argument, unlessMapIndex } from '../../core/arguments.ts';
import { InputError } from '../../core/errors.ts';
import { quote } from '../../core/phrases.ts';
import { channelsOf } from '../../drawing/palette.ts';
import { readPictureFile } from '../../drawing/picture-file.ts';
import { element, geometry, type Markup } from '../../drawing/svg.ts';
import { loosely, PATH } from '../arguments.ts';
import type { TileImage } from '../rules/tile-set.ts';
import { Canvas, hashOf, type Sprite, TILE } from './canvas.ts';

/** A picture file in memory, and which part of it shows a tile. */
export interface Picture extends Omit<TileImage, 'file'> {
  /** A `data:` URL. */
  readonly url: string;
  /** Of the whole file, in pixels. */
  readonly width: number;
  readonly height: number;
}

/** Takes the bytes of a PNG, JPEG or GIF, whatever its name says. A photograph is turned as its EXIF says. `file` names it in errors. */
export function readPicture(bytes: Uint8Array, file?: string): Picture {
  return readPictureFile(
    argument('bytes', BYTES, bytes),
    argument('file', v.nullish(PATH), unlessMapIndex(file)) ?? undefined,
  );
}

const BYTES = loosely(
  (bytes) => (bytes instanceof ArrayBuffer ? new Uint8Array(bytes) : bytes),
  v.instance(Uint8Array, "a picture file's bytes"),
);

type Crop = NonNullable<Picture['crop']>;

/** Where a rectangle of the picture as it is shown lies among its stored pixels. */
function storedCrop(crop: Crop, { width, mirror, turn = 0, height }: Picture): Crop {
  let [part, across, down] = turn % 180 ? [crop, height, width] : [crop, width, height];
  for (let left = turn; left > 0; left -= 90) {
    part = { x: part.y, y: across - part.x - part.width, width: part.height, height: part.width };
    [across, down] = [down, across];
  }
  return mirror ? { ...part, x: width - part.x - part.width } : part;
}

/** The part of a picture that a set names for a tile. Tiled pays no heed to EXIF, so nor does a tile `isFromTiled`. */
export function partOf(whole: Picture, tile: string, { file, ...part }: TileImage, isFromTiled = false): Picture {
  const { mirror: _mirror, turn: _turn, ...stored } = whole;
  const picture: Picture = isFromTiled ? stored : whole;
  const { width, height, turn = 0, mirror = false } = picture;
  const [across, down] = turn % 180 ? [height, width] : [width, height];
  const { crop } = part;
  if (crop && (crop.x + crop.width > across || crop.y + crop.height > down)) {
    throw new InputError(
      `Tile ${quote(tile)} lies outside this ${across}x${down} picture. Use the picture that the set was made with.`,
      { file },
    );
  }
  if (!turn && !mirror) return { ...picture, ...part };
  return {
    ...picture,
    ...part,
    crop: crop && storedCrop(crop, picture),
    mirror: mirror !== Boolean(part.mirror),
    turn: (((part.turn ?? 0) + (part.mirror ? 360 - turn : turn)) % 360) as Picture['turn'],
  };
}

export const cropOf = ({ crop, width, height }: Picture): Crop => crop ?? { x: 0, y: 0, width, height };

/** The files, without their extension, in which a tile's picture may be: `BA/RCr`, then `RCr`. */
export const pictureNames = (tile: string): string[] => [...new Set([tile, tile.slice(tile.lastIndexOf('/') + 1)])];

/** A filter that clears one exact colour: it finds the pixels whose three channels all match, and cuts them out. */
function colourKey(colour: string, id: string): Markup {
  const matches = channelsOf(colour).map((value, channel) => {
    const tableValues = Array.from({ length: 256 }, (_, level) => Number(level === value)).join(' ');
    return element(`feFunc${'RGB'[channel]}`, { type: 'discrete', tableValues });
  });
  return element(
    'filter',
    { id, x: 0, y: 0, width: 1, height: 1, 'color-interpolation-filters': 'sRGB' },
    element('feComponentTransfer', {}, matches),
    element('feColorMatrix', { values: `${'0 '.repeat(15)}1 1 1 0 -2` }),
    element('feComposite', { in: 'SourceGraphic', operator: 'out' }),
  );
}

// Browsers know only this word for it, and other renderers only the attribute's.
const CRISP_IN_BROWSERS = '@supports (image-rendering:pixelated){.bw-crisp{image-rendering:pixelated}}';

function fileSprite({ url, width, height, crop, transparent }: Picture): Sprite {
  const id = `image${hashOf(`${crop !== undefined} ${transparent} ${url}`).toString(36)}`;
  const key = `bw-${id}-key`;
  // Smoothing a sheet of tiles would bleed each one into the next.
  const crisp = crop && { 'image-rendering': 'optimizeSpeed', class: 'bw-crisp' };
  const draw = () => [
    ...(crop ? [element('style', {}, CRISP_IN_BROWSERS)] : []),
    ...(transparent ? [colourKey(transparent, key)] : []),
    element('image', { href: url, width, height, ...crisp, filter: transparent && `url(#${key})` }),
  ];
  return { id, draw };
}

/** Draws users' pictures, with each file held once however many tiles are cut from it. */
export function createPictureDrawer(): (picture: Picture, rotation: number) => Canvas {
  const sprites = new Map<string, Sprite>();
  return (picture, rotation) => {
    const sprite = sprites.get(picture.url) ?? fileSprite(picture);
    sprites.set(picture.url, sprite);
    const canvas = new Canvas();
    const { x, y, width, height } = cropOf(picture);
    const turned = geometry`translate(${TILE / 2} ${TILE / 2}) rotate(${rotation + (picture.turn ?? 0)})`;
    const fitted = `scale(${((picture.mirror ? -1 : 1) * TILE) / width} ${TILE / height})`;
    const transform = geometry`${turned} ${fitted} translate(${-x - width / 2} ${-y - height / 2})`;
    return canvas.add(element('use', { href: canvas.refer(sprite), transform }));
  };
}
