import type { Command } from 'commander';
import { createSolver } from '../../carcassonne/index.ts';
import { describeReview } from '../../carcassonne/notation/report.ts';
import { seatsOf } from '../../carcassonne/notation/seats.ts';
import { labelled, runBatch } from '../common/batch.ts';
import { addExamples } from '../common/command.ts';
import { jsonOption, timeOption, wholeNumber } from '../common/options.ts';
import { millisecondsSince, print } from '../common/output.ts';
import { createProgress } from '../common/progress.ts';
import { type InputOptions, readingGames, sourcesOf, withGame } from './inputs.ts';
import { GAME_HELP, gameOption, noFarmersOption, turnOption } from './options.ts';

async function annotateAll(args: string[], options: InputOptions & { time?: number; steps?: number }): Promise<void> {
  const { time: seconds, steps } = options;
  const [solver, bar] = [createSolver(), createProgress()];
  await runBatch(sourcesOf(args), options, {
    ...readingGames(options),
    isSearch: true,
    async run(entry, signal) {
      const start = performance.now();
      const onProgress = ({ turn, turns }: { turn: number; turns: number }) =>
        bar.show(labelled(entry.label, `turn ${turn}`), turn / turns);
      const review = await withGame(entry, options, (game) =>
        solver.annotate(game, { seconds, steps, signal, onProgress }).finally(bar.clear),
      );
      return { ...review, ms: millisecondsSince(start) };
    },
    tell(review, { input, label }) {
      for (const line of describeReview(review, seatsOf(input.game))) print(labelled(label, line));
    },
  });
}

export function define(command: Command): void {
  command
    .argument('<game...>', GAME_HELP.replace(/ \(.*/, ''))
    .addOption(timeOption('how long to search each turn (default: a fixed number of steps)'))
    .option('--steps <n>', 'value this many turns for each, with the same result every time', wholeNumber(1))
    .addOption(gameOption())
    .addOption(turnOption())
    .addOption(noFarmersOption())
    .addOption(jsonOption())
    .action(annotateAll);
  addExamples(command, ['carcassonne annotate game.txt', 'carcassonne annotate games.jsonl --game 3 --time 1 --json']);
}
