// Makes the checkers engine's weights from nothing. Each round plays games with the latest weights,
// then fits them to the latest games. Every round leaves its files in the folder, and a run that was
// stopped goes on from them.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ENDGAME_TABLE } from '../../src/checkers/engine/endgame/spec.ts';
import { STAGES, type Weights } from '../../src/checkers/engine/evaluation/network.ts';
import { createRandom } from '../../src/core/random.ts';
import { finish } from '../../src/core/search.ts';
import { writeWhole } from '../../src/node/write.ts';
import { Learner, randomNetwork } from './learner.ts';
import { playSamples, SAMPLE_WORDS } from './self-play.ts';
import { stageOf } from './vectors.ts';

const MILLION = 1e6;

/** A round plays `positions` at `depth`, then learns from `draws` of those of the last `window` rounds. */
const SCHEDULE = [
  { positions: 50_000, depth: 1, window: 1, draws: 0.5 * MILLION, rate: 0.006 },
  { positions: 100_000, depth: 2, window: 1, draws: 0.6 * MILLION, rate: 0.006 },
  { positions: 200_000, depth: 2, window: 1, draws: 1 * MILLION, rate: 0.006 },
  { positions: 300_000, depth: 2, window: 1, draws: 1.5 * MILLION, rate: 0.006 },
  { positions: 500_000, depth: 2, window: 2, draws: 3 * MILLION, rate: 0.006 },
  { positions: 800_000, depth: 2, window: 2, draws: 5 * MILLION, rate: 0.006 },
  { positions: 1.5 * MILLION, depth: 2, window: 2, draws: 7 * MILLION, rate: 0.004 },
  { positions: 1.5 * MILLION, depth: 2, window: 3, draws: 8 * MILLION, rate: 0.004 },
  { positions: 1.5 * MILLION, depth: 3, window: 3, draws: 10 * MILLION, rate: 0.004 },
  { positions: 1.5 * MILLION, depth: 3, window: 4, draws: 10 * MILLION, rate: 0.004 },
  { positions: 1.5 * MILLION, depth: 3, window: 4, draws: 10 * MILLION, rate: 0.004 },
  { positions: 1.5 * MILLION, depth: 3, window: 5, draws: 10 * MILLION, rate: 0.004 },
];
/** While samples are few, one network learns every stage. */
const SHARED_ROUNDS = 6;

const CHECKED_SAMPLES = 50_000;

const { values } = parseArgs({
  options: { seed: { type: 'string', default: '1' }, folder: { type: 'string', default: 'build/training' } },
});
const randomFor = (round: number, purpose: number) => createRandom(Number(values.seed) * 1000 + 2 * round + purpose);

async function madeOnce(name: string, make: () => Uint8Array | string): Promise<Buffer> {
  const file = join(values.folder, `seed-${values.seed}-${name}`);
  if (!existsSync(file)) await writeWhole(file, make());
  return readFile(file);
}

const asSamples = (bytes: Uint8Array) => new Int32Array(new Uint8Array(bytes).buffer);
const cpuSeconds = () => Math.round(process.cpuUsage().user / 1e6);

const endgames = new Uint8Array(ENDGAME_TABLE.byteLength);
finish(ENDGAME_TABLE.build(endgames));

function ofStage(samples: Int32Array, stage: number): Int32Array {
  const chosen = new Int32Array(samples.length);
  let filled = 0;
  for (let at = 0; at < samples.length; at += SAMPLE_WORDS) {
    if (stageOf(samples[at], samples[at + 1], samples[at + 2]) !== stage) continue;
    for (let word = 0; word < SAMPLE_WORDS; word++) chosen[filled++] = samples[at + word];
  }
  return chosen.subarray(0, filled);
}

function refit(weights: Weights, samples: Int32Array, round: number): Weights {
  const { draws, rate } = SCHEDULE[round - 1];
  const random = randomFor(round, 1);
  const fit = (stage: number, own: Int32Array) => {
    const learner = new Learner(weights[stage]);
    const latest = own.subarray(-CHECKED_SAMPLES * SAMPLE_WORDS);
    const before = learner.error(latest).toFixed(4);
    learner.fit(own, (draws * own.length) / samples.length, rate, random);
    const errors = `error ${before} before fitting and ${learner.error(latest).toFixed(4)} after`;
    console.log(
      `Round ${round}, stage ${stage}: ${own.length / SAMPLE_WORDS} samples, ${errors}, at ${cpuSeconds()} s`,
    );
    return learner.network;
  };
  if (round <= SHARED_ROUNDS) return new Array(STAGES).fill(fit(0, samples));
  return weights.map((_, stage) => fit(stage, ofStage(samples, stage)));
}

let weights: Weights = new Array(STAGES).fill(randomNetwork(randomFor(0, 0)));
const played: Uint8Array[] = [];
for (const [index, { positions, depth, window }] of SCHEDULE.entries()) {
  const round = index + 1;
  const play = () => playSamples({ weights, endgames, positions, depth, random: randomFor(round, 0) });
  played.push(await madeOnce(`round-${round}.samples`, () => new Uint8Array(play().buffer)));
  const fit = () => refit(weights, asSamples(Buffer.concat(played.slice(-window))), round);
  weights = JSON.parse(String(await madeOnce(`round-${round}.json`, () => `${JSON.stringify(fit())}\n`)));
}
await writeWhole(join(values.folder, 'weights.json'), `${JSON.stringify(weights)}\n`);
