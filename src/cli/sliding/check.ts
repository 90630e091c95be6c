import type { Command } from 'commander';
import { counted } from '../../core/phrases.ts';
import { type CheckResult, check, InputError, parseBoards } from '../../sliding/index.ts';
import { readMoves } from '../../sliding/notation/moves.ts';
import { labelled, runBatch } from '../common/batch.ts';
import { addExamples } from '../common/command.ts';
import { jsonOption } from '../common/options.ts';
import { millisecondsSince, print } from '../common/output.ts';
import { openSource, parseSource, readSource } from '../common/source.ts';
import { isUnquotedBoard, openBoards } from './inputs.ts';
import { BOARD_ARGUMENT, type BoardOptions, blankMovesOption, goalOption, sizeOption } from './options.ts';
import { describeUnsolvable, withGoalAdvice } from './results.ts';

interface Options extends BoardOptions {
  blankMoves?: boolean;
}

/** What `solve` prints, as JSON or as text, holds moves too. */
const SOLVER_OUTPUT = /"moves"\s*:\s*"([^"]*)"|^Moves:(.*)/m;

/** Tells the second board of a batch from the first board's moves. */
async function holdsBoards(argument: string, options: Options): Promise<boolean> {
  const source = openSource(argument);
  if (source.kind !== 'file') return /^[\s\d_x,]+(\/[\s\d_x,]+)+$/i.test(argument);
  const text = await readSource(source);
  const [first] = parseBoards(text, options);
  return !SOLVER_OUTPUT.test(text) && (!(first instanceof InputError) || /\d\s*\/\s*\d/.test(text));
}

function readMovesText(words: string[]): Promise<string> {
  return parseSource(openSource(words.join(' ')), 'list of moves', (text) => {
    const [, json, line] = SOLVER_OUTPUT.exec(text) ?? [];
    const moves = json ?? line ?? text;
    // A mistyped move is bad input even after an illegal one.
    for (const _ of readMoves(moves));
    return moves;
  });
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

async function checkAll(board: string, rest: string[], options: Options): Promise<void> {
  const hasMoves = rest.length > 0 && !isUnquotedBoard([board, ...rest]) && !(await holdsBoards(rest[0], options));
  const moves = hasMoves ? await readMovesText(rest) : undefined;
  const { sources, reader } = await openBoards(hasMoves ? [board] : [board, ...rest], options);
  await runBatch(sources, options, {
    ...reader,
    run({ input: { position, goal } }) {
      const started = performance.now();
      const result = check(position, { goal: goal(), moves, blankMoves: options.blankMoves });
      return { ...(result.status === 'unsolvable' ? withGoalAdvice(result) : result), ms: millisecondsSince(started) };
    },
    tell: (result, { label }) => print(labelled(label, describe(result))),
  });
}

export function define(command: Command): void {
  command
    .argument('<board>', BOARD_ARGUMENT)
    .argument('[moves...]', "directions such as R2DL, the tiles' numbers, or a file of them; or more files of boards")
    .addOption(goalOption())
    .addOption(sizeOption())
    .addOption(blankMovesOption())
    .addOption(jsonOption())
    .action(checkAll);
  addExamples(command, [
    'sliding check "8 6 7/2 5 4/3 0 1"',
    'sliding check "4 1 3/7 2 5/0 8 6" D2LULU',
    'sliding check "4 1 3/7 2 5/0 8 6" "7 4 1 2 5 6"',
    'sliding check "2 8 3/1 6 4/7 0 5" U2LDR --goal snail --blank-moves',
  ]);
}
