// A wooden tray of maple tiles. A tile takes its colour when it is home, so the picture fills in as it is solved.
import { LIMIT } from '../../core/arguments.ts';
import { InputError, type Warning } from '../../core/errors.ts';
import { checkPictureSize } from '../../core/limits.ts';
import type { Size } from '../../core/size.ts';
import { lettering } from '../../drawing/lettering.ts';
import { PALETTE } from '../../drawing/palette.ts';
import type { PictureFile } from '../../drawing/picture-file.ts';
import { element, geometry, type Markup, svgDocument } from '../../drawing/svg.ts';
import { FLAG, imageArgument, LATER, problemAndOptions, TILE } from '../arguments.ts';
import { type Goal, goalPosition } from '../rules/goal.ts';
import { BLANK, formatBoard, formatSize, formatTile, type Position } from '../rules/position.ts';
import { CELL, createFaces, FACE, type Faces, type Pieces } from './faces.ts';

export { CELL };

/** How a board is drawn. */
export interface SvgOptions {
  /** Tiles that are where this goal wants them are coloured. By default `blank-last`. */
  goal?: Goal;
  /** The side of a cell, in pixels. By default 120, and less on large boards. */
  tileSize?: number;
  /** A tile to ring, such as a hint. */
  highlight?: number;
  /** A picture for the tiles: the bytes of a PNG, JPEG or GIF, or what `readPicture` makes of them. */
  image?: Uint8Array | PictureFile;
  /** With `image`, puts each tile's number in its corner. */
  numbers?: boolean;
  /** Told of an unknown option, and of a `highlight` that names no tile. */
  onWarning?(warning: Warning): void;
}

export interface TileLook {
  goal: Position;
  /** Where it stands. */
  cell: number;
  highlighted?: boolean;
  faces?: Faces;
}

/** The options once they are checked. */
export type Look = Omit<SvgOptions, 'image'> & { image?: PictureFile | Pieces };

const RIM = 20;
const MARGIN = RIM + 4;
const GAP = 3;
const THICKNESS = 6;
const HOME_COLOURS = ['#b53a31', '#cc5f27', '#cf8c1c', '#5c9140', '#22857c', '#33619f'];

