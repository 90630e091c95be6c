import type { Command } from 'commander';
import { chooseSeed, createRandom } from '../../core/random.ts';
import { createDiskStore } from '../../node/disk-store.ts';
import { createSolver, goalPosition, PlayGame, toText } from '../../sliding/index.ts';
import { PRESET } from '../../sliding/play/board.ts';
import { isSolvable, randomPosition } from '../../sliding/rules/goal.ts';
import { isSameSize } from '../../sliding/rules/position.ts';
import { addExamples } from '../common/command.ts';
import { seedOption } from '../common/options.ts';
import { note, warn } from '../common/output.ts';
import { playInTerminal } from '../common/play-loop.ts';
import { type Problem, readBoards, refuseBatch } from './boards.ts';
import { playLive } from './live/play.ts';
import { describeScore, fitsScreen } from './live/screen.ts';
import { type BoardOptions, goalOption, readSizeAndGoal, sizeOption } from './options.ts';

interface Options extends BoardOptions {
  seed?: number;
  plain?: boolean;
}

const GREETING = "Enter a tile's number to move it, r to shuffle, x to exit, or help for more.";

/** The player's board; else the preset, where it suits the size and the goal; else a shuffle. */
async function chooseStart(inputs: string[], options: Options, seed: number): Promise<Problem> {
  for await (const entry of inputs.length > 0 ? readBoards(inputs, options) : []) {
    refuseBatch(entry, 'A game');
    return entry.problem as Problem;
  }
  const { size, goal: named } = await readSizeAndGoal(options);
  const goal = goalPosition(named, size);
  const suitsPreset = isSameSize(size, PRESET) && isSolvable(PRESET, goal);
  // The game's own shuffles start from the seed itself.
  return { goal, position: suitsPreset ? PRESET : randomPosition(goal, createRandom(-seed - 1)) };
}

const canRedraw = () => process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';

function playByLines(game: PlayGame): Promise<void> {
  return playInTerminal(game, {
    greeting: [GREETING],
    render: ({ position }) => toText(position),
    prompt: (state) => `${describeScore(state)}> `,
  });
}

async function play(inputs: string[], options: Options): Promise<void> {
  const { seed = chooseSeed() } = options;
  const solver = createSolver({ store: createDiskStore({ onWarning: warn }) });
  const game = new PlayGame({ seed, solver, ...(await chooseStart(inputs, options, seed)) });
  if (options.seed === undefined) note(`Shuffles follow seed ${seed}.`);
  try {
    const isLive = !options.plain && canRedraw() && fitsScreen(game.state.position);
    await (isLive ? playLive(game) : playByLines(game));
  } finally {
    // Leaving stops the search for the par, which would keep the program alive.
    await game.enter('x');
  }
}

export function define(command: Command): void {
  command
    .argument('[board...]', 'a board to start from (default: the preset of 9 Tiles)')
    .addOption(sizeOption('start from a shuffled board of this shape'))
    .addOption(goalOption())
    .addOption(seedOption())
    .option('--plain', 'print each board below the last, with no arrow keys or animation')
    .action(play);
  addExamples(command, ['sliding play', 'sliding play --size 4x4', 'sliding play "2 8 3/1 6 4/7 0 5" --goal snail']);
}
