import type { Command } from 'commander';
import { counted, listed, withCommas } from '../../core/phrases.ts';
import { type CheckResult, InputError } from '../../sliding/index.ts';
import { labelled, runBatch } from '../common/batch.ts';
import { addExamples } from '../common/command.ts';
import { jsonOption } from '../common/options.ts';
import { millisecondsSince, print } from '../common/output.ts';
import { openBoards } from './inputs.ts';
import { areMoves, openMoves } from './moves.ts';
import { BOARD_ARGUMENT, type BoardOptions, blankMovesOption, goalOption, sizeOption } from './options.ts';
import { checkWithAdvice, describeUnsolvable } from './results.ts';

interface Options extends BoardOptions {
  moves?: string;
  blankMoves?: boolean;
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
