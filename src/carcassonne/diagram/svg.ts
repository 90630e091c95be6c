// The table as an SVG document: the tiles in our art, the meeples on them, and the scores above.
import * as v from 'valibot';
import { optionsOf, whole } from '../../core/arguments.ts';
import type { Warning } from '../../core/errors.ts';
import { checkPictureSize } from '../../core/limits.ts';
import { counted } from '../../core/phrases.ts';
import { lettering, warnOfMissingLetters } from '../../drawing/lettering.ts';
import { PALETTE } from '../../drawing/palette.ts';
import { geometry, type Markup, svgDocument } from '../../drawing/svg.ts';
import { box, fill, stroke, TILE } from '../../tiles/diagram/canvas.ts';
import { GRASS } from '../../tiles/diagram/landscape/colours.ts';
import type { Layer, Scene } from '../../tiles/diagram/painter.ts';
import { Symbols } from '../../tiles/diagram/svg.ts';
import type { Placement } from '../../tiles/index.ts';
import { type GameInput, gameArgument } from '../arguments.ts';
import { describeScores } from '../notation/report.ts';
import { type Cell, type LaidTile, Table } from '../rules/features.ts';
import { gameAfter } from '../rules/game.ts';
import { isOver, meeplesInHand } from '../rules/position.ts';
import { drawMeeple } from './meeple.ts';
import { basePainter, intoPeriod, meeplePoint } from './spots.ts';
import { type Bounds, boundsOf, type View, viewOfGame } from './view.ts';

/** How to draw a game. */
export interface SvgOptions {
  /** The table after this many turns; 0 is the start. By default all. */
  turn?: number;
  /** A tile's side in pixels. By default 120. */
  tileSize?: number;
  /** Outlines each tile. */
  grid?: boolean;
  /** Told of letters in a name that can't be drawn. */
  onWarning?(warning: Warning): void;
}

export const SVG_OPTIONS = { turn: whole(0), tileSize: whole(1), grid: v.boolean() };

const MARGIN = TILE / 4;
const SCORE_HEIGHT = TILE / 2;
const LEAST_SEAT_WIDTH = 1.5 * TILE;
const MOST_SEAT_WIDTH = 2.25 * TILE;
const MEEPLE_SCALE = 1.05;

/** The layers of each cell of the table, by its own coordinates. A tile keeps its look as the table grows. */
export function sceneOfTable(tiles: readonly LaidTile[], grid = false): Scene {
  const bounds = boundsOf(tiles);
  const [left, top] = [bounds.x - intoPeriod(bounds.x), bounds.y - intoPeriod(bounds.y)];
  const width = bounds.x + bounds.width - left;
  const cells = Array.from({ length: bounds.y + bounds.height - top }, () =>
    new Array<Placement | null>(width).fill(null),
  );
  for (const { tile, rotation, x, y } of tiles) cells[y - top][x - left] = { tile, rotation };
  const scene = basePainter().scene({ cells, width }, [], grid);
  return (x, y) => (cells[y - top]?.[x - left] ? scene(x - left, y - top) : []);
}

/** The whole picture of some tiles, in the art's units, with the start tile's corner at the origin. */
export function pageOf(tiles: readonly LaidTile[], players: number): Bounds {
  const { x, y, width, height } = boundsOf(tiles);
  const inner = Math.max(width * TILE, players * LEAST_SEAT_WIDTH);
  return {
    x: (x + width / 2) * TILE - inner / 2 - MARGIN,
    y: y * TILE - SCORE_HEIGHT - MARGIN,
    width: inner + 2 * MARGIN,
    height: height * TILE + SCORE_HEIGHT + 2 * MARGIN,
  };
}

export const scoreArea = (page: Bounds): Bounds => ({ ...page, height: SCORE_HEIGHT + MARGIN / 2 });

/** A cell, with whatever may reach over its sides. */
export const cellArea = ({ x, y }: Cell): Bounds => ({
  x: x * TILE - MARGIN,
  y: y * TILE - MARGIN,
  width: TILE + 2 * MARGIN,
  height: TILE + 2 * MARGIN,
});

const overlap = (one: Bounds, other: Bounds) =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

