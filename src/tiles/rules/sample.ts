// A set may be learned from a sample. Its tiles are then the sample's words, and in place of matching edges there is one
// rule: every square of the layout, `pattern` cells a side, must stand in the sample.
import { InputError } from '../../core/errors.ts';
import { quote, withCommas } from '../../core/phrases.ts';
import type { Wrap } from './layout.ts';

/** A small map to be imitated, and how. */
export interface Sample {
  /** The names of its tiles, in rows from the top. */
  readonly rows: readonly (readonly string[])[];
  /** The side of the squares that are copied. */
  readonly pattern: number;
  /** With 2 the sample's mirror image counts too, with 4 its turns, and with 8 both. By default 1. */
  readonly symmetry?: 1 | 2 | 4 | 8;
  /** Which of the sample's own opposite sides meet, so that squares reach across them. */
  readonly wrap?: Wrap;
  /** Whether the squares along the sample's bottom are those along the layout's, and lie nowhere else. */
  readonly ground?: boolean;
  /** What stands between two words in a text grid: by default a space, and nothing if each word is one character. */
  readonly separator?: string;
}

export const LARGEST_PATTERN = 8;
const MAX_PATTERNS = 16_384;

/** Bits for where a pattern may lie: in the bottom row of squares, in the rows above, and across a seam below it. */
export const AT_BOTTOM = 1;
const ABOVE = 2;
const ACROSS_SEAM = 4;
export const ANY_LEVEL = AT_BOTTOM | ABOVE | ACROSS_SEAM;

export interface Pattern {
  /** Row by row, as places in `Patterns.words`. */
  readonly cells: readonly number[];
  /** How often it stands in the sample. */
  weight: number;
  levels: number;
}

/** A trie of squares, with a level for each cell. The leaves have the patterns. */
export interface Branch {
  readonly next: (Branch | undefined)[];
  pattern?: Pattern;
}

export interface Patterns {
  readonly words: readonly string[];
  readonly list: readonly Pattern[];
  readonly trie: Branch;
}

/** For each of the sample's images, where each cell of a square is in the square as it stands. */
function imagesOf(side: number, symmetry: number): { offsets: number[][]; isUpright: boolean }[] {
  const turnCount = symmetry >= 4 ? 4 : 1;
  return Array.from({ length: symmetry }, (_, image) => ({
    isUpright: image % turnCount === 0,
    offsets: Array.from({ length: side * side }, (_, cell) => {
      let [x, y] = [cell % side, Math.floor(cell / side)];
      for (let turn = 0; turn < image % turnCount; turn++) [x, y] = [y, side - 1 - x];
      return [image >= turnCount ? side - 1 - x : x, y];
    }),
  }));
}

/** How many squares there are across and down. */
function placesIn({ rows, pattern, wrap }: Sample): [across: number, down: number] {
  const along = (length: number, way: string) => (wrap?.includes(way) ? length : length - pattern + 1);
  return [along(rows[0].length, 'x'), along(rows.length, 'y')];
}

/** Nothing if there are more than the limit. */
function findPatterns(sample: Sample): Patterns | undefined {
  const { rows, pattern: side, symmetry = 1, ground } = sample;
  const numbers = new Map<string, number>();
  const grid = rows.map((row) => row.map((word) => numbers.get(word) ?? numbers.set(word, numbers.size).size - 1));
  const [width, height] = [rows[0].length, rows.length];
  const [across, down] = placesIn(sample);
  const trie: Branch = { next: [] };
  const list: Pattern[] = [];
  const cells = Array<number>(side * side).fill(0);
  for (const { offsets, isUpright } of imagesOf(side, symmetry)) {
    for (let place = 0; place < across * down; place++) {
      const [left, top] = [place % across, Math.floor(place / across)];
      let branch = trie;
      for (let cell = 0; cell < cells.length; cell++) {
        const word = grid[(top + offsets[cell][1]) % height][(left + offsets[cell][0]) % width];
        cells[cell] = word;
        branch = branch.next[word] ??= { next: [] };
      }
      branch.pattern ??= list[list.push({ cells: [...cells], weight: 0, levels: 0 }) - 1];
      branch.pattern.weight++;
      branch.pattern.levels |= !ground ? ANY_LEVEL : isUpright ? levelOf(top, side, height) : ABOVE;
      if (list.length > MAX_PATTERNS) return undefined;
    }
  }
  return { words: [...numbers.keys()], list, trie };
}