function blend(from: string, to: string, share: number): string {
  const channel = (colour: string, at: number) => Number.parseInt(colour.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => Math.round(channel(from, at) * (1 - share) + channel(to, at) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

const lighter = (colour: string, share: number) => blend(colour, '#fffaf0', share);
const darker = (colour: string, share: number) => blend(colour, '#24130a', share);

/** Each of ten thousand tiles may ask. */
const highestTiles = new WeakMap<Position, number>();

function highestIn(goal: Position): number {
  const highest = highestTiles.get(goal) ?? Math.max(2, ...goal.tiles);
  highestTiles.set(goal, highest);
  return highest;
}

/** Colours run with the numbers, so they show the goal's order whatever its shape. */
export function homeColour(tile: number, goal: Position): string {
  const along = ((tile - 1) / (highestIn(goal) - 1)) * (HOME_COLOURS.length - 1);
  const stop = Math.min(Math.floor(along), HOME_COLOURS.length - 2);
  return blend(HOME_COLOURS[stop], HOME_COLOURS[stop + 1], along - stop);
}

const slab = (x: number, y: number, width: number, height: number, rx: number, fill: string) =>
  element('rect', { x, y, width, height, rx, fill });

export const boardExtent = ({ width, height }: Size): Size => ({
  width: width * CELL + 2 * MARGIN,
  height: height * CELL + 2 * MARGIN,
});

export const cellOrigin = ({ width }: Size, cell: number): { x: number; y: number } => ({
  x: MARGIN + (cell % width) * CELL,
  y: MARGIN + Math.floor(cell / width) * CELL,
});

/** The empty tray, lit from above. */
export function drawFrame(size: Size): Markup {
  const { width, height } = boardExtent(size);
  const wood = PALETTE.walnut;
  const [wellWidth, wellHeight] = [width - 2 * RIM, height - 2 * RIM];
  const inlay = { x: RIM / 2, y: RIM / 2, width: width - RIM, height: height - RIM - 1, rx: 22, fill: 'none' };
  return element(
    'g',
    {},
    slab(0, 0, width, height, 30, darker(wood, 0.45)),
    slab(0, 0, width, height - 4, 30, lighter(wood, 0.22)),
    slab(0, 2, width, height - 6, 30, wood),
    element('rect', { ...inlay, stroke: blend(wood, PALETTE.gold, 0.55), 'stroke-width': 1.2 }),
    slab(RIM, RIM + 1.5, wellWidth, wellHeight, 15, lighter(wood, 0.18)),
    slab(RIM, RIM, wellWidth, wellHeight, 15, darker(wood, 0.92)),
    slab(RIM + 2, RIM + 7, wellWidth - 4, wellHeight - 8, 14, darker(wood, 0.62)),
  );
}

function drawPictureTile(tile: number, { cell, highlighted }: TileLook, faces: Faces): Markup {
  const edge = { ...FACE, fill: 'none', stroke: darker(PALETTE.walnut, 0.8), 'stroke-opacity': 0.45 };
  const ring = { x: 7, y: 7, width: CELL - 14, height: CELL - 14, rx: 5, fill: 'none' };
  const width = 11 + 10 * String(tile).length;
  return element(
    'g',
    {},
    faces.draw(tile, cell),
    element('rect', edge),
    highlighted && [
      element('rect', { ...ring, stroke: PALETTE.paper, 'stroke-width': 7 }),
      element('rect', { ...ring, stroke: PALETTE.terracotta, 'stroke-width': 4 }),
    ],
    faces.hasNumbers && [
      element('rect', { x: 5, y: 5, width, height: 21, rx: 6, fill: darker(PALETTE.walnut, 0.7), opacity: 0.8 }),
      lettering(String(tile), { x: 5 + width / 2, y: 15.5, size: 12, weight: 0.16, colour: PALETTE.paper }),
    ],
  );
}

/** A tile, in the cell whose corner is at 0,0. */
export function drawTile(tile: number, look: TileLook): Markup {
  const { goal, cell, highlighted, faces } = look;
  if (faces && tile > BLANK) return drawPictureTile(tile, look, faces);
  const home = tile > BLANK && goal.tiles[cell] === tile;
  const face = home ? homeColour(tile, goal) : PALETTE.maple;
  const side = CELL - 2 * GAP;
  const top = side - THICKNESS;
  const digits = String(Math.max(goal.tiles.length - 1, highestIn(goal), tile)).length;
  const numeral = { x: CELL / 2, y: GAP + top / 2 + 1, size: [40, 34, 27, 21][digits - 1], weight: 0.16 };
  const ring = { x: GAP + 6, y: GAP + 7, width: side - 12, height: top - 13, rx: 8, fill: 'none', 'stroke-width': 4 };
  return element(
    'g',
    {},
    slab(GAP, GAP + THICKNESS, side, top, 12, home ? darker(face, 0.38) : '#bd9862'),
    slab(GAP, GAP, side, top, 12, lighter(face, home ? 0.35 : 0.8)),
    slab(GAP, GAP + 2, side, top - 2, 12, face),
    highlighted && element('rect', { ...ring, stroke: home ? PALETTE.paper : PALETTE.terracotta }),
    lettering(formatTile(tile), { ...numeral, colour: home ? PALETTE.paper : darker(PALETTE.walnut, 0.35) }),
  );
}

export function placed(markup: Markup, { x, y }: { x: number; y: number }): Markup {
  return element('g', { transform: geometry`translate(${x} ${y})` }, markup);
}

export function drawTiles(position: Position, goal: Position, faces?: Faces, highlight?: number): Markup[] {
  return position.tiles.flatMap((tile, cell) => {
    const look = { goal, cell, faces, highlighted: tile === highlight };
    return tile === BLANK ? [] : placed(drawTile(tile, look), cellOrigin(position, cell));
  });
}

/** The picture's size in pixels, refused if it is over the limit. */
export function pictureSize(size: Size, tileSize: number): Size {
  if (!(tileSize >= 1)) throw new InputError(`The tile size must be 1 pixel or more, not ${tileSize}.`);
  const extent = boardExtent(size);
  const [width, height] = [extent.width, extent.height].map((units) => Math.round((units * tileSize) / CELL));
  checkPictureSize(width, height, 'Choose a smaller tile size.');
  return { width, height };
}

export const defaultTileSize = ({ width, height }: Size): number =>
  Math.max(32, Math.min(120, Math.floor(1200 / Math.max(width, height))));

/** Draws a board as an SVG document that needs no font. */
export function toSvg(position: Position, options?: SvgOptions): string {
  const known = problemAndOptions(position, options, { tileSize: LIMIT, highlight: TILE, image: LATER, numbers: FLAG });
  const { image } = known.options;
  return drawBoard(known.position, { ...known.options, image: image === undefined ? image : imageArgument(image) });
}

/** It trusts its arguments, and can draw a goal too. */
export function drawBoard(position: Position, options: Look): string {
  const { highlight, image } = options;
  if (highlight !== undefined && (highlight === BLANK || !position.tiles.includes(highlight))) {
    options.onWarning?.({ message: `There is no tile ${highlight} to highlight.` });
  }
  const goal = goalPosition(options.goal, position);
  const pixels = pictureSize(position, options.tileSize ?? defaultTileSize(position));
  const { width, height } = boardExtent(position);
  const faces = image && createFaces(image, position, goal, options);
  const tiles = drawTiles(position, goal, faces, highlight);
  const title = `${formatSize(position)} sliding puzzle${tiles.length < 100 ? `: ${formatBoard(position)}` : ''}`;
  return svgDocument(
    { ...pixels, viewBox: `0 0 ${width} ${height}`, title },
    faces?.definitions,
    drawFrame(position),
    tiles,
  );
}
