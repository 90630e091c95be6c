import type { Command } from 'commander';
import { counted } from '../../core/phrases.ts';
import { chooseSeed, createRandom } from '../../core/random.ts';
import { isPauseDue, pause } from '../../core/search.ts';
import { createDiskStore } from '../../node/index.ts';
import { createSolver, type ShuffleResult } from '../../sliding/index.ts';
import { addExamples } from '../common/command.ts';
import { interruptible, raiseExitCodeFor } from '../common/exit.ts';
import { jsonOption, seedOption, timeOption, wholeNumber } from '../common/options.ts';
import { drained, note, print, printJson, warn } from '../common/output.ts';
import { createProgress } from '../common/progress.ts';
import { type BoardOptions, goalOption, readSizeAndGoal, sizeOption } from './options.ts';
import { showProgress } from './results.ts';

interface Options extends BoardOptions {
  count: number;
  distance?: number;
  seed?: number;
  time?: number;
}

function tell(result: ShuffleResult, { json, distance = 0 }: Options): void {
  raiseExitCodeFor(result);
  if (json) printJson({ ...result, position: undefined });
  else if (result.status === 'shuffled') print(result.board);
  else if (result.status === 'impossible') print(`Impossible. ${result.reason}`);
  else print(`Unknown. No board ${counted(distance, 'move')} from the goal was found. Try fewer, or a longer --time.`);
}

async function shuffleAll(options: Options, signal: AbortSignal): Promise<void> {
  const { count, distance, time: seconds, seed: firstSeed = chooseSeed() } = options;
  const { size, goal } = await readSizeAndGoal(options);
  const solver = createSolver({ store: createDiskStore({ onWarning: warn }) });
  const bar = createProgress();
  // Each board has a seed of its own, which makes it again alone.
  const seeds = createRandom(firstSeed);
  for (let made = 0; made < count && !signal.aborted; made++) {
    const seed = made === 0 ? firstSeed : seeds.below(2 ** 48);
    const result = await solver
      .shuffle({ ...size, goal, distance }, { seed, seconds, signal, onProgress: (now) => showProgress(bar, now) })
      .finally(bar.clear);
    if (result.ended !== 'stopped') tell(result, options);
    if (result.status === 'impossible') return;
    if (isPauseDue()) await pause();
    await drained();
  }
  if (options.seed === undefined && !options.json) note(`Shuffled with seed ${firstSeed}.`);
}

export function define(command: Command): void {
  command
    .addOption(sizeOption("the boards' shape (default: 3x3, or the goal's)"))
    .option('--count <n>', 'how many boards', wholeNumber(1), 1)
    .option('--distance <moves>', 'the exact length of the shortest solution (default: any)', wholeNumber(0))
    .addOption(goalOption())
    .addOption(seedOption())
    .addOption(timeOption('give up on a distance after this long (default: 60)'))
    .addOption(jsonOption())
    .action((options: Options) => interruptible((signal) => shuffleAll(options, signal)));
  addExamples(command, [
    'sliding shuffle',
    'sliding shuffle --size 4x4 --count 10 --seed 7',
    'sliding shuffle --size 4x4 --distance 30',
  ]);
}
