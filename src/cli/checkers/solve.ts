import { type Command, Option } from 'commander';
import {
  type Analysis,
  createSolver,
  currentPosition,
  type Game,
  gameEnd,
  LEVELS,
  type Level,
  type SolveProgress,
} from '../../checkers/index.ts';
import { MAX_DEPTH } from '../../checkers/solver/levels.ts';
import { describeScore } from '../../checkers/solver/scores.ts';
import { capitalised, counted, listed } from '../../core/phrases.ts';
import { createDiskStore } from '../../node/disk-store.ts';
import { labelled, runBatch } from '../common/batch.ts';
import { addExamples } from '../common/command.ts';
import { jsonOption, oneOf, seedOption, timeOption, wholeNumber } from '../common/options.ts';
import { note, print, warn } from '../common/output.ts';
import { createProgress } from '../common/progress.ts';
import { gameOf, type InputOptions, readingPositions, sourcesOf } from './inputs.ts';
import { gameOption, POSITION_HELP, plyOption, turnOption, variantOption } from './options.ts';

interface Options extends InputOptions {
  time?: number;
  depth?: number;
  level?: Level;
  seed?: number;
  json?: boolean;
}

/** The first depths pass too quickly to be worth a line each. */
const QUIET_MS = 100;
const PROGRESS_PLIES = 7;

const secondsOf = (ms: number) => `${(ms / 1000).toFixed(2)} s`;

function describeDepth(analysis: Analysis): string {
  const { depth, ms, line } = analysis;
  const columns = [`depth ${depth}`.padEnd(8), secondsOf(ms).padStart(8), describeScore(analysis).padStart(6)];
  return [...columns, line.slice(0, PROGRESS_PLIES).join(' ')].join('  ');
}

function describeResult(game: Game, result: Analysis & { seed?: number }): string {
  const end = gameEnd(game);
  if (end) return `The game is ${end.winner ? 'over' : 'drawn'}: ${end.reason}.`;
  const { move, depth, nodes, ms, line, seed } = result;
  const work = nodes === 0 ? ['from the endgame tables'] : [`depth ${depth}`, counted(nodes, 'node'), secondsOf(ms)];
  if (seed !== undefined) work.push(`seed ${seed}`);
  const mover = capitalised(currentPosition(game).turn);
  return `${mover} plays ${move}: ${describeScore(result)} (${work.join(', ')})\n  ${line.join(' ')}`;
}

async function solveAll(args: string[], options: Options): Promise<void> {
  const { time: seconds, depth, level, seed } = options;
  const solver = createSolver({ store: createDiskStore({ onWarning: warn }) });
  const bar = createProgress();
  const onProgress = (progress: SolveProgress) => {
    if ('table' in progress) bar.show(`Building ${progress.table}`, progress.fraction);
    else if (process.stderr.isTTY && progress.ms >= QUIET_MS) note(describeDepth(progress));
  };
  await runBatch(sourcesOf(args), options, {
    ...readingPositions({ ...options, byLine: true }),
    isSearch: true,
    async run(entry, signal) {
      const game = gameOf(entry, options);
      const result = await solver.solve(game, { seconds, depth, level, seed, signal, onProgress }).finally(bar.clear);
      return { game, result };
    },
    toJson: ({ result }) => result,
    tell: ({ game, result }, { label }) => print(labelled(label, describeResult(game, result))),
  });
}

export function define(command: Command): void {
  command
    .argument('[position...]', `${POSITION_HELP}, with one position a line`)
    .addOption(timeOption('how long to search each position (default: 1, unless --depth is given)'))
    .option('--depth <plies>', 'search this deep, with the same result every time', wholeNumber(1, MAX_DEPTH))
    .addOption(new Option('--level <level>', `play as ${listed(LEVELS, 'or')}`).argParser(oneOf(LEVELS)))
    .addOption(seedOption())
    .addOption(variantOption('english'))
    .addOption(turnOption())
    .addOption(gameOption('all'))
    .addOption(plyOption())
    .addOption(jsonOption())
    .action(solveAll);
  addExamples(command, [
    'checkers solve 11-15 23-19 --time 5',
    'checkers solve W:WK27,K23:BK28,12',
    'checkers solve positions.txt --depth 20 --json',
    'checkers solve games.pdn --game 3 --ply 20',
  ]);
}
