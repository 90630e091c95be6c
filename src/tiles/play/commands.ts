// The commands of play. A tile may be laid where it breaks a rule: the game then lists the fault.

import { type Command, type CommandTable, defineCommands, undoRedoExit } from '../../core/commands.ts';
import { InputError } from '../../core/errors.ts';
import { counted } from '../../core/phrases.ts';
import { type EnterOptions, type Reply, say } from '../../core/play.ts';
import { parseSize } from '../../core/size.ts';
import { check } from '../rules/check.ts';
import { createLayout, labelIn, middleOf, noLabel } from '../rules/create-layout.ts';
import type { Fit } from '../rules/fits.ts';
import { isBesideTile, rotationFinder, tilesLeft, tilesThatFit } from '../rules/fits.ts';
import type { Layout, Placement, Point, Rotation, Rules } from '../rules/layout.ts';
import { hasOpenCell, isOpen, isPlaced } from '../rules/layout.ts';
import { cellName, tileFinder } from '../rules/names.ts';
import { formatBorders, formatPath, parsePath } from '../rules/rule-text.ts';
import { distinctTurns } from '../rules/sides.ts';
import type { TileSet, TileType } from '../rules/tile-set.ts';
import {
  isCell,
  isNone,
  parseArea,
  parseCell,
  parseList,
  parseName,
  parseNumber,
  parseRotation,
  parseTile,
  parseWrap,
  splitPlacing,
  splitWords,
} from './arguments.ts';
import { PAINTING_COMMANDS } from './painting.ts';
import type { Area, Position } from './position.ts';
import {
  areaOf,
  cellsWhere,
  EVERYWHERE,
  emptied,
  openPosition,
  resized,
  withCells,
  withoutLooseTiles,
  withoutTiles,
  withPins,
  withRules,
  withStart,
  withTile,
  withWrap,
} from './position.ts';
import { PUZZLE_COMMANDS } from './puzzle.ts';
import { firstFew, type Session } from './session.ts';

type Table = CommandTable<Session>;

/** A command whose argument is split into words. */
const command = (
  usage: string,
  summary: string,
  run: (session: Session, words: string[], options: EnterOptions) => Reply | Promise<Reply>,
  aliases?: string[],
): Command<Session> => ({
  usage,
  summary,
  aliases,
  run: (session, argument, options) => run(session, splitWords(argument), options),
});

// Laying tiles by hand.

const NOTHING_HELD = 'No tile is in your hand. Name one, as in "hold TILE" or "place TILE 3,2".';

function checkTurnable(tile: TileType, rotation: Rotation): Rotation {
  if (tile.rotate === false && rotation !== 0) throw new InputError(`${tile.name} may not be turned.`);
  return rotation;
}

/** The rotation that was meant if it fits, or else one that does, if any. */
function bestRotation(position: Position, cell: Point, tile: TileType, meant: Rotation): Rotation {
  const fitting = rotationFinder(withoutTiles(position, areaOf([cell])).layout)(tile, cell);
  return fitting.includes((meant % (90 * distinctTurns(tile))) as Rotation) ? meant : (fitting[0] ?? meant);
}

/** Takes the step of an edit by hand, and tells if that has lifted the start tile's rule. */
function edit(session: Session, position: Position, ...news: string[]): Reply {
  const { start } = session.layout.rules;
  const told = [...news, ...session.moveTo(position)];
  if (!start || position.layout.rules.start) return say(...told);
  const cell = cellName(start);
  return say(
    ...told,
    `This lifts the rule that the start tile lies at ${cell}. "undo" or "start ${cell}" restores it.`,
  );
}

function place(session: Session, words: string[]): Reply {
  const { position, layout, held } = session;
  const parts = splitPlacing(words);
  const cell = parseCell(parts.cell, layout);
  if (parts.tile.length === 0 && !held) throw new InputError(NOTHING_HELD);
  const inHand = parts.tile.length === 0 ? held : null;
  const named = inHand ? { tile: tileFinder(layout.set)(inHand.tile) } : parseTile(parts.tile, layout);
  const asked = parts.turn === undefined ? named.rotation : parseRotation(parts.turn);
  const meant = !inHand || inHand.rotation === '?' ? 0 : inHand.rotation;
  const rotation = checkTurnable(named.tile, asked ?? bestRotation(position, cell, named.tile, meant));
  return edit(session, withTile(position, cell, { tile: named.tile.name, rotation }));
}

