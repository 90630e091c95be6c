import type { Command } from 'commander';
import { createSolver, type Level, type SolveResult } from '../../carcassonne/index.ts';
import { signed } from '../../carcassonne/notation/report.ts';
import { counted } from '../../core/phrases.ts';
import { labelled, runBatch } from '../common/batch.ts';
import { addExamples } from '../common/command.ts';
import { jsonOption, seedOption, timeOption, wholeNumber } from '../common/options.ts';
import { print } from '../common/output.ts';
import { type InputOptions, readingGames, sourcesOf, withGame } from './inputs.ts';
import { GAME_HELP, gameOption, levelOption, noFarmersOption, tileOption, turnOption } from './options.ts';

interface Options extends InputOptions {
  time?: number;
  steps?: number;
  level?: Level;
  seed?: number;
  lines?: number;
}

const countOfLines = (text: string) => (/^all$/i.test(text) ? Number.MAX_SAFE_INTEGER : wholeNumber(1)(text));

function describe({ move, score, exact, depth, ms, seed, lines = [] }: SolveResult): string {
  const work = [`${counted(depth, 'turn')} ahead`, `${(ms / 1000).toFixed(2)} s`];
  if (seed !== undefined) work.push(`seed ${seed}`);
  return [
    `${move}: ${exact ? 'an exact' : 'an'} expected final lead of ${signed(score)} (${work.join(', ')})`,
    ...lines.map((line) => `${signed(line.score).padStart(7)}  ${line.move}`),
  ].join('\n');
}

async function solveAll(args: string[], options: Options): Promise<void> {
  const { time: seconds, steps, level, seed, lines } = options;
  const solver = createSolver();
  await runBatch(sourcesOf(args), options, {
    ...readingGames(options),
    isSearch: true,
    run: (entry, signal) =>
      withGame(entry, options, (game) => solver.solve(game, { seconds, steps, level, seed, lines, signal })),
    tell: (result, { label }) => print(labelled(label, describe(result))),
  });
}

export function define(command: Command): void {
  command
    .argument('[game...]', GAME_HELP)
    .addOption(tileOption())
    .addOption(timeOption('how long to search each game (default: 1, unless --steps is given)'))
    .option('--steps <n>', 'value this many turns, with the same result every time', wholeNumber(1))
    .option('--lines <n>', 'score the best n turns, or all', countOfLines)
    .addOption(levelOption('play as'))
    .addOption(seedOption())
    .addOption(gameOption())
    .addOption(turnOption())
    .addOption(noFarmersOption())
    .addOption(jsonOption())
    .action(solveAll);
  addExamples(command, [
    'carcassonne solve --tile C',
    'carcassonne solve game.txt --tile CRr --lines 3 --time 5',
    'carcassonne solve - --level hard --json',
  ]);
}
