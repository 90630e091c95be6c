// The table as text. A tile is three lines high. In colour, a character is two dots, one above the other; without it,
// `#` is city, `.` field, `[M]` a monastery and `*` a coat of arms. A meeple is its colour's letter, and a farmer is small.
import * as v from 'valibot';
import { optionsOf, whole } from '../../core/arguments.ts';
import { InputError, type Warning } from '../../core/errors.ts';
import { counted } from '../../core/phrases.ts';
import { printable } from '../../core/text.ts';
import { RESET, type Style, startStyle } from '../../drawing/terminal.ts';
import { distinctTurns, SIDES } from '../../tiles/rules/sides.ts';
import { type GameInput, gameArgument, LAID_TILE } from '../arguments.ts';
import { letterOf } from '../notation/choice.ts';
import { cellName, describeSize } from '../notation/report.ts';
import type { LaidTile } from '../rules/features.ts';
import { gameAfter, tileInHand } from '../rules/game.ts';
import {
  freeSpots,
  isOver,
  meeplesInHand,
  type Opening,
  openingsFor,
  type Position,
  TILES_IN_THE_SET,
  tableWith,
  whyIllegal,
} from '../rules/position.ts';
import { ROTATIONS, type Segment, type Spot, segmentAt, segmentsOf, sideOf, typeOf } from '../rules/segments.ts';
import { MEEPLE_COLOURS } from './meeple.ts';
import { boundsOf, type View, viewOfGame } from './view.ts';

/** How to write a game as text. */
export interface TextOptions {
  /** The table after this many turns; 0 is the start. By default all. */
  turn?: number;
  /** Uses a terminal's colours. */
  colour?: boolean;
  /** How many characters wide the table may be. By default 80. */
  columns?: number;
  /** Shows the tile in hand, and numbers the places where it fits, as `PlayGame` does. */
  choices?: boolean;
  /** Shows the tile in hand in this place, and numbers the spots for a meeple instead. */
  pending?: LaidTile | null;
  onWarning?(warning: Warning): void;
}

/** A character, and what stands for it without colour. */
interface Glyph {
  readonly plain: string;
  readonly shown?: string;
  readonly style?: Style;
}

/** Numbers in a terminal's palette of 256. Grass has two shades, so that neighbouring tiles can be told apart. */
const GRASS = [107, 71];
const [CITY, FRESH_GRASS, FRESH_CITY, ROAD, ROOF, ARMS] = [179, 156, 222, 231, 124, 20];
const CHOICE: Style = { ink: 16, ground: 159, bold: true };
const FAINT: Style = { faint: true };

const HEIGHT = 3;
const WIDTHS = [7, 5, 3];
const RULER_WIDTH = 4;
/** By a bit for each side that a road reaches, from the north. */
const JUNCTIONS = ' ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋';

const written = (text: string, style?: Style): Glyph[] => [...text].map((plain) => ({ plain, style }));
const centred = (text: string, width: number) => text.padStart((width + text.length) >> 1).padEnd(width);
const sidesOf = ({ halves }: Segment) => [...new Set(halves.map(sideOf))];

/** `x` and `y` run from −1 to 1 across the tile. */
function isInCity(sides: readonly number[], x: number, y: number): boolean {
  const out = (side: number) => [-y, x, y, -x][side];
  const isInArch = (side: number, slack: number) => out(side) > Math.max(0.45, Math.abs(out((side + 1) & 3)) + slack);
  if (sides.length === 1) return isInArch(sides[0], 0.09);
  if (sides.length === 2 && (sides[0] ^ sides[1]) !== 2) return out(sides[0]) + out(sides[1]) > 0.2;
  return !SIDES.some((side) => !sides.includes(side) && isInArch(side, -0.09));
}

/** The column and row at which a segment's meeple is written. */
function placeOf(segment: Segment, width: number): [number, number] {
  const [middle, last, inset] = [width >> 1, width - 1, Number(width > 3)];
  const [half] = segment.halves;
  if (segment.kind === 'monastery') return [middle, 1];
  if (segment.kind !== 'field') return [[middle, last, middle, 0][sideOf(half)], [0, 1, 2, 1][sideOf(half)]];
  return [[inset, last - inset, last, last, last - inset, inset, 0, 0][half], [0, 0, 0, 2, 2, 2, 2, 0][half]];
}

/** The sides that a road reaches in the character at a column, from the tile's middle, and a row. */
function roadsAt(roads: readonly number[], column: number, row: number): readonly number[] {
  if (column === 0 && row === 1) return roads;
  const side = [row === 0 && column === 0, row === 1 && column > 0, row === 2 && column === 0, row === 1].indexOf(true);
  return roads.includes(side) ? [side, side ^ 2] : [];
}

