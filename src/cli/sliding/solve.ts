import { type Command, Option } from 'commander';
import { InputError } from '../../core/errors.ts';
import { isPauseDue, pause } from '../../core/search.ts';
import { createDiskStore } from '../../node/disk-store.ts';
import { createThreadedSolver } from '../../node/threads/threaded-solver.ts';
import type { SolveProgress, SolveResult, TableSize } from '../../sliding/index.ts';
import { addExamples } from '../common/command.ts';
import { EXIT, interruptible, raiseExitCode } from '../common/exit.ts';
import { jsonOption, outputOption, timeOption, wholeNumber } from '../common/options.ts';
import { drained, print, printJson, warn } from '../common/output.ts';
import { createProgress } from '../common/progress.ts';
import {
  type Entry,
  labelled,
  type Problem,
  readBoards,
  refuseBatch,
  reportInvalid,
  withGoalAdvice,
} from './boards.ts';
import {
  BOARD_ARGUMENT,
  type BoardOptions,
  blankMovesOption,
  goalOption,
  sizeOption,
  tablesOption,
  tileSizeOption,
} from './options.ts';
import { showProgress } from './progress.ts';
import { describeResult, drawBoards, listBoards } from './solution.ts';

interface Options extends BoardOptions {
  time?: number;
  optimal?: boolean;
  tables?: TableSize;
  blankMoves?: boolean;
  showBoards?: boolean;
  threads?: number;
  output?: string[];
  tileSize?: number;
}

/** Boards are handed to the solver this far ahead of the one being printed, so that no thread waits for a hard one. */
const MOST_AHEAD = 256;

async function saveGifs({ position, goal }: Problem, tiles: number[], { output = [], tileSize }: Options) {
  const [{ toGif }, { save }] = await Promise.all([import('../../node/gif.ts'), import('../common/save.ts')]);
  const gif = await toGif(position, tiles, { goal, tileSize });
  for (const file of output) await save(file, gif);
}

async function tell(entry: Entry, { position }: Problem, result: SolveResult, options: Options): Promise<void> {
  const shown = options.showBoards && result.status === 'solved' ? result : undefined;
  if (result.status !== 'solved') raiseExitCode(result.status === 'unsolvable' ? EXIT.no : EXIT.noAnswer);
  if (options.json) printJson({ file: entry.file, ...result, boards: shown && listBoards(position, shown) });
  else print(labelled(entry, describeResult(result, entry.inBatch)));
  for (const board of shown && !options.json ? drawBoards(position, shown) : []) {
    print(board);
    await drained();
  }
  await drained();
}

async function report(entry: Entry, found: SolveResult | InputError, options: Options): Promise<void> {
  if (found instanceof InputError) return reportInvalid(found, entry, options);
  const problem = entry.problem as Problem;
  const result = found.status === 'unsolvable' ? { ...found, ...withGoalAdvice(found) } : found;
  try {
    // Files come first: a reader that closes the pipe ends the program.
    if (options.output && result.status === 'solved' && result.ended !== 'stopped') {
      await saveGifs(problem, result.tiles, options);
    }
  } finally {
    await tell(entry, problem, result, options);
  }
}

async function solveAll(entries: AsyncIterable<Entry>, options: Options, signal: AbortSignal): Promise<void> {
  const { time: seconds, optimal, tables, blankMoves, threads } = options;
  const solver = createThreadedSolver({ store: createDiskStore({ onWarning: warn }), threads });
  const bar = createProgress();
  const ahead: { entry: Entry; result: Promise<SolveResult> | InputError }[] = [];
  const begin = (entry: Entry, { position, goal }: Problem) => {
    const onProgress = (progress: SolveProgress) => {
      if ('table' in progress || ahead[0]?.entry === entry) showProgress(bar, progress);
    };
    const result = solver.solve(position, { goal, seconds, optimal, tables, blankMoves, signal, onProgress });
    // A failure is met when its turn comes.
    result.catch(() => undefined);
    return result;
  };
  const reportNext = async () => {
    const found = await ahead[0].result;
    bar.clear();
    await report(ahead[0].entry, found, options);
    ahead.shift();
    if (isPauseDue()) await pause();
  };
  try {
    for await (const entry of entries) {
      if (options.output) refuseBatch(entry, '-o');
      const { problem } = entry;
      ahead.push({ entry, result: problem instanceof InputError ? problem : begin(entry, problem) });
      if (ahead.length >= MOST_AHEAD) await reportNext();
      if (signal.aborted) return;
    }
    while (ahead.length > 0 && !signal.aborted) await reportNext();
  } finally {
    bar.clear();
    await solver.close();
  }
}

async function solve(inputs: string[], options: Options): Promise<void> {
  // Waiting for typed input comes first, while Ctrl-C still ends the program at once.
  const entries = readBoards(inputs, options);
  const first = await entries.next();
  async function* all() {
    if (!first.done) yield first.value;
    yield* entries;
  }
  await interruptible((signal) => solveAll(all(), options, signal));
}

export function define(command: Command): void {
  command
    .argument('<board...>', BOARD_ARGUMENT)
    .addOption(goalOption())
    .addOption(sizeOption())
    .addOption(timeOption('the limit for each board (default: none up to 16 cells or with --optimal, else 1)'))
    .option('--optimal', 'accept only a solution that is proven shortest')
    .addOption(tablesOption())
    .addOption(blankMovesOption())
    .option('--show-boards', 'print every board on the way')
    .option('--threads <n>', 'how many boards of a batch to solve at once (default: one a core)', wholeNumber(1, 256))
    .addOption(outputOption(['.gif']))
    .addOption(tileSizeOption())
    // Scripts may give every command a seed. This search makes no random choice.
    .addOption(new Option('--seed <n>').argParser(wholeNumber(0)).hideHelp())
    .addOption(jsonOption())
    .action(solve);
  addExamples(command, [
    'sliding solve "8 6 7/2 5 4/3 0 1"',
    'sliding solve "2 8 3/1 6 4/7 0 5" --goal snail --show-boards',
    'sliding solve "14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3" --goal blank-first --blank-moves',
    'sliding solve "4 1 3/7 2 5/0 8 6" -o solution.gif',
  ]);
}