function rotate(session: Session, words: string[]): Reply {
  const { position, layout, held } = session;
  const cellWords = words.slice(0, words.length > 0 && isCell(words[0]) ? 1 : words.length > 1 ? 2 : 0);
  const degrees = parseRotation(words.slice(cellWords.length).join(' ') || '90');
  const turned = ({ tile, rotation }: Placement): Placement => {
    const sum = (((rotation === '?' ? 0 : rotation) + degrees) % 360) as Rotation;
    return { tile, rotation: checkTurnable(tileFinder(layout.set)(tile), sum) };
  };
  if (cellWords.length === 0) {
    if (!held) throw new InputError('No tile is in your hand. Name the cell to turn, as in "rotate 3,2".');
    const next = turned(held);
    session.hold(next);
    return say(`You hold ${next.tile}@${next.rotation}.`);
  }
  const cell = parseCell(cellWords, layout);
  const content = layout.cells[cell[1]][cell[0]];
  if (!isPlaced(content)) throw new InputError(`There is no tile at ${cellName(cell)} to turn.`);
  return edit(session, withTile(position, cell, turned(content)));
}

const countPins = ({ pinned }: Position) => `${counted(pinned.length, 'tile is', 'tiles are')} pinned.`;

function pin(session: Session, words: string[]): Reply {
  const [area, wasPinned] = [parseArea(words, session.layout), areaOf(session.position.pinned)];
  const next = withPins(session.position, (x, y) => area(x, y) || wasPinned(x, y));
  return edit(session, next, countPins(next));
}

/** The start tile's rule pins it. To unpin that cell alone lifts the rule; a larger area leaves it. */
function unpin(session: Session, words: string[]): Reply {
  const { position, layout } = session;
  const [area, wasPinned] = [parseArea(words, layout), areaOf(position.pinned)];
  const start = layout.rules.start && area(...layout.rules.start) ? layout.rules.start : null;
  const isAlone = start && cellsWhere(layout, (_, x, y) => area(x, y)).length === 1;
  const freed = isAlone ? withStart(position, null) : position;
  const next = withPins(freed, (x, y) => wasPinned(x, y) && !area(x, y));
  const stays = start && !isAlone ? [`The start tile stays pinned, unless you unpin ${cellName(start)} alone.`] : [];
  return edit(session, next, countPins(next), ...stays);
}

const onArea = (summary: string, change: (position: Position, area: Area) => Position) =>
  command('AREA', summary, (session, words) =>
    edit(session, change(session.position, parseArea(words, session.layout))),
  );

const EDITS: Table = {
  place: command('[TILE] CELL', 'lay and pin a tile, turned to fit unless written as TILE@90', place, ['put', 'lay']),
  rotate: command('[CELL] [DEGREES]', 'turn a tile clockwise, or the one in your hand', rotate, ['turn']),
  remove: onArea('put tiles back in the box', withoutTiles),
  pin: command('AREA', 'keep tiles when the solver lays the others again', pin),
  unpin: command('AREA', 'let the solver replace tiles', unpin),
  hole: onArea('cut cells out of the board', (position, area) => withCells(position, area, () => null)),
  unhole: onArea('put cells back', (position, area) => withCells(position, area, (cell) => cell ?? '?')),
  clear: command('', 'remove every tile that is not pinned', (session) =>
    say(...session.moveTo(withoutLooseTiles(session.position, EVERYWHERE))),
  ),
};

// Questions, which leave the board as it is.

const turnedBy = (rotations: readonly Rotation[]): string => `@${rotations.join('/')}`;

/** Lists the cells beside a tile, where a player lays the next. */
function describeFits(layout: Layout, tile: TileType, fits: readonly Fit[]): string {
  const places = fits
    .filter(({ cell }) => isBesideTile(layout, cell))
    .map(({ cell, rotations }) => cellName(cell) + turnedBy(rotations));
  const others = fits.length - places.length;
  const elsewhere = others > 0 ? `${counted(others, 'cell')} with no tile beside` : 'no empty cell';
  if (places.length === 0) return `${tile.name} fits ${elsewhere}.`;
  return `${tile.name} fits ${firstFew(places).join('  ')}${others > 0 ? `  and ${elsewhere}.` : ''}`;
}

