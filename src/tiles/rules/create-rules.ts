// Rules as users give them become rules that fit their set: defaults filled in, and every word spelt as the set has it.
import { InputError } from '../../core/errors.ts';
import type { Size } from '../../core/size.ts';
import { quote, withCommas } from '../../core/words.ts';
import type { Point, Rules } from './layout.ts';
import { choices, matcher } from './names.ts';
import type { TileSet } from './tile-set.ts';

export const MAX_COPIES = 1_000_000;

export const middleOf = ({ width, height }: Size): Point => [(width - 1) >> 1, (height - 1) >> 1];

const tagsOf = (set: TileSet): string[] => set.tiles.flatMap((tile) => tile.tags ?? []);

function wholeNumber(value: number, what: string, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new InputError(`${what} must be a whole number from ${least} to ${withCommas(most)}, not ${value}.`);
}

/** Spells each word as `known` does. `complaint` says what is wrong with one that isn't there. */
function spell(words: readonly string[], known: string[], complaint: (word: string) => string): string[] {
  const names = [...new Set(known)];
  const match = matcher(names, (name) => name);
  const spelt = words.map((word) => {
    const found = match(word);
    if (found.length === 1) return found[0];
    if (found.length > 1) throw new InputError(`${quote(word)} could be ${choices(found)}. Write it exactly.`);
    throw new InputError(`${complaint(quote(word))} Choose ${choices(names)}.`);
  });
  return [...new Set(spelt)];
}

function spellLabel(label: string | null | undefined, set: TileSet, purpose: string): string | null {
  if (label === null || label === undefined) return null;
  const labels = set.tiles.flatMap((tile) => tile.edges);
  // Mixed labels such as `Grass/Water` are many, and must not stand in for `Water`.
  const known = labels.filter((other) => label.includes('/') || !other.includes('/'));
  return spell([label], known.length > 0 ? known : labels, (word) => `No tile has an edge ${word} ${purpose}.`)[0];
}

function spellApart(words: readonly string[] | undefined, set: TileSet): readonly string[] {
  if (!words || words === set.apart) return set.apart ?? [];
  // A set may keep apart a tag that none of its tiles has, as a part of the base set does.
  const known = ['same', ...tagsOf(set), ...(set.apart ?? [])];
  return spell(words, known, (word) => `No tile has the tag ${word} to keep apart.`);
}

function spellRequired(words: readonly string[] = [], set: TileSet): string[] {
  if (words.length === 0) return [];
  const known = [...tagsOf(set), ...set.tiles.map((tile) => tile.name)];
  return spell(words, known, (word) => `No tile has the tag or name ${word} to require.`);
}

function checkStart(start: Point | null, set: TileSet, { width, height }: Size): Point | null {
  if (!start) return null;
  if (set.start === undefined) {
    throw new InputError('The set has no start tile. Name one with "start" in the set, or leave the start out.');
  }
  const [x, y] = start;
  if (Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < width && y < height) return [x, y];
  throw new InputError(`The start ${x},${y} is off the board, whose cells run from 0,0 to ${width - 1},${height - 1}.`);
}

export function createRules(rules: Partial<Rules>, set: TileSet, size: Size, usualStart: Point | null): Rules {
  const border = spellLabel(rules.border, set, 'for the border');
  const openEdges = wholeNumber(rules.openEdges ?? 0, 'The number of open edges', 0, 1e9);
  if (openEdges > 0 && border === null) {
    throw new InputError('Open edges are gaps in a border, and there is none. Give the border a label too, such as F.');
  }
  return {
    copies: wholeNumber(rules.copies ?? 1, 'The number of copies', 1, MAX_COPIES),
    start: checkStart(rules.start === undefined ? usualStart : rules.start, set, size),
    apart: spellApart(rules.apart, set),
    border,
    openEdges,
    connected: spellLabel(rules.connected, set, 'to connect'),
    require: spellRequired(rules.require, set),
  };
}