function drawScores({ position, seats, points }: View, page: Bounds): Markup[] {
  const width = Math.min(MOST_SEAT_WIDTH, (page.width - 2 * MARGIN) / seats.length);
  const y = page.y + MARGIN + 12;
  return seats.flatMap(({ name }, index) => {
    const x = page.x + page.width / 2 + (index - seats.length / 2) * width;
    const line = { x: x + 56, anchor: 'start', maxWidth: width - 66 } as const;
    const supply = isOver(position) ? 0 : meeplesInHand(position, index + 1);
    const total = String(points[index]);
    return [
      drawMeeple(index + 1, { x: x + 26, y, scale: 1.25 }),
      lettering(name, { ...line, y: y - 14, size: 12, colour: PALETTE.faintInk }),
      lettering(total, { ...line, y: y + 10, size: 20, colour: PALETTE.ink, weight: 0.17 }),
      ...Array.from({ length: supply }, (_, held) =>
        drawMeeple(index + 1, { x: x + 68 + 17 * total.length + held * 9, y: y + 14, scale: 0.34 }),
      ),
    ];
  });
}

function markLast({ position: { tiles } }: View): Markup[] {
  const { x, y } = tiles[tiles.length - 1];
  const frame = box(x * TILE + 2, y * TILE + 2, TILE - 4, TILE - 4);
  return tiles.length > 1 ? [stroke(frame, PALETTE.ink, 7), stroke(frame, '#fff', 4)] : [];
}

const filled = new Map<Layer, Layer>();

/**
 * The PNG renderer aborts on a clipped group whose content lies well outside the picture. So a part of a page has only
 * the tiles that reach into it, and each of their layers, such as a corner's towers, gets an unseen square.
 */
function fillingItsCell(layer: Layer): Layer {
  const draw = () => layer.draw().add(fill(box(0, 0, TILE, TILE), PALETTE.paper, 0.001));
  if (!filled.has(layer)) filled.set(layer, { key: layer.key, draw });
  return filled.get(layer) as Layer;
}

export interface Framing {
  page: Bounds;
  /** The part of the page to draw. */
  area?: Bounds;
  tileSize: number;
  grid?: boolean;
}

export function drawView(view: View, { page, area = page, tileSize, grid }: Framing): string {
  const { position, seats, points } = view;
  const [width, height] = [area.width, area.height].map((length) =>
    Math.max(1, Math.round((length * tileSize) / TILE)),
  );
  checkPictureSize(width, height, 'Use smaller tiles (--tile-size).');
  const isShown = (cell: Cell) => overlap(cellArea(cell), area);
  const [scene, table, symbols] = [sceneOfTable(position.tiles, grid), new Table(position), new Symbols()];
  const shown = position.tiles.filter(isShown);
  const ground = (right: number, down: number) =>
    shown.map(({ x, y }) => box(x * TILE + right, y * TILE + down, TILE, TILE)).join('');
  const inside = shown.filter(({ x, y }) => overlap({ x: x * TILE, y: y * TILE, width: TILE, height: TILE }, area));
  const tiles = inside.map(({ x, y }) =>
    scene(x, y).map((layer) => symbols.use(area === page ? layer : fillingItsCell(layer), x * TILE, y * TILE)),
  );
  const meeples = position.meeples.filter(isShown).map(({ player, spot, ...cell }) => {
    const point = meeplePoint(table.at(cell) as LaidTile, spot);
    return drawMeeple(player, { ...point, isFarmer: spot.startsWith('field'), scale: MEEPLE_SCALE });
  });
  const title = `Carcassonne with ${counted(position.tiles.length, 'tile')} laid: ${describeScores(points, seats)}`;
  return svgDocument(
    { width, height, viewBox: geometry`${area.x} ${area.y} ${area.width} ${area.height}`, title },
    symbols.definitions(),
    fill(box(area.x - TILE, area.y - TILE, area.width + 2 * TILE, area.height + 2 * TILE), PALETTE.paper),
    shown.length > 0 && [fill(ground(3, 4), PALETTE.ink, 0.2), fill(ground(0, 0), GRASS.plain)],
    tiles,
    markLast(view),
    meeples,
    overlap(scoreArea(page), area) && drawScores(view, page),
  );
}

/** Draws the table with its meeples and the scores, as an SVG document that needs no other file. */
export function toSvg(game: GameInput, options?: SvgOptions): string {
  const { turn, tileSize = TILE, grid, onWarning } = optionsOf(options, SVG_OPTIONS);
  const view = viewOfGame(gameAfter(gameArgument(game), turn));
  warnOfMissingLetters(
    view.seats.map(({ name }) => name),
    onWarning,
  );
  return drawView(view, { page: pageOf(view.position.tiles, view.seats.length), tileSize, grid });
}
