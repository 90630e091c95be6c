// Makes the weights of the sliding beam's evaluation, from nothing but the tiles' squared distances:
//   npm run train:sliding -- [NAME…] [--seed N] [--folder DIR]
// A set for large boards starts from the one for small boards in the folder.

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createRandom, type Random } from '../../src/core/random.ts';
import { writeWhole } from '../../src/node/write.ts';
import { goalPosition, randomPosition } from '../../src/sliding/rules/goal.ts';
import { Orientation, type Puzzle } from '../../src/sliding/solver/puzzle.ts';
import type { WeightsName } from '../../src/sliding/solver/suboptimal/beam.ts';
import { BLANK_ASTRAY, LENGTH, SQUARE, weightIndex } from '../../src/sliding/solver/suboptimal/features.ts';
import { Learner } from './learner.ts';

interface Round {
  /** The boards' sizes, which take turns. */
  sizes: string;
  boards: number;
  /** The beam's width, and how many rivals are drawn from each depth. */
  width: number;
  rivals: number;
  /** The learning rate, which falls to nothing in the last round. */
  rate: number;
}

const SMALL = '7x7 5x5 6x6 7x7 4x4 8x8 6x6 4x8 7x7 5x5 3x9 6x6 2x10';
const LARGE = '10x10 12x12 16x16 10x10 6x18 14x14 20x20 4x24';
const COURSES: Record<WeightsName, { from?: WeightsName; rounds: Round[] }> = {
  'single-small': {
    rounds: [
      { sizes: '5x5 6x6 7x7', boards: 900, width: 150, rivals: 1, rate: 0.01 },
      { sizes: SMALL, boards: 2600, width: 200, rivals: 2, rate: 0.005 },
      { sizes: SMALL, boards: 2340, width: 500, rivals: 3, rate: 0.003 },
    ],
  },
  'single-large': {
    from: 'single-small',
    rounds: [
      { sizes: '9x9 10x10 12x12', boards: 150, width: 80, rivals: 0.5, rate: 0.01 },
      { sizes: LARGE, boards: 640, width: 120, rivals: 0.4, rate: 0.005 },
    ],
  },
  'multi-small': {
    rounds: [
      { sizes: '5x5 7x7', boards: 800, width: 50, rivals: 1, rate: 0.01 },
      { sizes: SMALL, boards: 3900, width: 200, rivals: 3, rate: 0.005 },
    ],
  },
  'multi-large': {
    from: 'multi-small',
    rounds: [{ sizes: `${LARGE} 28x28`, boards: 630, width: 40, rivals: 0.7, rate: 0.007 }],
  },
};

const HEADER = '// Made by `npm run train:sliding`. Do not edit.';
const BOARDS_A_REPORT = 200;

const { values: flags, positionals } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    folder: { type: 'string', default: 'src/sliding/solver/suboptimal/weights' },
  },
  allowPositionals: true,
});

/** One goal in five has its blank anywhere, and the rest have it in a corner. */
function randomPuzzle(size: string, random: Random): Puzzle {
  const [width, height] = size.split('x').map(Number);
  const usual = goalPosition('blank-first', { width, height });
  const goal = random.below(5) > 0 ? usual : randomPosition(usual, random);
  return new Orientation(goal).puzzleOf(randomPosition(goal, random));
}

async function firstWeights(from?: WeightsName): Promise<Int16Array> {
  if (from) {
    const text = await readFile(join(flags.folder, `${from}.ts`), 'utf8');
    return Int16Array.from(JSON.parse(text.slice(text.indexOf('['), text.indexOf(']') + 1)));
  }
  const weights = new Int16Array(weightIndex().count);
  for (const weight of [LENGTH, SQUARE, BLANK_ASTRAY]) weights[weight] = 64;
  return weights;
}

async function train(name: WeightsName): Promise<void> {
  const { from, rounds } = COURSES[name];
  const random = createRandom(Number(flags.seed));
  const learner = new Learner(await firstWeights(from), name.startsWith('multi'), random);
  for (const round of rounds) {
    const sizes = round.sizes.split(' ');
    let solved = 0;
    for (let board = 1; board <= round.boards; board++) {
      const { tiles } = learner.play(randomPuzzle(sizes[board % sizes.length], random), round.width, round.rivals);
      learner.learn(round.rate * (round === rounds.at(-1) ? Math.min(1, 1.5 * (1 - board / round.boards)) : 1));
      solved += Number(tiles.every((tile, cell) => tile === cell));
      if (board % BOARDS_A_REPORT !== 0 && board !== round.boards) continue;
      const seconds = Math.round(process.cpuUsage().user / 1e6);
      console.log(`${name}, width ${round.width}: ${solved} of ${board} boards solved, after ${seconds} s of CPU`);
    }
  }
  await writeWhole(join(flags.folder, `${name}.ts`), `${HEADER}\nexport default [${learner.weights}] as number[];\n`);
}

const names = positionals.length > 0 ? positionals : Object.keys(COURSES);
if (!names.every((name) => name in COURSES))
  console.error(`The sets of weights are ${Object.keys(COURSES).join(', ')}.`);
else for (const name of names) await train(name as WeightsName);