function roadGlyph(sides: readonly number[], ground: number): Glyph {
  if (sides.length > 2) return { plain: 'o', shown: '■', style: { ink: ROOF, ground } };
  const shown = JUNCTIONS[sides.reduce((bits, side) => bits | (1 << side), 0)];
  return { plain: { '┃': '|', '━': '-' }[shown] ?? '+', shown, style: { ink: ROAD, ground } };
}

function drawTile(laid: LaidTile, width: number, isFresh = false): Glyph[][] {
  const shade = (laid.x + laid.y) & 1;
  const [grass, city] = isFresh ? [FRESH_GRASS, FRESH_CITY] : [GRASS[shade], CITY];
  const segments = segmentsOf(laid);
  const cities = segments.filter(({ kind }) => kind === 'city').map(sidesOf);
  const roads = segments.filter(({ kind }) => kind === 'road').flatMap(sidesOf);
  const middle = width >> 1;
  const glyphAt = (column: number, row: number): Glyph => {
    const [upper, lower] = [-1, 1].map((half) =>
      cities.some((sides) => isInCity(sides, (2 * column) / width, (2 * (row - 1)) / HEIGHT + half / 6)),
    );
    const reached = roadsAt(roads, column, row);
    if (reached.length > 0 && !(upper && lower)) return roadGlyph(reached, grass);
    const isCorner = row !== 1 && Math.abs(column) === middle;
    const isCity = isCorner ? upper && lower : upper || lower;
    const style = { ink: upper ? city : grass, ground: lower ? city : grass };
    return { plain: isCity ? '#' : '.', shown: upper === lower ? ' ' : '▀', style };
  };
  const rows = [0, 1, 2].map((row) => Array.from({ length: width }, (_, column) => glyphAt(column - middle, row)));
  for (const segment of segments) {
    if (segment.kind === 'monastery') {
      // Its walls still show when a meeple stands in it.
      const house = written(width > 3 ? '[M]' : 'M', { ink: ROAD, ground: ROOF, bold: true });
      rows[1].splice(middle - (house.length >> 1), house.length, ...house);
    }
    if (!segment.hasArms) continue;
    const [column, row] = placeOf({ ...segment, halves: segment.halves.slice(-1) }, width);
    rows[row][column] = { plain: '*', shown: '◆', style: { ink: ARMS, ground: city } };
  }
  return rows;
}

function meepleGlyph(player: number, spot?: Spot): Glyph {
  const { letter, fill, ink } = MEEPLE_COLOURS[player - 1];
  return { plain: spot?.startsWith('field') ? letter.toLowerCase() : letter, style: { ink, ground: fill, bold: true } };
}

function drawOpening({ rotations }: Opening, number: number, width: number): Glyph[][] {
  const letters = rotations.map(letterOf).join('');
  const label = `${number}${letters}`;
  const lines = label.length < width ? ['', label, ''] : ['', String(number), letters.length < width ? letters : 'a-d'];
  return lines.map((line) =>
    [...centred(line, width)].map((plain) => ({ plain, style: plain === ' ' ? undefined : CHOICE })),
  );
}

function drawTable(position: Position, columns: number, openings: readonly Opening[], pending?: LaidTile): Glyph[][] {
  const tiles = pending ? [...position.tiles, pending] : position.tiles;
  const bounds = boundsOf([...tiles, ...openings]);
  const width = WIDTHS.find((each) => RULER_WIDTH + each * bounds.width <= columns) ?? 3;
  const drawn = new Map(openings.map((opening, index) => [cellName(opening), drawOpening(opening, index + 1, width)]));
  for (const laid of tiles) {
    const rows = drawTile(laid, width, laid === tiles.at(-1) && tiles.length > 1);
    const put = (spot: Spot, glyph: Glyph) => {
      const [column, row] = placeOf(segmentsOf(laid)[segmentAt(laid, spot)], width);
      rows[row][column] = glyph;
    };
    for (const { x, y, spot, player } of position.meeples)
      if (x === laid.x && y === laid.y) put(spot, meepleGlyph(player, spot));
    const spots = laid === pending ? freeSpots(position, laid) : [];
    for (const [index, spot] of spots.entries()) put(spot, { plain: String(index + 1), style: CHOICE });
    drawn.set(cellName(laid), rows);
  }
  const across = Array.from({ length: bounds.width }, (_, index) => bounds.x + index);
  const ruler = written(' '.repeat(RULER_WIDTH) + across.map((x) => centred(String(x), width)).join(''), FAINT);
  const lines = Array.from({ length: bounds.height * HEIGHT }, (_, line) => {
    const [y, row] = [bounds.y + Math.floor(line / HEIGHT), line % HEIGHT];
    const label = written(`${row === 1 ? y : ''} `.padStart(RULER_WIDTH), FAINT);
    return [...label, ...across.flatMap((x) => drawn.get(cellName({ x, y }))?.[row] ?? written(' '.repeat(width)))];
  });
  return [ruler, ...lines, ...(bounds.height > 6 ? [ruler] : [])];
}

