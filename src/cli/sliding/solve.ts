import { type Command, Option } from 'commander';
import { counted, withCommas } from '../../core/phrases.ts';
import { createDiskStore, createThreadedSolver, toGif } from '../../node/index.ts';
import {
  formatBoard,
  InputError,
  type Method,
  type Metric,
  type Position,
  type Solution,
  type SolveProgress,
  type SolveResult,
  type TableSize,
  toText,
  traceMoves,
} from '../../sliding/index.ts';
import { MOVE_NAMES } from '../../sliding/rules/slide.ts';
import { type Entry, labelled, runBatch } from '../common/batch.ts';
import { addExamples } from '../common/command.ts';
import { interruptible } from '../common/exit.ts';
import { jsonOption, oneOf, outputOption, threadsOption, timeOption, wholeNumber } from '../common/options.ts';
import { drained, print, warn } from '../common/output.ts';
import { createProgress } from '../common/progress.ts';
import { save } from '../common/save.ts';
import { type BoardInput, openBoards, openImage } from './inputs.ts';
import {
  BOARD_ARGUMENT,
  type BoardOptions,
  blankMovesOption,
  goalOption,
  imageOption,
  metricOption,
  numbersOption,
  sizeOption,
  tablesOption,
  tileSizeOption,
} from './options.ts';
import { describeStages, describeUnsolvable, showProgress, withGoalAdvice } from './results.ts';

interface Options extends BoardOptions {
  time?: number;
  optimal?: boolean;
  metric?: Metric;
  all?: boolean;
  tables?: TableSize;
  blankMoves?: boolean;
  showBoards?: boolean;
  threads?: number;
  output?: string[];
  tileSize?: number;
  method?: Method;
  image?: string;
  numbers?: boolean;
}

/** Boards are handed to the solver this far ahead of the one being printed, so that no thread waits for a hard one. */
const MOST_AHEAD = 256;

/** A longer list of tiles is of no use to a reader, and the directions say the same. */
const MOST_TILES_LISTED = 1000;
const MOST_CELLS_LISTED = 40_000_000;

function headline({ length, multiTileLength, optimal, lowerBound, goal }: Solution, metric: Metric): string {
  const quality = optimal ? 'which is optimal' : `where at least ${withCommas(lowerBound)} are needed`;
  return `Solved in ${counted(metric === 'multi' ? multiTileLength : length, MOVE_NAMES[metric])} to the goal ${goal}, ${quality}`;
}

/** In a batch, each answer is one line. */
function describeResult(result: SolveResult, inBatch: boolean, metric: Metric = 'single'): string {
  if (result.status === 'unsolvable') return describeUnsolvable(result);
  if (result.status === 'unknown') {
    const bound = counted(result.lowerBound, MOVE_NAMES[metric]);
    const cause = result.ended === 'stopped' ? 'The search was stopped.' : 'Try a longer --time.';
    return `Unknown. The goal ${result.goal} is at least ${bound} away. ${cause}`;
  }
  const solved = headline(result, metric);
  if (result.length === 0) return `${solved}.`;
  if (result.solutions) {
    const count = counted(result.solutions.length, 'shortest solution');
    return `${solved}. It has ${count}:${['', ...result.solutions].join(inBatch ? ' ' : '\n')}`;
  }
  if (inBatch) return `${solved}: ${result.moves}`;
  if (result.stages) return `${solved}.\n${describeStages(result.stages)}\n\nMoves: ${result.moves}`;
  const tiles = result.length > MOST_TILES_LISTED ? '' : `\nTiles: ${result.tiles.join(' ')}`;
  return `${solved}.\nMoves: ${result.moves}${tiles}`;
}

async function printBoards(start: Position, solution: Solution): Promise<void> {
  print(`\nStart\n${toText(start)}`);
  let number = 0;
  for (const { tile, direction, position } of traceMoves(start, solution)) {
    print(`\nMove ${++number}: tile ${tile} ${direction}\n${toText(position)}`);
    await drained();
  }
}

