// What the exports take for a board, a goal, a size and moves. Each may come as text, or in the object that holds it.
import * as v from 'valibot';
import { argument, type Options, optionsOf, whole } from '../core/arguments.ts';
import { InputError, type Warning } from '../core/errors.ts';
import { parseSize, type Size } from '../core/size.ts';
import { isFields, shown } from '../core/stored.ts';
import { type PictureFile, readPictureFile } from '../drawing/picture-file.ts';
import { allowsRepeats, readGoal } from './notation/board.ts';
import { type Problem, readProblem } from './notation/boards.ts';
import { type Move, type MoveNotation, readMoves } from './notation/moves.ts';
import { type Goal, goalOfBoard, isLoose } from './rules/goal.ts';
import { findTileFault, formatSize, type Position, validatePosition, validateSize } from './rules/position.ts';

/** For an option that is checked once the others are known. */
export const LATER = v.nonNullish(v.unknown());

const wrong = (name: string, wanted: string, value: unknown) =>
  new InputError(`The argument "${name}" must be ${wanted}, not ${shown(value)}.`);

/** Adds the argument's name to a mistake inside it. */
function within<Value>(name: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`In the argument "${name}": ${error.message}`, error) : error;
  }
}

const isCell = (value: unknown) => value === null || typeof value === 'number' || typeof value === 'string';
const rowAsText = (row: unknown[]) => row.map((cell) => cell || 0).join(' ');

/** Text, a file's bytes, or a list of tiles or of rows, as text. */
function asText(value: unknown): string | undefined {
  if (typeof value === 'string') return value;
  if (ArrayBuffer.isView(value) && Symbol.iterator in value) {
    const numbers = value as Uint8Array;
    const isText = numbers.BYTES_PER_ELEMENT === 1 && (numbers.length > 256 || findTileFault([...numbers]));
    return isText ? new TextDecoder().decode(numbers) : numbers.join(' ');
  }
  if (!Array.isArray(value)) return undefined;
  const isRow = (row: unknown): row is unknown[] => Array.isArray(row) && row.every(isCell);
  if (value.length > 0 && value.every(isRow)) return value.map(rowAsText).join('/');
  const areLines = value.every((line) => typeof line === 'string' && /\S[\s,]+\S/.test(line));
  return isRow(value) ? (areLines ? value.join('\n') : rowAsText(value)) : undefined;
}

export function textArgument(value: unknown): string {
  const text = asText(value);
  if (text !== undefined) return text;
  if (isFields(value) && 'tiles' in value) return JSON.stringify(positionArgument(value, 'text'));
  throw wrong('text', 'text such as "4 1 3/7 2 5/0 8 6", or a list of rows', value);
}

/** A position that is given as an object, and not as text or in something else. */
export const isBarePosition = (value: unknown): value is Position =>
  isFields(value) && Array.isArray(value.tiles) && 'width' in value;

function letsTilesRepeat(goal: unknown): boolean {
  const text = asText(goal);
  return text === undefined ? isBarePosition(goal) && isLoose(goal) : allowsRepeats(text);
}

/** A position. What holds one, such as a `Board`, a shuffle or a game's state, may also give the goal. Text is read with `goal` in mind. */
export function problemArgument(value: unknown, name = 'position', goal?: unknown): Problem {
  if (isBarePosition(value)) {
    within(name, () => validatePosition(value));
    return { position: value };
  }
  if (isFields(value) && isFields(value.position) && !('position' in value.position)) {
    const position = positionArgument(value.position, name);
    return { position, goal: goalArgument(value.goal, position) };
  }
  const text = asText(value);
  if (text !== undefined) return within(name, () => readProblem(text, { repeats: letsTilesRepeat(goal) }));
  throw wrong(name, 'a position, { width, height, tiles }, as parseBoard makes from text', value);
}

export const positionArgument = (value: unknown, name?: string): Position => problemArgument(value, name).position;

/** A flat list takes `size` as its shape. */
export function goalArgument(value: unknown, size?: Size): Goal | undefined {
  if (value === undefined || value === null) return undefined;
  const text = asText(value);
  if (text !== undefined) return within('goal', () => readGoal(text, size));
  if (isBarePosition(value)) {
    within('goal', () => validatePosition(value, 'goal'));
    return value;
  }
  if (isFields(value)) return positionArgument(value, 'goal');
  throw wrong('goal', 'blank-last, blank-first, snail or a position', value);
}

