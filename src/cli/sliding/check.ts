import type { Command } from 'commander';
import { withPlace } from '../../core/errors.ts';
import { counted, listed, withCommas } from '../../core/phrases.ts';
import {
  type CheckOptions,
  type CheckResult,
  check,
  type Goal,
  InputError,
  type Position,
  parseBoards,
  parseGoal,
} from '../../sliding/index.ts';
import { readMoves } from '../../sliding/notation/moves.ts';
import { labelled, runBatch } from '../common/batch.ts';
import { addExamples } from '../common/command.ts';
import { jsonOption } from '../common/options.ts';
import { millisecondsSince, print, warn } from '../common/output.ts';
import { openSource, parseSource, readSource, type Source } from '../common/source.ts';
import { isUnquotedBoard, openBoards } from './inputs.ts';
import { BOARD_ARGUMENT, type BoardOptions, blankMovesOption, goalOption, sizeOption } from './options.ts';
import { describeUnsolvable, withGoalAdvice } from './results.ts';

interface Options extends BoardOptions {
  moves?: string;
  blankMoves?: boolean;
}

/** What `solve` prints, as JSON or as text, holds moves too, and names their goal. */
const SOLVER_MOVES =
  /"moves"\s*:\s*"([^"]*)"|^Moves:(.*)|Solved in \S+ moves? to the goal .*: ([UDLR\d]+)$|Solved in 0 moves()/gm;
const SOLVER_GOAL = /"goal"\s*:\s*"([^"]*)"|Solved in \S+ moves? to the goal ([^,]*)/;

const solutionsIn = (text: string): string[] =>
  Array.from(text.matchAll(SOLVER_MOVES), (found) => found.slice(1).join(''));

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
function plainBoard(text: string, { size }: Options): Position | undefined {
  let isPlain = true;
  const onWarning = () => {
    isPlain = false;
  };
  const [board] = parseBoards(text, { size, onWarning });
  return isPlain && !(board instanceof InputError) ? board : undefined;
}

/** Whether what is typed after the first board is another board, or a file's name. */
function startsBatch([typed, ...more]: string[], options: Options): boolean {
  if (/^[\s\d_x,]+(\/[\s\d_x,]+)+$|\.[a-z]\w*$/i.test(typed) || more.some((word) => openSource(word).kind === 'file'))
    return true;
  const tiles = tilesNamed(typed);
  return (tiles instanceof InputError || tiles.least === 0 || tiles.most > 9999) && Boolean(plainBoard(typed, options));
}

/** Tells the first board's moves from the rest of a batch, and refuses what could be either. */
async function areMoves(board: string, rest: string[], options: Options): Promise<boolean> {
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

function openMoves(argument: string): Promise<Moves> {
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

/** Adds which `--goal` to try, or that the letters seem to be meant the other way round. */
function checkWithAdvice(position: Position, options: CheckOptions): CheckResult {
  const result = check(position, options);
  if (result.status === 'unsolvable') return withGoalAdvice(result);
  if (result.status !== 'illegal' && result.status !== 'unsolved') return result;
  const { status } = check(position, { ...options, blankMoves: !options.blankMoves });
  if (status === 'illegal' || status === result.status) return result;
  const advice = `${options.blankMoves ? 'Without' : 'With'} --blank-moves the moves ${status === 'solved' ? 'solve it' : 'are legal'}.`;
  return { ...result, reason: `${result.reason} ${advice}` };
}

function describe(result: CheckResult): string {
  if (result.status === 'solvable') return `Solvable for the goal ${result.goal}.`;
  if (result.status === 'unsolvable') return describeUnsolvable(result);
  const moves = `${counted(result.length, 'single-tile move')} (${result.multiTileLength} multi-tile)`;
  if (result.status === 'solved') return `Solved in ${moves}, to the goal ${result.goal}.`;
  const board = result.board.length < 300 ? ` The board is then ${result.board}.` : '';
  if (result.status === 'illegal') return `${result.reason}${board}`;
  return `Unsolved after ${moves}, for the goal ${result.goal}. ${result.reason}${board}`;
}

function describeMeasures({ manhattan, inversions, legalMoves }: CheckResult): string {
  const moves = listed(legalMoves.map(({ tile, direction }) => `${tile} ${direction}`));
  return `Manhattan distance ${withCommas(manhattan)}, ${counted(inversions, 'inversion')}. Legal moves: ${moves}.`;
}

async function checkAll(board: string, rest: string[], options: Options): Promise<void> {
  const hasMoves = options.moves === undefined && (await areMoves(board, rest, options));
  const argument = hasMoves ? rest.join(' ') : options.moves;
  if (argument === '-' && [board, ...(hasMoves ? [] : rest)].includes('-')) {
    throw new InputError("Standard input can't give both the board and its moves. Put one in a file.");
  }
  const given = argument === undefined ? undefined : await openMoves(argument);
  const { sources, reader } = await openBoards(hasMoves ? [board] : [board, ...rest], options, given?.goal);
  await runBatch(sources, options, {
    ...reader,
    run({ input: { position, goal } }) {
      const started = performance.now();
      const question = { goal: goal(), moves: given?.moves, blankMoves: options.blankMoves };
      return { ...checkWithAdvice(position, question), ms: millisecondsSince(started) };
    },
    tell(result, { label, input: { inBatch } }) {
      print(labelled(label, describe(result)));
      if (!inBatch && result.status !== 'solved') print(describeMeasures(result));
    },
  });
}

export function define(command: Command): void {
  command
    .argument('<board>', BOARD_ARGUMENT)
    .argument('[moves...]', "directions such as R2DL, the tiles' numbers, or a file of them; or more files of boards")
    .option('--moves <moves>', 'the moves, or a file of them; every argument is then a board')
    .addOption(goalOption())
    .addOption(sizeOption())
    .addOption(blankMovesOption())
    .addOption(jsonOption())
    .action(checkAll);
  addExamples(command, [
    'sliding check "8 6 7/2 5 4/3 0 1"',
    'sliding check "4 1 3/7 2 5/0 8 6" D2LULU',
    'sliding check "4 1 3/7 2 5/0 8 6" --moves "7 4 1 2 5 6"',
    'sliding check "2 8 3/1 6 4/7 0 5" U2LDR --goal snail --blank-moves',
  ]);
}
