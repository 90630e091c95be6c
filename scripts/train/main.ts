// Makes the checkers engine's weights from nothing:
//   npm run train -- [--seed N] [--threads N] [--folder DIR]
// Each round plays games with the latest weights, then fits them to the latest games. Every step leaves
// its file in the folder, and a run that was stopped goes on from them.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ENDGAME_TABLE } from '../../src/checkers/solver/endgame/build.ts';
import type { Weights } from '../../src/checkers/solver/evaluation/evaluator.ts';
import { createRandom } from '../../src/core/random.ts';
import { finish } from '../../src/core/search.ts';
import { STAGES } from '../../src/kernels/checkers/network.ts';
import { writeWhole } from '../../src/node/write.ts';
import { createRunner } from './jobs.ts';
import { randomNetwork, stageOf } from './learner.ts';
import { SCHEDULE, SHARED_ROUNDS } from './schedule.ts';
import { SAMPLE_WORDS } from './self-play.ts';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    threads: { type: 'string', default: String(availableParallelism()) },
    folder: { type: 'string', default: 'build/training' },
  },
});
const run = createRunner(Math.max(1, Number(values.threads) || 1));

const [PLAYING, FITTING] = [0, 1];
const seedFor = (round: number, purpose: number, part: number) =>
  part * 2 ** 32 + Number(values.seed) * 1000 + 2 * round + purpose;

async function madeOnce(name: string, make: () => Promise<Uint8Array | string>): Promise<Buffer> {
  const file = join(values.folder, `seed-${values.seed}-${name}`);
  if (!existsSync(file)) await writeWhole(file, await make());
  return readFile(file);
}

const endgames = new Uint8Array(new SharedArrayBuffer(ENDGAME_TABLE.byteLength));
finish(ENDGAME_TABLE.build(endgames));

function play(weights: Weights, round: number): Promise<Buffer[]> {
  const { batches, depth } = SCHEDULE[round - 1];
  const playBatch = async (batch: number, positions: number) => {
    const samples = await run('play', { weights, endgames, positions, depth, seed: seedFor(round, PLAYING, batch) });
    return new Uint8Array(samples.buffer);
  };
  return Promise.all(
    batches.map((positions, batch) => madeOnce(`round-${round}-${batch}.samples`, () => playBatch(batch, positions))),
  );
}

function ofStage(samples: Int32Array, stage: number): Int32Array {
  const chosen = new Int32Array(new SharedArrayBuffer(samples.byteLength));
  let filled = 0;
  for (let at = 0; at < samples.length; at += SAMPLE_WORDS) {
    if (stageOf(samples[at], samples[at + 1], samples[at + 2]) !== stage) continue;
    for (let word = 0; word < SAMPLE_WORDS; word++) chosen[filled++] = samples[at + word];
  }
  return chosen.subarray(0, filled);
}

async function refit(weights: Weights, played: Buffer[][], round: number): Promise<Weights> {
  const { window, draws, rate } = SCHEDULE[round - 1];
  const all = new Int32Array(new Uint8Array(Buffer.concat(played.slice(-window).flat())).buffer);
  const fit = async (stage: number, samples: Int32Array) => {
    const job = { network: weights[stage], samples, draws: (draws * samples.length) / all.length, rate };
    const { network, errors } = await run('fit', { ...job, seed: seedFor(round, FITTING, stage) });
    const [before, after] = errors.map((error) => error.toFixed(4));
    const seconds = Math.round(process.cpuUsage().user / 1e6);
    console.log(`Round ${round}, stage ${stage}: error from ${before} to ${after}, after ${seconds} s of CPU`);
    return network;
  };
  if (round <= SHARED_ROUNDS) return new Array(STAGES).fill(await fit(0, all));
  return Promise.all(weights.map((_, stage) => fit(stage, ofStage(all, stage))));
}

const asText = (weights: Weights) => `${JSON.stringify(weights)}\n`;

let weights: Weights = new Array(STAGES).fill(randomNetwork(createRandom(seedFor(0, 0, 0))));
const played: Buffer[][] = [];
for (let round = 1; round <= SCHEDULE.length; round++) {
  played.push(await play(weights, round));
  weights = JSON.parse(String(await madeOnce(`round-${round}.json`, () => refit(weights, played, round).then(asText))));
}
await writeWhole(join(values.folder, 'weights.json'), asText(weights));