function hold(session: Session, words: string[]): Reply {
  const { layout } = session;
  if (isNone(words) && !layout.set.tiles.some(({ name }) => name === 'none')) {
    session.hold(null);
    return say();
  }
  const { tile, rotation = 0 } = parseTile(words, layout);
  session.hold({ tile: tile.name, rotation: checkTurnable(tile, rotation) });
  const { left, fits } = session.state.value;
  const { count } = left[layout.set.tiles.indexOf(tile)];
  return say(count !== null && count <= 0 ? `No ${tile.name} is left in the box.` : describeFits(layout, tile, fits));
}

function where(session: Session, words: string[]): Reply {
  if (!isCell(words[0])) return hold(session, words);
  const { layout } = session;
  const cell = parseCell(words, layout);
  if (layout.cells[cell[1]][cell[0]] === null) return say(`Cell ${cellName(cell)} is a hole.`);
  const tiles = tilesThatFit(layout, cell).map(({ tile, rotations }) => tile + turnedBy(rotations));
  if (tiles.length === 0) return say(`No tile that is left fits cell ${cellName(cell)}.`);
  return say(`Cell ${cellName(cell)} takes ${firstFew(tiles).join('  ')}`);
}

function report(layout: Layout): string[] {
  const { faults, unfilled, features } = check(layout);
  const verdict = faults.length > 0 ? `The board has ${counted(faults.length, 'fault')}.` : 'No rule is broken.';
  const points = features.reduce((sum, feature) => sum + feature.points, 0);
  const complete = features.filter((feature) => feature.complete).length;
  return [
    unfilled > 0 ? `${verdict} ${counted(unfilled, 'cell is', 'cells are')} empty.` : verdict,
    ...firstFew(faults.map((fault) => fault.reason)),
    ...(features.length > 0
      ? [`${complete} of ${counted(features.length, 'feature')} complete, for ${counted(points, 'point')} in all.`]
      : []),
  ];
}

function listBox(layout: Layout): string[] {
  const left = tilesLeft(layout).filter(({ count }) => count === null || count > 0);
  const names = left.map(({ tile, count }) => (count === null ? tile : `${tile} ×${count}`));
  return [names.length > 0 ? `In the box: ${firstFew(names, 200).join(', ')}` : 'The box is empty.'];
}

/** As the commands that would set them. */
function describeRules({ width, height, set, rules }: Layout): string[] {
  return [
    `size ${width}x${height}`,
    `copies ${rules.copies}`,
    `start ${rules.start ?? 'none'}`,
    `apart ${rules.apart.join() || 'none'}`,
    `border ${formatBorders(rules) || noLabel(set)}`,
    `open-edges ${rules.openEdges}`,
    `wrap ${rules.wrap ?? 'none'}`,
    `path ${rules.paths?.map(formatPath).join(' ') ?? 'none'}`,
    `connected ${rules.connected ?? noLabel(set)}`,
    `require ${rules.require.join() || 'none'}`,
  ];
}

/** Most maps have neither, so they are listed only when they are set. */
const UNSAID = ['wrap none', 'path none'];

const QUESTIONS: Table = {
  hold: command('TILE|none', 'take a tile in your hand, to place or rotate', hold),
  where: command('TILE|CELL', 'hold a tile and list its cells, or list the tiles for a cell', where, ['fits', 'fit']),
  tiles: command('', 'list what is left in the box', ({ layout }) => say(...listBox(layout)), ['list']),
  check: command('', 'list the broken rules, and count the points', ({ layout }) => say(...report(layout))),
  rules: command('', 'show the size and the rules', ({ layout }) =>
    say(
      describeRules(layout)
        .filter((rule) => !UNSAID.includes(rule))
        .join(', '),
    ),
  ),
};

// Asking the solver.

const CHALLENGES = ['7x7', '9x8'];

const seedIn = (words: string[]): number | undefined => (words.length > 0 ? parseNumber(words, 'a seed') : undefined);

function fill(session: Session, words: string[], { signal }: EnterOptions) {
  const position = { ...session.position, seed: seedIn(words) ?? session.position.seed };
  if (!hasOpenCell(position.layout)) return say('The board is full. "another" lays the unpinned tiles again.');
  return session.fill(position, EVERYWHERE, signal);
}

function layAgain(session: Session, area: Area, seed: number, { signal }: EnterOptions) {
  const position = { ...withoutLooseTiles(session.position, area), seed };
  const isAnyOpen = position.layout.cells.some((row, y) => row.some((cell, x) => area(x, y) && isOpen(cell)));
  if (!isAnyOpen) return say('Every tile there is pinned. Unpin some, as in "unpin all".');
  return session.fill(position, area, signal, 'again');
}

