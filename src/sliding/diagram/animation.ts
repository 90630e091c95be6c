// The frames of tiles sliding, each as an SVG document of just the part of the picture that changes.
import type { Box } from '../../drawing/geometry.ts';
import type { Still } from '../../drawing/gif.ts';
import { PALETTE } from '../../drawing/palette.ts';
import { element, geometry, type Markup, svgDocument } from '../../drawing/svg.ts';
import { goalPosition } from '../rules/goal.ts';
import type { Position } from '../rules/position.ts';
import { MutablePosition } from '../rules/slide.ts';
import { createFaces } from './faces.ts';
import {
  CELL,
  cellOrigin,
  defaultTileSize,
  drawFrame,
  drawTile,
  drawTiles,
  type Look,
  pictureSize,
  placed,
  type SvgOptions,
} from './svg.ts';

/** How an animation is drawn. */
export type AnimationOptions = Pick<SvgOptions, 'goal' | 'tileSize' | 'image' | 'numbers'>;

const OPENING_MS = 1000;
const CLOSING_MS = 2500;
const FRAME_MS = 30;

/** Long solutions go faster. Each number is how far the tile has come in a frame. */
function paceOf(moves: number): { shares: number[]; restMs: number } {
  if (moves <= 100) return { shares: [0.12, 0.4, 0.7, 0.92, 1], restMs: 200 };
  return moves <= 500 ? { shares: [0.3, 0.75, 1], restMs: 60 } : { shares: [1], restMs: 40 };
}

/** The slides must be legal, and of one tile each. */
export function animate(position: Position, slides: readonly number[], options: Look) {
  const goal = goalPosition(options.goal, position);
  const { tileSize = defaultTileSize(position) } = options;
  const whole = { x: 0, y: 0, ...pictureSize(position, tileSize) };
  const scale = tileSize / CELL;
  const frame = drawFrame(position);
  const faces = options.image && createFaces(options.image, position, goal, options);
  const { shares, restMs } = paceOf(slides.length);

  function draw({ x, y, width, height }: Box, content: Markup[]): string {
    const paper = element('rect', { x, y, width, height, fill: PALETTE.paper });
    const board = element('g', { transform: `scale(${scale})` }, frame, content);
    return svgDocument(
      { width, height, viewBox: geometry`${x} ${y} ${width} ${height}`, title: 'Frame' },
      faces?.definitions,
      paper,
      board,
    );
  }

  function areaOf(one: number, other: number): Box {
    const [first, last] = [Math.min(one, other), Math.max(one, other)].map((cell) => cellOrigin(position, cell));
    const [x, y, right, bottom] = [first.x, first.y, last.x + CELL, last.y + CELL].map((at) => Math.round(at * scale));
    return { x, y, width: right - x, height: bottom - y };
  }

  function* changes(): Generator<Still> {
    const board = new MutablePosition(position);
    for (const [index, slide] of slides.entries()) {
      const [to, from] = [board.blank, board.blank + slide];
      const tile = board.slide(slide).tiles[to];
      const [start, end, area] = [cellOrigin(position, from), cellOrigin(position, to), areaOf(from, to)];
      for (const share of shares) {
        const at = { x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share };
        const look = { goal, faces, cell: share < 0.5 ? from : to };
        const ms = share < 1 ? FRAME_MS : index + 1 < slides.length ? restMs : CLOSING_MS;
        yield { area, draw: (part) => draw(part, [placed(drawTile(tile, look), at)]), ms };
      }
    }
  }

  const opening = drawTiles(position, goal, faces);
  const first: Still = { area: whole, draw: (part) => draw(part, opening), ms: OPENING_MS };
  return { first, changes: changes() };
}
