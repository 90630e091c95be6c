// The exports of the rules and the notation. Each checks its arguments, and leaves the work to a function that doesn't.
import { optionsOf, unlessMapIndex } from '../core/arguments.ts';
import { InputError, type Warning } from '../core/errors.ts';
import { quote } from '../core/phrases.ts';
import type { Size } from '../core/size.ts';
import { isFields } from '../core/stored.ts';
import {
  FLAG,
  goalArgument,
  LATER,
  movesArgument,
  positionArgument,
  problemAndOptions,
  SIZE_OPTIONS,
  sizeArgument,
  sizeOption,
  textArgument,
} from './arguments.ts';
import { readGoal } from './notation/board.ts';
import { type ParseOptions, type Problem, readProblem, readProblems } from './notation/boards.ts';
import { type CheckOptions, type CheckResult, checkBoard, replay, singleSlides } from './rules/check.ts';
import type { Goal } from './rules/goal.ts';
import * as goals from './rules/goal.ts';
import * as measures from './rules/measures.ts';
import type { Position } from './rules/position.ts';
import * as positions from './rules/position.ts';
import type { LegalMove, TracedMove } from './rules/slide.ts';
import * as slides from './rules/slide.ts';
import type { Solution } from './solver/types.ts';

/** A size may stand for the options. */
function parseOptions(given: unknown): ParseOptions {
  const options = optionsOf(typeof given === 'string' ? { size: given } : given, { ...SIZE_OPTIONS, repeats: FLAG });
  return { size: sizeOption(options), repeats: options.repeats, onWarning: options.onWarning };
}

function withoutGoal({ position, goal }: Problem, onWarning?: (warning: Warning) => void): Position {
  const name = goals.formatGoal(goal ?? 'blank-last');
  if (name !== 'blank-last') onWarning?.({ message: `The goal ${quote(name)} is left out. parseProblems reads it.` });
  return position;
}

/**
 * Reads a board: rows split by `/` or by lines, a flat or nested list, or a table. The blank is `0`, `_`, `x`, `-`,
 * `.`, an empty cell or the highest number.
 */
export function parseBoard(text: string, options?: ParseOptions): Position {
  const known = parseOptions(options);
  return withoutGoal(readProblem(textArgument(text), known), known.onWarning);
}

/**
 * Reads every board in a text, such as a file's. The text is one board if it can be read as one; else it has one a
 * paragraph, or one a line. A board that can't be read is yielded as its error, with its line, and the rest follow.
 */
export function* parseBoards(typed: string, options?: ParseOptions): Generator<Position | InputError> {
  const known = parseOptions(options);
  for (const problem of readProblems(textArgument(typed), known)) {
    yield problem instanceof InputError ? problem : withoutGoal(problem, known.onWarning);
  }
}

/** Like `parseBoards`, with the goal that the text gives each board. `solve` and `check` take a problem whole. */
export function parseProblems(text: string, options?: ParseOptions): Generator<Problem | InputError> {
  return readProblems(textArgument(text), parseOptions(options));
}

/** Reads a goal: `blank-last`, `blank-first`, `snail` or a board, in which numbers may repeat and `?` is any. A flat list takes `size` as its shape. */
export function parseGoal(text: string, size?: Size): Goal {
  return readGoal(textArgument(text), size ? sizeArgument(size) : undefined);
}

/** Writes a position on one line, such as `4 1 3/7 2 5/0 8 6`. */
export const formatBoard = (position: Position): string => positions.formatBoard(positionArgument(position));

/** Writes a goal as `parseGoal` reads it: by its name if it has one, or else as a board. */
export function formatGoal(goal: Goal): string {
  return goals.formatGoal(goalArgument(goal) ?? 'blank-last');
}

/** The solved board of a size, by default for `blank-last`. A goal that is a position must be of that size. */
export function goalPosition(goal: Goal | undefined, size: Size): Position {
  const shape = sizeArgument(size);
  return goals.goalPosition(goalArgument(goal, shape), shape);
}

/** The tiles that are next to the blank, in ascending order. */
export function movableTiles(position: Position): number[] {
  return slides.movableTiles(positionArgument(position));
}

/** The moves that can be made, in the order up, down, left, right. */
export function legalMoves(position: Position): LegalMove[] {
  return slides.legalMoves(positionArgument(position));
}

function boardAndGoal(board: unknown, goal: unknown): [Position, Position] {
  const { position, options } = problemAndOptions(board, { goal: unlessMapIndex(goal) }, {});
  return [position, goals.goalPosition(options.goal, position)];
}

/** The sum of each tile's steps from its home in the goal, by default `blank-last`. No solution is shorter. */
export function manhattanDistance(position: Position, goal?: Goal): number {
  return measures.manhattanDistance(...boardAndGoal(position, goal));
}

/** The pairs of tiles that are the other way round in the goal, reading row by row and leaving out the blank. */
export function countInversions(position: Position, goal?: Goal): number {
  return measures.countInversions(...boardAndGoal(position, goal));
}

/** Moves these tiles in turn, such as a solution's, and yields each move. An illegal one throws an `InputError`. */
export function* traceMoves(position: Position, tiles: Iterable<number> | string | Solution): Generator<TracedMove> {
  const start = positionArgument(position);
  yield* slides.traceSlides(start, singleSlides(start, movesArgument('tiles', tiles)));
}

/** Whether a board can be solved; with `moves`, whether they solve it. The moves may stand for the options. */
export function check(position: Position, options?: CheckOptions): CheckResult {
  const given: unknown = options;
  const isSolution = isFields(given) && given.status === 'solved' && 'tiles' in given;
  const areMoves = typeof given === 'string' || Array.isArray(given) || ArrayBuffer.isView(given);
  const fields = isSolution ? { goal: given.goal, moves: given } : areMoves ? { moves: given } : given;
  const known = problemAndOptions(position, fields, { moves: LATER, blankMoves: FLAG });
  const goal = goals.goalPosition(known.options.goal, known.position);
  const { moves, blankMoves } = known.options;
  if (moves === undefined) return checkBoard(known.position, goal);
  return replay(known.position, goal, movesArgument('moves', moves, known.options), blankMoves);
}
