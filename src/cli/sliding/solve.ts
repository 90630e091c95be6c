import { type Command, Option } from 'commander';
import { InputError } from '../../core/errors.ts';
import { createDiskStore } from '../../node/disk-store.ts';
import { formatBoard } from '../../sliding/position.ts';
import { Tray } from '../../sliding/slide.ts';
import { createSolver } from '../../sliding/solver/solver.ts';
import type { SolveOptions, SolveResult, TableSize } from '../../sliding/solver/types.ts';
import { addExamples } from '../shared/command.ts';
import { EXIT, interruptible, raiseExitCode } from '../shared/exit.ts';
import { jsonOption, oneOf, timeOption, wholeNumber } from '../shared/options.ts';
import { drained, print, printJson, warn } from '../shared/output.ts';
import { createProgress } from '../shared/progress.ts';
import { type Entry, labelled, type Problem, readBoards, reportInvalid, withGoalAdvice } from './boards.ts';
import { BOARD_ARGUMENT, type BoardOptions, blankMovesOption, goalOption, sizeOption } from './options.ts';
import { showProgress } from './progress.ts';
import { boardsOnTheWay, describeResult } from './solution.ts';

interface Options extends BoardOptions {
  time?: number;
  optimal?: boolean;
  tables?: TableSize;
  blankMoves?: boolean;
  showBoards?: boolean;
}

async function tell(entry: Entry, { position }: Problem, found: SolveResult, options: Options): Promise<void> {
  const result = found.status === 'unsolvable' ? { ...found, ...withGoalAdvice(found) } : found;
  const shown = options.showBoards && result.status === 'solved' ? result : undefined;
  if (result.status !== 'solved') raiseExitCode(result.status === 'unsolvable' ? EXIT.no : EXIT.noAnswer);
  if (options.json) {
    const tray = shown && new Tray(position);
    const after = (tile: number) => tray && formatBoard(tray.slide(tray.slideOfTile(tile) ?? 0));
    printJson({ file: entry.file, ...result, boards: shown && [formatBoard(position), ...shown.tiles.map(after)] });
    return;
  }
  print(labelled(entry, describeResult(result, entry.inBatch)));
  for (const board of shown ? boardsOnTheWay(position, shown) : []) {
    print(board);
    await drained();
  }
}

async function solveAll(inputs: string[], options: Options): Promise<void> {
  const { time: seconds, optimal, tables, blankMoves } = options;
  const solver = createSolver({ store: createDiskStore({ onWarning: warn }) });
  const bar = createProgress();
  const search: SolveOptions = { seconds, optimal, tables, blankMoves, onProgress: (now) => showProgress(bar, now) };
  for await (const entry of readBoards(inputs, options)) {
    const { problem } = entry;
    if (problem instanceof InputError) {
      reportInvalid(problem, entry, options);
      continue;
    }
    await interruptible(async (signal) => {
      const result = await solver.solve(problem.position, { ...search, goal: problem.goal, signal }).finally(bar.clear);
      await tell(entry, problem, result, options);
    });
  }
}

export function define(command: Command): void {
  command
    .argument('<board...>', BOARD_ARGUMENT)
    .addOption(goalOption())
    .addOption(sizeOption())
    .addOption(timeOption('the limit for each board (default: none up to 16 cells or with --optimal, else 1)'))
    .option('--optimal', 'accept only a solution that is proven shortest')
    .option(
      '--tables <size>',
      'small, or large: slow to build once, and much faster to search',
      oneOf(['small', 'large']),
    )
    .addOption(blankMovesOption())
    .option('--show-boards', 'print every board on the way')
    // Scripts may give every command a seed. This search makes no random choice.
    .addOption(new Option('--seed <n>').argParser(wholeNumber(0)).hideHelp())
    .addOption(jsonOption())
    .action(solveAll);
  addExamples(command, [
    'sliding solve "8 6 7/2 5 4/3 0 1"',
    'sliding solve "2 8 3/1 6 4/7 0 5" --goal snail --show-boards',
    'sliding solve "14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3" --goal blank-first --blank-moves',
  ]);
}