/** The same boards for JSON, where they must all fit in one line. */
function listBoards(start: Position, solution: Solution): string[] {
  if (solution.length * start.tiles.length > MOST_CELLS_LISTED) {
    throw new InputError('The boards on the way are too many for one line of JSON. Leave out --json or --show-boards.');
  }
  return [formatBoard(start), ...Array.from(traceMoves(start, solution), ({ position }) => formatBoard(position))];
}

async function solveAll(args: string[], options: Options): Promise<void> {
  const { time: seconds, optimal, metric, all, tables, blankMoves, showBoards, threads, output, tileSize } = options;
  const picture = { image: await openImage(options), numbers: options.numbers, tileSize };
  const { sources, reader } = await openBoards(args, options);
  const solver = createThreadedSolver({ store: createDiskStore({ onWarning: warn }), threads });
  const bar = createProgress();
  // The bar follows the first of these, whose answer is the next to be printed.
  const unsolved = new Set<BoardInput>();
  const isNext = (input: BoardInput) => unsolved.values().next().value === input;

  async function run({ input }: Entry<BoardInput>, signal?: AbortSignal): Promise<SolveResult> {
    const onProgress = (progress: SolveProgress) => {
      if ('table' in progress || isNext(input)) showProgress(bar, progress, metric);
    };
    unsolved.add(input);
    try {
      const search = { goal: input.goal(), seconds, optimal, metric, all, tables, blankMoves, signal, onProgress };
      const result = await solver.solve(input.position, { ...search, method: options.method });
      return result.status === 'unsolvable' ? withGoalAdvice(result) : result;
    } finally {
      if (isNext(input)) bar.clear();
      unsolved.delete(input);
    }
  }

  await runBatch(sources, options, {
    ...reader,
    run,
    isSearch: true,
    ahead: MOST_AHEAD,
    single: output && '-o',
    async write(result, { input: { position, goal } }) {
      if (!output || result.status !== 'solved') return;
      const gif = await interruptible((signal) => toGif(position, result, { ...picture, goal: goal(), signal }));
      for (const file of output) await save(file, gif);
    },
    async tell(result, { label, input: { position, inBatch } }) {
      print(labelled(label, describeResult(result, inBatch, metric)));
      if (showBoards && result.status === 'solved') await printBoards(position, result);
    },
    toJson: (result, { input: { position } }) =>
      showBoards && result.status === 'solved' ? { ...result, boards: listBoards(position, result) } : result,
  }).finally(() => {
    bar.clear();
    return solver.close();
  });
}

export function define(command: Command): void {
  command
    .argument('<board...>', BOARD_ARGUMENT)
    .addOption(goalOption())
    .addOption(sizeOption())
    .addOption(timeOption('the limit for each board (default: none up to 16 cells or with --optimal, else 1)'))
    .option('--optimal', 'accept only a solution that is proven shortest')
    .addOption(metricOption())
    .option('--all', 'list every shortest solution')
    .option('--method <method>', 'search, or human: stages that a person can follow', oneOf(['search', 'human']))
    .addOption(tablesOption())
    .addOption(blankMovesOption())
    .option('--show-boards', 'print every board on the way')
    .addOption(threadsOption("how many threads share a batch, or one board's proof (default: one a core)"))
    .addOption(outputOption(['.gif']))
    .addOption(tileSizeOption())
    .addOption(imageOption())
    .addOption(numbersOption())
    // Scripts may give every command a seed. This search makes no random choice.
    .addOption(new Option('--seed <n>').argParser(wholeNumber(0)).hideHelp())
    .addOption(jsonOption())
    .action(solveAll);
  addExamples(command, [
    'sliding solve "8 6 7/2 5 4/3 0 1"',
    'sliding solve "2 8 3/1 6 4/7 0 5" --goal snail --show-boards',
    'sliding solve "14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3" --goal blank-first --blank-moves',
    'sliding solve "8 7 2/6 1 0/4 5 3" --metric multi --all',
    'sliding solve "8 6 7/2 5 4/3 0 1" --method human',
    'sliding solve "2 1 2/1 0 2/1 1 2" --goal "1 1 1/? ? ?/2 2 2"',
    'sliding solve "4 1 3/7 2 5/0 8 6" -o solution.gif',
  ]);
}
