// Finds the moves among the arguments of `check`, and reads them.
import { withPlace } from '../../core/errors.ts';
import { counted } from '../../core/phrases.ts';
import { type Goal, InputError, type Position, parseBoards, parseGoal } from '../../sliding/index.ts';
import { readMoves } from '../../sliding/notation/moves.ts';
import { warn } from '../common/output.ts';
import { openSource, parseSource, readSource, type Source } from '../common/source.ts';
import { isUnquotedBoard } from './inputs.ts';
import type { BoardOptions } from './options.ts';

/** The forms in which `solve` prints moves. */
const SOLVER_MOVES = [
  // JSON. The stages of a solution have moves too, which are only parts of it.
  /"moves"\s*:\s*"([^"]*)"(?:.*"stages".*)?/,
  /^Moves:(.*)/,
  // A line of a batch, or the list that --all gives.
  /Solved in [^.\n]{1,40} to the goal .*:\s([UDLR][UDLR\d\s]*)$/,
  /Solved in 0 /,
];
const ANY_SOLVER_MOVES = new RegExp(SOLVER_MOVES.map(({ source }) => source).join('|'), 'gm');
const SOLVER_GOAL = /"goal"\s*:\s*"([^"]*)"|Solved in [^.\n]{1,40} to the goal ([^,]*)/;

const solutionsIn = (text: string): string[] =>
  [...text.matchAll(ANY_SOLVER_MOVES)].flatMap(
    ([, json, line, list]) => list?.trim().split(/\s+/) ?? json ?? line ?? '',
  );

/** The lowest and the highest tile that a text names, read as moves; or why it is not moves. */
function tilesNamed(text: string): { least: number; most: number } | InputError {
  let [least, most] = [Infinity, 0];
  try {
    for (const move of readMoves(text)) {
      if (typeof move === 'number') [least, most] = [Math.min(least, move), Math.max(most, move)];
    }
    return { least, most };
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** A file that can't be read has no text here. The batch tells why. */
const peek = (source: Source): Promise<string | undefined> =>
  readSource(source).catch((error) => (error instanceof InputError ? undefined : Promise.reject(error)));

/** A source's first board, if it reads as one with nothing skipped or guessed. */
function plainBoard(text: string, { size }: BoardOptions): Position | undefined {
  let isPlain = true;
  const onWarning = () => {
    isPlain = false;
  };
  const [board] = parseBoards(text, { size, onWarning });
  return isPlain && !(board instanceof InputError) ? board : undefined;
}

/** Whether what is typed after the first board is another board, or a file's name. */
function startsBatch([typed, ...more]: string[], options: BoardOptions): boolean {
  if (/^[\s\d_x,]+(\/[\s\d_x,]+)+$|\.[a-z]\w*$/i.test(typed) || more.some((word) => openSource(word).kind === 'file'))
    return true;
  const tiles = tilesNamed(typed);
  return (tiles instanceof InputError || tiles.least === 0 || tiles.most > 9999) && Boolean(plainBoard(typed, options));
}

/** Tells the first board's moves from the rest of a batch, and refuses what could be either. */
export async function areMoves(board: string, rest: string[], options: BoardOptions): Promise<boolean> {
  if (rest.length === 0 || isUnquotedBoard([board, ...rest])) return false;
  const [first, second] = [board, rest[0]].map(openSource);
  if (second.kind === 'text') return !startsBatch(rest, options);
  if (rest.length > 1 || second.kind === 'stdin') return rest.length === 1;
  const text = await peek(second);
  if (text === undefined) return false;
  if (solutionsIn(text).length > 0) return true;
  if (text.trim() === '') return first.kind === 'text';
  const tiles = tilesNamed(text);
  if (tiles instanceof InputError) {
    const { message, line, column } = tiles;
    if (/^\s*(up|down|left|right|[udlr])\d*\s*[udlr]/i.test(text))
      warn(`${withPlace({ message, line, column, file: second.file })} So it is read as boards.`);
    return false;
  }
  if (tiles.least === 0) return false;
  if (!plainBoard(text, options)) return true;
  const start = first.kind === 'stdin' ? undefined : plainBoard((await peek(first)) ?? '', options);
  if (tiles.most >= (start?.tiles.length ?? 10_000)) return false;
  throw new InputError(
    'This could be moves or another board. Give moves with --moves, or write a board with 0 for its blank.',
    second,
  );
}

interface Moves {
  moves: string;
  /** The goal that a solution names. */
  goal?: Goal;
}

export function openMoves(argument: string): Promise<Moves> {
  const source = openSource(argument);
  const { file } = source;
  return parseSource(source, 'list of moves', (text) => {
    const solutions = solutionsIn(text);
    if (solutions.length > 1)
      warn({ file, message: `Only the first of ${counted(solutions.length, 'solution')} is checked.` });
    const [moves = text] = solutions;
    // A mistyped move is bad input even after an illegal one.
    for (const _ of readMoves(moves, { onWarning: (warning) => warn({ ...warning, file }) }));
    const goal = solutions.length > 0 && SOLVER_GOAL.exec(text)?.slice(1).join('');
    return { moves, goal: goal ? parseGoal(goal) : undefined };
  });
}
