// The commands that paint: on the board, and on the sample that its set was learned from. Each lays the unpinned tiles
// again in the same step, and with the same seed.

import { type CommandTable, choose } from '../../core/commands.ts';
import { InputError } from '../../core/errors.ts';
import { counted } from '../../core/phrases.ts';
import { type EnterOptions, type Reply, say } from '../../core/play.ts';
import { parseSize } from '../../core/size.ts';
import { compact } from '../notation/json.ts';
import { formatWordGrid } from '../notation/word-grid.ts';
import { checkLayoutSize, createLayout } from '../rules/create-layout.ts';
import { hasOpenCell, type Layout, type Placement } from '../rules/layout.ts';
import { tileFinder } from '../rules/names.ts';
import { LARGEST_PATTERN, patternsOf, type Sample } from '../rules/sample.ts';
import { isColour, type TileSet, wordTile } from '../rules/tile-set.ts';
import { parseArea, parseName, parseNumber, parseTile, parseWrap, splitWords } from './arguments.ts';
import { areaOf, EVERYWHERE, openPosition, type Position, withCells, withoutLooseTiles, withPins } from './position.ts';
import type { Session } from './session.ts';

export type LearnedSet = TileSet & { readonly sample: Sample };

export const isLearned = (set: TileSet): set is LearnedSet => set.sample !== undefined;

/** Whether its words are colours, and so any other colour may join them. */
export const isOfPixels = (set: TileSet): boolean => isLearned(set) && set.tiles.every(({ name }) => isColour(name));

/** The sample itself, as a layout of its set. */
export const sampleLayout = (set: LearnedSet): Layout =>
  createLayout({ set, cells: set.sample.rows.map((row) => row.map((tile) => ({ tile, rotation: 0 }))) });

function splitAtArea(words: string[]): [tile: string[], area: string[]] {
  const at = words.findIndex((word, place) => place > 0 && /^(\d+,\d|all$)/i.test(word));
  if (at < 0) throw new InputError('Name a tile and then its cells, such as 3,2 or 0,0-3,2.');
  return [words.slice(0, at), words.slice(at)];
}

function remake(session: Session, changed: Position, { signal }: EnterOptions): Reply | Promise<Reply> {
  const position = withoutLooseTiles(changed, EVERYWHERE);
  if (!hasOpenCell(position.layout)) return say(...session.moveTo(position));
  return session.fill(position, EVERYWHERE, signal, 'changed');
}

function paint(session: Session, argument: string, options: EnterOptions) {
  const { position, layout } = session;
  const [name, cells] = splitAtArea(splitWords(argument));
  const { tile, rotation = '?' } = parseTile(name, layout);
  const placement: Placement = { tile: tile.name, rotation: tile.rotate === false ? 0 : rotation };
  const [area, wasPinned] = [parseArea(cells, layout), areaOf(position.pinned)];
  const laid = withCells(position, area, (cell) => cell && placement);
  const pinned = withPins(laid, (x, y) => area(x, y) || wasPinned(x, y));
  return remake(session, pinned, options);
}

const changed = (set: LearnedSet, change: Partial<Sample>): LearnedSet => ({
  ...set,
  sample: compact({ ...set.sample, ...change }),
});

/** A colour that the set lacks joins it. */
function withWord(set: LearnedSet, word: string): LearnedSet {
  const name = word.toLowerCase();
  if (!isOfPixels(set) || !isColour(name) || set.tiles.some((tile) => tile.name.toLowerCase() === name)) return set;
  return { ...set, tiles: [...set.tiles, wordTile(name)] };
}

const SAMPLE_EDITS: Record<string, (set: LearnedSet, words: string[]) => LearnedSet> = {
  paint(set, words) {
    const [word, cells] = splitAtArea(words);
    const grown = withWord(set, parseName(word));
    const { name } = tileFinder(grown)(parseName(word));
    const area = parseArea(cells, sampleLayout(set));
    return changed(grown, { rows: set.sample.rows.map((row, y) => row.map((old, x) => (area(x, y) ? name : old))) });
  },
  /** The last column and row repeat. With a ground it is the first row, so that the bottom stays. */
  size(set, words) {
    const { width, height } = parseSize(words.join(' '));
    checkLayoutSize(width, height);
    const { rows, ground } = set.sample;
    const nearest = <Item>(items: readonly Item[], at: number) => items[Math.max(0, Math.min(items.length - 1, at))];
    const rowAt = (y: number) => nearest(rows, ground ? y + rows.length - height : y);
    return changed(set, {
      rows: Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => nearest(rowAt(y), x))),
    });
  },
  pattern(set, words) {
    const pattern = parseNumber(words, 'the side of a pattern');
    if (pattern < 2 || pattern > LARGEST_PATTERN) throw new InputError(`A pattern is 2 to ${LARGEST_PATTERN} a side.`);
    return changed(set, { pattern });
  },
  symmetry: (set, words) =>
    changed(set, { symmetry: Number(choose(['1', '2', '4', '8'], words.join(' '), 'symmetry')) as Sample['symmetry'] }),
  wrap: (set, words) => changed(set, { wrap: parseWrap(words) }),
  ground: (set, words) =>
    changed(set, { ground: choose(['on', 'off'], words.join(' '), 'setting') === 'on' || undefined }),
};

function describeSample(set: LearnedSet): Reply {
  const { pattern, symmetry = 1, wrap = 'none', ground } = set.sample;
  const squares = counted(patternsOf(set.sample).list.length, 'different square');
  return say(
    ...formatWordGrid(sampleLayout(set)).split('\n'),
    `It has ${squares}: pattern ${pattern}, symmetry ${symmetry}, wrap ${wrap}, ground ${ground ? 'on' : 'off'}.`,
  );
}

function sample(session: Session, argument: string, options: EnterOptions) {
  const { layout, seed, pinned } = session.position;
  if (!isLearned(layout.set)) throw new InputError('These tiles were not learned from a sample.');
  if (argument === '') return describeSample(layout.set);
  const [edit, ...words] = splitWords(argument);
  const set = SAMPLE_EDITS[choose(Object.keys(SAMPLE_EDITS), edit, 'change')](layout.set, words);
  if (JSON.stringify(set.sample) === JSON.stringify(layout.set.sample)) return say('Nothing changed.');
  return remake(session, openPosition({ ...layout, set }, seed, pinned), options);
}

export const PAINTING_COMMANDS: CommandTable<Session> = {
  paint: { usage: 'TILE AREA', summary: 'pin a tile in many cells, and lay the unpinned tiles again', run: paint },
  sample: {
    usage: '[CHANGE]',
    summary: 'show the sample, or change it: paint TILE AREA, size, pattern, symmetry, wrap, ground on|off',
    run: sample,
  },
};