function drawScores({ position, seats, points }: View): Glyph[][] {
  const names = seats.map(({ name }) => printable(name));
  const width = Math.max(...names.map(({ length }) => length));
  const isOn = !isOver(position);
  return names.map((name, index) => [
    ...written(isOn && position.player === index + 1 ? '> ' : '  '),
    meepleGlyph(index + 1),
    ...written(` ${name.padEnd(width)} ${String(points[index]).padStart(3)}`, { bold: true }),
    ...written(isOn ? `  ${counted(meeplesInHand(position, index + 1), 'meeple')} in hand` : '', FAINT),
  ]);
}

function drawHand(position: Position, tile: string): Glyph[][] {
  const [width] = WIDTHS;
  const rotations = ROTATIONS.slice(0, distinctTurns(typeOf(tile)));
  const faces = rotations.map((rotation) => drawTile({ tile, rotation, x: 0, y: 0 }, width));
  const deck = TILES_IN_THE_SET - position.tiles.length - position.discarded.length - 1;
  const beside = (row: number) =>
    faces.flatMap((face, index) => [
      ...written('  '),
      ...(row === 1 ? written(letterOf(rotations[index]), CHOICE) : written(' ')),
      ...written(' '),
      ...face[row],
    ]);
  return [written(`In hand: ${tile}, with ${counted(deck, 'tile')} in the deck.`), ...[0, 1, 2].map(beside)];
}

function listSpots(position: Position, pending: LaidTile): Glyph[][] {
  const table = tableWith(position, pending);
  const choice = (key: string, text: string) => [...written('  '), ...written(key, CHOICE), ...written(` ${text}`)];
  const spots = freeSpots(position, pending).map((spot, index) => {
    const feature = table.featureOf(pending, segmentAt(pending, spot));
    const worth = feature.complete ? `complete: scores ${feature.points} at once` : `worth ${feature.points} so far`;
    return choice(String(index + 1), `${spot.padEnd(9)}  ${describeSize(feature)}, ${worth}`);
  });
  const opening = openingsFor(position, pending.tile).find(({ x, y }) => x === pending.x && y === pending.y);
  return [
    written(`${pending.tile}@${pending.rotation} at ${cellName(pending)}:`),
    choice('0', 'no meeple'),
    ...spots,
    ...(opening?.rotations.length === 1 ? [] : [choice('r', 'rotate the tile')]),
    choice('b', 'back to the places'),
  ];
}

function lineOf(glyphs: readonly Glyph[], colour?: boolean): string {
  if (!colour) return glyphs.reduce((line, { plain }) => line + plain, '').trimEnd();
  let [line, current] = ['', RESET];
  for (const { plain, shown = plain, style } of glyphs) {
    const next = style ? startStyle(style) : RESET;
    line += next === current ? shown : next + shown;
    current = next;
  }
  return current === RESET ? line.trimEnd() : line + RESET;
}

const TEXT_OPTIONS = {
  turn: whole(0),
  colour: v.boolean(),
  columns: whole(1),
  choices: v.boolean(),
  pending: LAID_TILE,
};

/** Draws the table with its coordinates, its meeples and the scores, for a terminal. */
export function toText(game: GameInput, options?: TextOptions): string {
  const { turn, colour, columns = 80, choices, pending } = optionsOf(options, TEXT_OPTIONS);
  const shown = gameAfter(gameArgument(game), turn);
  const view = viewOfGame(shown);
  const { position } = view;
  const reason = pending && whyIllegal(position, pending);
  if (reason) throw new InputError(reason);
  const tile = choices && !pending && shown.tile && tileInHand(position, shown.tile);
  const parts = [
    drawTable(position, columns, tile ? openingsFor(position, tile) : [], pending),
    drawScores(view),
    ...(tile ? [drawHand(position, tile)] : []),
    ...(pending ? [listSpots(position, pending)] : []),
  ];
  return parts.map((lines) => lines.map((line) => lineOf(line, colour)).join('\n')).join('\n\n');
}
