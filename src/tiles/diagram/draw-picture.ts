import { channelsOf } from '../../drawing/palette.ts';
import { element, geometry, type Markup } from '../../drawing/svg.ts';
import { Canvas, type Sprite, TILE } from './canvas.ts';
import { hashOf } from './hash.ts';
import { cropOf, type Picture } from './picture.ts';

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
