// The board in a terminal's cells, with a tile part of the way through its slide if need be.
import { styled } from '../../../drawing/terminal.ts';
import { homeColour } from '../../../sliding/diagram/svg.ts';
import type { Position } from '../../../sliding/index.ts';
import { BLANK, blankCell, highestTile } from '../../../sliding/rules/position.ts';
import { slideLength } from '../../../sliding/rules/slide.ts';
import { hasTrueColour } from '../../common/output.ts';

export interface Scene {
  position: Position;
  goal: Position;
  hintCell: number | null;
  /** The board before, and how far its tiles have come from there. */
  motion?: { before: Position; share: number };
}

/** A tile's size in characters. */
export interface TileShape {
  columns: number;
  rows: number;
}

type Paint = (text: string) => string;

const MAPLE = '#f0dcb4';
const HINT = '#e9b13c';
const INK = '#3a2618';
const PAPER = '#fffaf0';
const plain: Paint = (text) => text;

/** The largest tiles with which a board and its frame fit, if any do. */
export function fitTiles(position: Position, room: TileShape): TileShape | undefined {
  const { width, height } = position;
  const digits = String(highestTile(position)).length;
  return [
    { columns: digits + 5, rows: 3 },
    { columns: digits + 3, rows: 3 },
    { columns: digits + 2, rows: 1 },
  ].find(({ columns, rows }) => width * columns + 3 <= room.columns && height * rows + 2 <= room.rows);
}

const painter =
  (ink: string, ground?: string): Paint =>
  (text) =>
    styled(text, { ink, ground, bold: ground !== undefined, trueColour: hasTrueColour() });

/** A tile's rows, each with its paint. A column is left free after it. */
function faceOf(cell: number, isHome: boolean, scene: Scene, shape: TileShape, coloured: boolean): [string, Paint][] {
  const tile = scene.position.tiles[cell];
  const isHinted = cell === scene.hintCell;
  const width = shape.columns - 1;
  const centred = (room: number) => `${tile}`.padStart(Math.ceil((room + `${tile}`.length) / 2)).padEnd(room);
  if (coloured) {
    const ground = isHinted ? HINT : isHome ? homeColour(tile, scene.goal) : MAPLE;
    const middle: [string, Paint] = [centred(width), painter(isHome && !isHinted ? PAPER : INK, ground)];
    return shape.rows === 1
      ? [middle]
      : [['▄'.repeat(width), painter(ground)], middle, ['▀'.repeat(width), painter(ground)]];
  }
  if (shape.rows === 1) return [[`${isHinted ? '*' : ''}${tile}`.padStart(width), plain]];
  const [top, side, bottom] = isHinted ? ['╔═╗', '║', '╚═╝'] : ['╭─╮', '│', '╰─╯'];
  const rule = ([left, middle, right]: string) => left + middle.repeat(width - 2) + right;
  return [rule(top), side + centred(width - 2) + side, rule(bottom)].map((row) => [row, plain]);
}

export function drawScene(scene: Scene, shape: TileShape, coloured: boolean): string[] {
  const { position, goal, motion: { before, share } = { before: position, share: 1 } } = scene;
  const { width, height, tiles } = position;
  const inner = width * shape.columns + 1;
  const canvas = Array.from({ length: height * shape.rows }, () => new Array<string>(inner).fill(' '));
  const [vacated, blank] = [before, position].map(blankCell);
  const step = (blank - vacated) / slideLength(width, blank - vacated);
  // Equal tiles may change places and leave a cell as it was, so the blank's path tells which have moved.
  const hasMoved = (cell: number) =>
    (cell - vacated) % step === 0 && (cell - vacated) * step >= 0 && (blank - cell) * step > 0;
  tiles.forEach((tile, cell) => {
    if (tile === BLANK) return;
    const from = hasMoved(cell) ? cell + step : cell;
    const between = (start: number, end: number, size: number) => Math.round((start + (end - start) * share) * size);
    const left = 1 + between(from % width, cell % width, shape.columns);
    const top = between(Math.floor(from / width), Math.floor(cell / width), shape.rows);
    const isHome = goal.tiles[share < 1 ? from : cell] === tile;
    faceOf(cell, isHome, scene, shape, coloured).forEach(([text, paint], row) => {
      canvas[top + row].fill('', left, left + text.length)[left] = paint(text);
    });
  });
  const rule = '─'.repeat(inner);
  return [`╭${rule}╮`, ...canvas.map((row) => `│${row.join('')}│`), `╰${rule}╯`];
}