/** For a function of a position whose options may have a `goal`. */
export function problemAndOptions<Entries extends v.ObjectEntries>(
  value: unknown,
  given: unknown,
  known: Entries,
): { position: Position; options: Options<Entries> & { goal?: Goal } } {
  const { position, goal: own } = problemArgument(value, 'position', isFields(given) ? given.goal : undefined);
  const options = optionsOf(given, { goal: LATER, ...known }) as Options<Entries> & { goal?: unknown };
  const goal = goalArgument(options.goal, position) ?? own;
  if (isLoose(goal) || isLoose(position)) goalOfBoard(goal, position);
  return { position, options: { ...options, goal } };
}

const SIDES = v.object({ width: whole(0), height: whole(0) }, 'a size such as { width: 4, height: 3 } or "4x3"');

export function sizeArgument(value: unknown, name = 'size'): Size {
  const isWritten = typeof value === 'string' || typeof value === 'number';
  const size = isWritten ? within(name, () => parseSize(String(value))) : argument(name, SIDES, value);
  within(name, () => validateSize(size));
  return size;
}

/** The size that options give as `size`, or as `width` and `height`. */
export function sizeOption({
  size,
  width,
  height,
}: {
  size?: unknown;
  width?: unknown;
  height?: unknown;
}): Size | undefined {
  if (size !== undefined) return sizeArgument(size);
  return width === undefined && height === undefined ? undefined : sizeArgument({ width, height });
}

export const SIZE_OPTIONS = { size: LATER, width: LATER, height: LATER };

export const FLAG = v.pipe(
  v.union([v.boolean(), v.picklist([0, 1])], 'true or false'),
  v.transform((flag) => Boolean(flag)),
);

const PICTURE_FILE = v.object({
  url: v.pipe(v.string(), v.startsWith('data:image/')),
  width: whole(1),
  height: whole(1),
  mirror: v.optional(v.boolean()),
  turn: v.optional(v.picklist([0, 90, 180, 270])),
});

/** A picture for the tiles. */
export function imageArgument(value: unknown, name = 'image'): PictureFile {
  if (value instanceof Uint8Array || value instanceof ArrayBuffer)
    return within(name, () => readPictureFile(new Uint8Array(value)));
  const picture = v.safeParse(PICTURE_FILE, value);
  if (picture.success) return picture.output;
  throw wrong(name, 'the bytes of a PNG, JPEG or GIF', value);
}

/** A tile's number, which may be in digits. It need not be on the board. */
export const TILE = v.pipe(
  v.custom<number | string>(
    (tile) => typeof tile === 'number' || (typeof tile === 'string' && /^\s*\d+\s*$/.test(tile)),
    "a tile's number",
  ),
  v.transform(Number),
);

function* eachMove(name: string, items: Iterable<unknown>, notation: MoveNotation): Generator<Move> {
  for (const item of items) {
    if (typeof item === 'string') yield* readMoves(item, notation);
    else if (Number.isFinite(item)) yield item as number;
    else throw wrong(name, "a list of tiles' numbers", item);
  }
}

/** Moves as text, as a list of tiles or directions, or in a solution. They are read as they are used. */
export function movesArgument(name: string, value: unknown, notation: MoveNotation = {}): Iterable<Move> {
  if (typeof value === 'string') return readMoves(value, notation);
  const solution = isFields(value) && value.status === 'solved' ? value : undefined;
  if (Array.isArray(solution?.cells))
    return argument(name, v.array(whole(0)), solution.cells).map((cell) => ({ cell }));
  const list = solution ? solution.tiles : value;
  if (typeof list === 'object' && list !== null && Symbol.iterator in list)
    return eachMove(name, list as Iterable<unknown>, notation);
  throw wrong(name, `a list of tiles' numbers, or directions such as "R2DL"`, value);
}

export function warnOfOtherSize(size: Size | undefined, board: Size, onWarning?: (warning: Warning) => void): void {
  if (!size || formatSize(size) === formatSize(board)) return;
  onWarning?.({ message: `The size ${formatSize(size)} is ignored, as the position is ${formatSize(board)}.` });
}