function tooManyPatterns(sample: Sample): InputError {
  const { pattern, symmetry = 1 } = sample;
  const fitting = (tried: Sample): number | undefined => {
    for (let side = pattern; side >= 2; side--) if (findPatterns({ ...tried, pattern: side })) return side;
    return undefined;
  };
  const smaller = fitting(sample);
  const plainer = smaller === undefined && symmetry > 1 ? fitting({ ...sample, symmetry: 1 }) : undefined;
  let cure = 'Even a pattern of 2x2 gives too many, so use a smaller sample, or one with fewer colours or words.';
  if (smaller) cure = `It fits with a pattern of ${smaller}x${smaller} (--pattern ${smaller}).`;
  if (plainer)
    cure = `It fits with a pattern of ${plainer}x${plainer} and no symmetry (--pattern ${plainer} --symmetry 1).`;
  return new InputError(
    `The sample has more than ${withCommas(MAX_PATTERNS)} different squares of ${pattern}x${pattern}, which is the limit. ${cure}`,
  );
}

function checkShape(sample: Sample): void {
  const { rows, pattern, ground } = sample;
  const width = rows[0]?.length ?? 0;
  if (width === 0) throw new InputError('The sample is empty. Give it some rows of words.');
  const ragged = rows.findIndex(({ length }) => length !== width);
  if (ragged > 0) throw new InputError(`Row ${ragged} of the sample is not ${width} wide, as the first is.`);
  if (Math.min(...placesIn(sample)) > 0 && !(ground && rows.length < pattern)) return;
  const most = Math.min(width, rows.length);
  const cure =
    most >= 2
      ? `Use a pattern of ${most}x${most} (--pattern ${most}), or a larger sample.`
      : 'Give it at least two rows of two words.';
  throw new InputError(`A sample of ${width}x${rows.length} has no square of ${pattern}x${pattern}. ${cure}`);
}

const knownPatterns = new WeakMap<Sample, Patterns>();

/** The different squares of a sample. It refuses one that has none, or too many. */
export function patternsOf(sample: Sample): Patterns {
  const known = knownPatterns.get(sample);
  if (known) return known;
  checkShape(sample);
  const patterns = findPatterns(sample);
  if (!patterns) throw tooManyPatterns(sample);
  knownPatterns.set(sample, patterns);
  return patterns;
}

export function checkSample(sample: Sample, names: ReadonlySet<string>): void {
  const stranger = patternsOf(sample).words.find((word) => !names.has(word));
  if (stranger !== undefined) throw new InputError(`The sample has ${quote(stranger)}, which is no tile of the set.`);
}

/** The pairs of words that lie side by side in some square. */
export function* neighboursIn(sample: Sample): Generator<[string, string]> {
  const { words, list } = patternsOf(sample);
  const side = sample.pattern;
  const pairs = new Set<number>();
  for (const { cells } of list) {
    for (let cell = 0; cell < cells.length; cell++) {
      if (cell % side > 0) pairs.add(cells[cell] * words.length + cells[cell - 1]);
      if (cell >= side) pairs.add(cells[cell] * words.length + cells[cell - side]);
    }
  }
  for (const pair of pairs) yield [words[Math.floor(pair / words.length)], words[pair % words.length]];
}

/** Where the squares of a layout begin, along one of its sides. If that is short, the one square sticks out before it. */
export function squareStarts(length: number, pattern: number, wraps: boolean): { first: number; count: number } {
  if (wraps) return { first: 0, count: length };
  return { first: Math.min(0, length - pattern), count: Math.max(1, length - pattern + 1) };
}

/** A square's level, by the row that it begins in. */
export const levelOf = (top: number, pattern: number, height: number): number =>
  top + pattern === height ? AT_BOTTOM : top + pattern < height ? ABOVE : ACROSS_SEAM;
