import { type Command, InvalidArgumentError, Option } from 'commander';
import {
  type Analysis,
  currentPosition,
  type Game,
  gameEnd,
  LEVELS,
  type Level,
  legalMoves,
  type MoveAnalysis,
  type SolveProgress,
} from '../../checkers/index.ts';
import { MAX_DEPTH } from '../../checkers/solver/levels.ts';
import { describeScore, isDecisive, pliesOf } from '../../checkers/solver/scores.ts';
import { capitalised, counted, listed } from '../../core/phrases.ts';
import { createThreadedEngine } from '../../node/threads/threaded-engine.ts';
import { aheadFor, labelled, runBatch } from '../common/batch.ts';
import { addExamples } from '../common/command.ts';
import { jsonOption, oneOf, seedOption, threadsOption, timeOption, wholeNumber } from '../common/options.ts';
import { note, print, warn } from '../common/output.ts';
import { createProgress } from '../common/progress.ts';
import { gameOf, type InputOptions, readingPositions, sourcesOf } from './inputs.ts';
import { gameOption, POSITION_HELP, plyOption, turnOption, variantOption } from './options.ts';

interface Options extends InputOptions {
  time?: number;
  depth?: number;
  lines?: number | 'all';
  level?: Level;
  seed?: number;
  threads?: number;
  json?: boolean;
}

/** The first depths pass too quickly to be worth a line each. */
const QUIET_MS = 100;
const PROGRESS_PLIES = 7;
/** Of each of several lines, so that a row fits a terminal. */
const SHOWN_PLIES = 9;

const secondsOf = (ms: number) => `${(ms / 1000).toFixed(2)} s`;

function describeDepth(analysis: Analysis): string {
  const { depth, ms, line } = analysis;
  const columns = [`depth ${depth}`.padEnd(8), secondsOf(ms).padStart(8), describeScore(analysis).padStart(6)];
  return [...columns, line.slice(0, PROGRESS_PLIES).join(' ')].join('  ');
}

const verdictOf = (move: MoveAnalysis) =>
  describeScore({ ...move, within: isDecisive(move.score) ? pliesOf(move.score) : null });

/** A problem's author wants to know first of all whether the solution is the only one. */
function countSolutions(lines: MoveAnalysis[], legal: number): string[] {
  const wins = lines.filter(({ score }) => score > 0 && isDecisive(score)).map(({ move }) => move);
  const others = lines.slice(wins.length);
  if (wins.length === 0 || (wins.length === 1 && others.length === 0)) return [];
  if (wins.length > 1) {
    const count = others.length === 0 && lines.length < legal ? `At least ${wins.length}` : wins.length;
    return [`${count} moves win: ${listed(wins)}.`];
  }
  const isSettled = others.every(({ outcome }) => outcome);
  return [isSettled ? `Only ${wins[0]} wins.` : `Only ${wins[0]} was found to win. A longer search may find another.`];
}

/** A row for each move, with its score and the play expected after it. */
function describeLines(game: Game, lines: MoveAnalysis[]): string[] {
  const widest = (texts: string[]) => Math.max(...texts.map(({ length }) => length));
  const verdicts = lines.map(verdictOf);
  const moveWidth = widest(lines.map(({ move }) => move));
  const rows = lines.map(({ move, line }, rank) => {
    const verdict = /^\d/.test(verdicts[rank]) ? ` ${verdicts[rank]}` : verdicts[rank];
    const columns = [move.padEnd(moveWidth), verdict.padEnd(widest(verdicts)), line.slice(1, SHOWN_PLIES).join(' ')];
    return `  ${columns.join('  ')}`.trimEnd();
  });
  return [...rows, ...countSolutions(lines, legalMoves(currentPosition(game)).length)];
}

function describeResult(game: Game, result: Analysis & { seed?: number }): string {
  const end = gameEnd(game);
  if (end) return `The game is ${end.winner ? 'over' : 'drawn'}: ${end.reason}.`;
  const { move, depth, nodes, ms, line, lines, seed } = result;
  const work = nodes === 0 ? ['from the endgame tables'] : [`depth ${depth}`, counted(nodes, 'node'), secondsOf(ms)];
  if (seed !== undefined) work.push(`seed ${seed}`);
  const mover = capitalised(currentPosition(game).turn);
  const headline = `${mover} plays ${move}: ${describeScore(result)} (${work.join(', ')})`;
  return [headline, ...(lines ? describeLines(game, lines) : [`  ${line.join(' ')}`])].join('\n');
}

async function solveAll(args: string[], options: Options): Promise<void> {
  const { time: seconds, depth, lines, level, seed, threads = 1 } = options;
  const solver = createThreadedEngine({ threads, onWarning: warn });
  const bar = createProgress();
  const onProgress = (progress: SolveProgress) => {
    if ('table' in progress) bar.show(`Building ${progress.table}`, progress.fraction);
    else if (process.stderr.isTTY && threads === 1 && progress.ms >= QUIET_MS) note(describeDepth(progress));
  };
  await runBatch(sourcesOf(args), options, {
    ...readingPositions({ ...options, byLine: true }),
    isSearch: true,
    ahead: aheadFor(threads),
    async run(entry, signal) {
      const game = gameOf(entry, options);
      const result = await solver
        .solve(game, { seconds, depth, lines, level, seed, signal, onProgress })
        .finally(bar.clear);
      return { game, result };
    },
    toJson: ({ result }) => result,
    tell: ({ game, result }, { label }) => print(labelled(label, describeResult(game, result))),
  }).finally(solver.close);
}

function parseLines(text: string): number | 'all' {
  if (/^all$/i.test(text)) return 'all';
  if (/^0*[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 1 up, or all.');
}

export function define(command: Command): void {
  command
    .argument('[position...]', `${POSITION_HELP}, with one position a line`)
    .addOption(timeOption('how long to search each position (default: 1, unless --depth is given)'))
    .option('--depth <plies>', 'search this deep, with the same result every time', wholeNumber(1, MAX_DEPTH))
    .option('--lines <n>', 'score the best n moves, or all of them', parseLines)
    .addOption(new Option('--level <level>', `play as ${listed(LEVELS, 'or')}`).argParser(oneOf(LEVELS)))
    .addOption(threadsOption('how many positions to search at once (default: 1)'))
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
    'checkers solve W:WK27,K23:BK28,12 --lines all',
    'checkers solve --variant international 32-28 19-23 --lines 3',
    'checkers solve positions.txt --depth 20 --threads 2 --json',
    'checkers solve games.pdn --game 3 --ply 20',
  ]);
}