function challenge(session: Session, [size = CHALLENGES[0], ...seed]: string[], { signal }: EnterOptions) {
  const { width, height } = parseSize(size);
  if (!CHALLENGES.includes(`${width}x${height}`)) {
    throw new InputError('The challenges are 7x7 and 9x8. For another size, type "new" and the size, then "fill".');
  }
  const position = openPosition(createLayout({ width, height }), seedIn(seed) ?? session.newSeed());
  return session.fill(position, EVERYWHERE, signal);
}

const FILLS: Table = {
  fill: command('[SEED]', 'let the solver fill the empty cells', fill, ['solve']),
  another: command('[SEED]', 'lay every unpinned tile again, with a new seed', (session, words, options) =>
    layAgain(session, EVERYWHERE, seedIn(words) ?? session.newSeed(), options),
  ),
  refill: command('AREA', 'the same within an area, so that the rest can still be filled', (session, words, options) =>
    layAgain(session, parseArea(words, session.layout), session.newSeed(), options),
  ),
  challenge: { ...command('[7x7|9x8] [SEED]', 'solve a challenge with the base set', challenge), startsAnother: true },
};

// The size and the rules. Each command has the name of the command line's option.

const setting = (usage: string, summary: string, change: (position: Position, words: string[]) => Position) =>
  command(usage, summary, (session, words) => {
    const position = change(session.position, words);
    const before = describeRules(session.layout);
    const changes = describeRules(position.layout).filter((rule) => !before.includes(rule));
    return say(...(changes.length > 0 ? [`Now: ${changes.join(', ')}.`] : []), ...session.moveTo(position));
  });

const rule = (usage: string, summary: string, read: (words: string[], set: TileSet) => Partial<Rules>) =>
  setting(usage, summary, (position, words) => withRules(position, read(words, position.layout.set)));

/** Each path ends with its second cell, and its label may have spaces. */
const pathsIn = (words: string[]) =>
  isNone(words)
    ? []
    : words
        .join(' ')
        .split(/(?<=\d:\d+,\d+) /)
        .map(parsePath);

const SETTINGS: Table = {
  new: {
    ...setting('[SIZE]', 'start an empty board with the same tiles and rules', (position, words) => {
      const { width, height } = words.length > 0 ? parseSize(words.join(' ')) : position.layout;
      return emptied(position, { width, height });
    }),
    startsAnother: true,
  },
  size: setting('SIZE', 'grow or crop the board, as in "size 9x8"', (position, words) =>
    resized(position, parseSize(words.join(' '))),
  ),
  copies: rule('N', 'how many boxes there are', (words) => ({ copies: parseNumber(words, 'a number of boxes') })),
  start: setting('CELL|middle|none', 'where the start tile goes', (position, words) => {
    if (words.join(' ').toLowerCase() === 'middle') return withStart(position, middleOf(position.layout));
    return withStart(position, isNone(words) ? null : parseCell(words, position.layout));
  }),
  apart: rule('LIST|none', 'what may not touch: same, and tags', (words) => ({ apart: parseList(words) })),
  border: rule(
    'LABEL|none',
    'the edge that must face outward; or by side, as in "border north=C,south=F"',
    (words, set) => {
      const border = labelIn(set, parseName(words));
      return { border, borders: undefined, ...(border === null && { openEdges: 0 }) };
    },
  ),
  'open-edges': rule('N', 'how many edges may break the border', (words) => ({
    openEdges: parseNumber(words, 'a number of edges'),
  })),
  wrap: setting('x|y|xy|none', 'which opposite sides meet', (position, words) => withWrap(position, parseWrap(words))),
  path: rule('PATHS|none', 'cells that must be linked, as in "path R:0,3:5,1"', (words) => ({ paths: pathsIn(words) })),
  connected: rule('LABEL|none', 'make one river or one road system', (words) => ({ connected: parseName(words) })),
  require: rule('LIST|none', 'tags or names of tiles that must all be used', (words) => ({
    require: parseList(words),
  })),
};

export const COMMANDS = defineCommands<Session>(
  { ...EDITS, ...QUESTIONS, ...FILLS, ...PUZZLE_COMMANDS, ...PAINTING_COMMANDS, ...SETTINGS, ...undoRedoExit },
  {
    intro: [
      'A CELL is its column and row from 0, such as 3,2. An AREA is cells, rectangles such as 0,0-3,2, or "all".',
    ],
  },
);
