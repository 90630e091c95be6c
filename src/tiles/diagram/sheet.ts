import { checkPictureSize, MAX_PICTURE_SIDE } from '../../core/limits.ts';
import { counted } from '../../core/words.ts';
import { lettering } from '../../drawing/lettering.ts';
import { PALETTE } from '../../drawing/palette.ts';
import { geometry, svgDocument } from '../../drawing/svg.ts';
import type { TileSet, TileType } from '../rules/tile-set.ts';
import { box, fill, TILE } from './canvas.ts';
import { chooseTileSize, type DrawOptions, ownTileSize } from './options.ts';
import { Painter } from './painter.ts';
import { Symbols } from './symbols.ts';

const GAP = 24;
const COLUMN = TILE + GAP;
const ROW = TILE + 60;
/** Below this the names can't be read, so a set's own small pictures are enlarged. */
const LEAST_TILE_SIZE = 80;

function stockOf({ count, weight = 1 }: TileType): string {
  if (count !== undefined) return counted(count, 'tile');
  return weight === 1 ? 'unlimited' : `weight ${Number(weight.toPrecision(3))}`;
}

/** Draws each tile of a set, unrotated, above its name and count. */
export function toSheetSvg(set: TileSet, { tileSize, images }: Pick<DrawOptions, 'tileSize' | 'images'> = {}): string {
  const columns = Math.min(set.tiles.length, Math.ceil(Math.sqrt(set.tiles.length * 1.5)));
  const [width, height] = [GAP + columns * COLUMN, GAP + Math.ceil(set.tiles.length / columns) * ROW];
  const largest = Math.floor((MAX_PICTURE_SIDE * TILE) / Math.max(width, height));
  const readable = ownTileSize(set) * Math.ceil(LEAST_TILE_SIZE / ownTileSize(set));
  const scale = chooseTileSize({ width: 1, height: 1, set }, tileSize ?? Math.min(readable, largest)) / TILE;
  const frame = { width: Math.round(width * scale), height: Math.round(height * scale) };
  checkPictureSize(frame.width, frame.height, `Use --tile-size ${largest} or less.`);

  const painter = new Painter(set, images);
  const symbols = new Symbols();
  const entries = set.tiles.map((tile, index) => {
    const [x, y] = [GAP + (index % columns) * COLUMN, GAP + Math.floor(index / columns) * ROW];
    const line = { x: x + TILE / 2, maxWidth: TILE + GAP / 2 };
    return [
      fill(box(x + 2, y + 2.5, TILE, TILE), PALETTE.ink, 0.18),
      symbols.use(painter.tile(tile.name, 0), x, y),
      lettering(tile.name, { ...line, y: y + TILE + 17, size: 12, colour: PALETTE.ink, weight: 0.16 }),
      lettering(stockOf(tile), { ...line, y: y + TILE + 36, size: 9, colour: PALETTE.faintInk }),
    ];
  });
  const title = `${set.name ?? 'A tile set'}: ${counted(set.tiles.length, 'type')} of tile`;
  const paper = fill(box(-GAP, -GAP, width + 2 * GAP, height + 2 * GAP), PALETTE.paper);
  return svgDocument(
    { ...frame, viewBox: geometry`0 0 ${width} ${height}`, title },
    symbols.definitions(),
    paper,
    entries,
  );
}
