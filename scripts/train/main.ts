// Makes the checkers engine's weights from nothing. Each round plays games with the latest weights,
// then fits them to the latest games. Every round leaves its files in the folder, and a run that was
// stopped goes on from them.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ENDGAME_TABLE } from '../../src/checkers/engine/endgame/spec.ts';
import type { Weights } from '../../src/checkers/engine/evaluation/network.ts';
import { createRandom } from '../../src/core/random.ts';
import { finish } from '../../src/core/search.ts';
import { writeWhole } from '../../src/node/write.ts';
import { Learner, randomWeights } from './learner.ts';
import { playSamples } from './self-play.ts';

/** `rounds` is how many rounds' samples a fit draws on, and `passes` how often it sees each, on average. */
const SCHEDULE = [
  { positions: 50_000, nodes: 100, rounds: 1, passes: 10, rate: 0.004 },
  { positions: 100_000, nodes: 150, rounds: 1, passes: 10, rate: 0.004 },
  { positions: 200_000, nodes: 200, rounds: 1, passes: 10, rate: 0.004 },
  { positions: 400_000, nodes: 200, rounds: 2, passes: 6, rate: 0.004 },
  { positions: 800_000, nodes: 200, rounds: 2, passes: 6, rate: 0.004 },
  { positions: 1_500_000, nodes: 250, rounds: 2, passes: 6, rate: 0.004 },
];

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

let weights: Weights = randomWeights(randomFor(0, 0));
const played: Uint8Array[] = [];
for (const [index, { positions, nodes, rounds, passes, rate }] of SCHEDULE.entries()) {
  const round = index + 1;
  const play = () => playSamples({ weights, endgames, positions, nodes, random: randomFor(round, 0) });
  played.push(await madeOnce(`round-${round}.samples`, () => new Uint8Array(play().buffer)));
  const fitted = await madeOnce(`round-${round}.json`, () => {
    const learner = new Learner(weights);
    const latest = asSamples(played[index]);
    const before = learner.error(latest).toFixed(4);
    console.log(`Round ${round}: error ${before} on the new games, at ${cpuSeconds()} s`);
    const samples = asSamples(Buffer.concat(played.slice(-rounds)));
    learner.fit(samples, (passes * samples.length) / 4, rate, randomFor(round, 1));
    console.log(`Round ${round}: error ${learner.error(latest).toFixed(4)} after fitting, at ${cpuSeconds()} s`);
    return `${JSON.stringify(learner.weights)}\n`;
  });
  weights = JSON.parse(fitted.toString());
}
await writeWhole(join(values.folder, 'weights.json'), `${JSON.stringify(weights)}\n`);
