// Makes the checkers engine's weights:
//   npm run train -- VARIANT… [--seed N] [--folder DIR]
// Each round plays games with the latest weights, then fits them to the latest games. Every step leaves its file in
// the folder, and a run that was stopped goes on from them. It uses one core, so train two variants at once on two.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chooseRuleset, type Ruleset, rulesOf } from '../../src/checkers/rules/variants.ts';
import { chooseSlices, provenPieces } from '../../src/checkers/solver/endgame/slices.ts';
import { Engine } from '../../src/checkers/solver/engine.ts';
import { BOARD_WORDS, FOE, type Kernel } from '../../src/checkers/solver/kernel.ts';
import { decodeNetworks, encodeNetworks, installWeights, loadWeights } from '../../src/checkers/solver/weights.ts';
import { createRandom, type Random } from '../../src/core/random.ts';
import { MAN, STAGES } from '../../src/kernels/checkers/constants.ts';
import { createDiskStore } from '../../src/node/disk-store.ts';
import { writeWhole } from '../../src/node/write.ts';
import { Learner, randomNetwork } from './learner.ts';
import { COURSES, type Round, roundsOf } from './schedule.ts';
import { playSamples, SAMPLE_WORDS, STAGE, TARGET } from './self-play.ts';

const HEADER = '// Made by `npm run train`. Do not edit.';
const CHECKED_SAMPLES = 20_000;

const { values, positionals } = parseArgs({
  options: { seed: { type: 'string', default: '1' }, folder: { type: 'string', default: 'build/training' } },
  allowPositionals: true,
});

const [PLAYING, FITTING] = [0, 1];
const randomFor = (round: number, purpose: number) => createRandom(Number(values.seed) * 1000 + 2 * round + purpose);
const asText = (networks: Int16Array[]) => `${JSON.stringify(encodeNetworks(networks))}\n`;

async function madeOnce(name: string, make: () => Uint8Array | string): Promise<Buffer> {
  const file = join(values.folder, `seed-${values.seed}-${name}`);
  if (!existsSync(file)) await writeWhole(file, make());
  return readFile(file);
}

/** The samples of some rounds, oldest first, that are of a stage. */
function gather(rounds: Int32Array[], isWanted: (stage: number) => boolean): Int32Array {
  const chosen = new Int32Array(rounds.reduce((sum, { length }) => sum + length, 0));
  let filled = 0;
  for (const samples of rounds) {
    for (let at = 0; at < samples.length; at += SAMPLE_WORDS) {
      if (!isWanted(samples[at + STAGE])) continue;
      for (let word = 0; word < SAMPLE_WORDS; word++) chosen[filled++] = samples[at + word];
    }
  }
  return chosen.subarray(0, filled);
}

function refit(
  kernel: Kernel,
  networks: Int16Array[],
  played: Int32Array[],
  round: Round,
  random: Random,
): Int16Array[] {
  const total = played.reduce((sum, { length }) => sum + length, 0);
  return Array.from({ length: round.isShared ? 1 : STAGES }, (_, stage) => {
    const network = networks[stage] ?? networks[0];
    const samples = gather(played, (other) => round.isShared || other === stage);
    if (samples.length < CHECKED_SAMPLES * SAMPLE_WORDS) return network;
    const learner = new Learner(kernel, network);
    const latest = samples.subarray(-CHECKED_SAMPLES * SAMPLE_WORDS);
    const before = learner.error(latest);
    learner.fit(samples, (round.draws * samples.length) / total, round.rate, random);
    const share = Math.round((100 * samples.length) / total);
    console.log(
      `  Stage ${stage}, ${share}% of the positions: error from ${before.toFixed(4)} to ${learner.error(latest).toFixed(4)}`,
    );
    return learner.network;
  });
}

/** What the mover gains on average when the other side loses a man, in positions of men alone that are about level. */
function worthOfMan({ exports, words }: Kernel, samples: Int32Array): number {
  const given = words.subarray(exports.GIVEN.value / 4).fill(0, 0, BOARD_WORDS);
  const gains: number[] = [];
  for (let at = 0; at < samples.length && gains.length < CHECKED_SAMPLES; at += SAMPLE_WORDS) {
    given.set(samples.subarray(at, at + TARGET));
    const before = exports.evaluateGiven();
    const bit = gains.length % 64;
    const word = FOE + (bit >> 5);
    if (samples[at + STAGE] >= STAGES / 2 || Math.abs(before) > MAN / 4) continue;
    const men = given[word];
    given[word] &= ~(1 << bit);
    gains.push(given[word] === men || exports.mustCapture() ? Number.NaN : exports.evaluateGiven() - before);
  }
  const known = gains.filter(Number.isFinite);
  return known.reduce((sum, gain) => sum + gain, 0) / known.length;
}

async function train(ruleset: Ruleset): Promise<void> {
  const { variant } = ruleset;
  const course = COURSES[variant];
  if (!course) throw new Error(`${variant} has no weights of its own.`);
  const engine = new Engine(ruleset, createDiskStore());
  await engine.tables.load(chooseSlices({ variant, pieces: provenPieces(variant) }));
  let networks = course.from ? (await loadWeights(course.from)).networks : [randomNetwork(randomFor(0, FITTING))];
  let played: Int32Array[] = [];
  for (const [index, round] of roundsOf(course).entries()) {
    const name = `${variant}-${index + 1}`;
    installWeights(engine.kernel, ruleset, { networks, scale: 1 });
    const play = () => new Uint8Array(playSamples(engine, ruleset, round, randomFor(index + 1, PLAYING)).buffer);
    played = [...played, new Int32Array(new Uint8Array(await madeOnce(`${name}.samples`, play)).buffer)].slice(
      -round.window,
    );
    console.log(`${name}: ${round.positions} positions, after ${Math.round(process.cpuUsage().user / 1e6)} s of CPU`);
    const fit = () => asText(refit(engine.kernel, networks, played, round, randomFor(index + 1, FITTING)));
    networks = decodeNetworks(JSON.parse(String(await madeOnce(`${name}.json`, fit))));
  }
  installWeights(engine.kernel, ruleset, { networks, scale: 1 });
  // Where pieces are a burden, a man is no measure.
  const scale = rulesOf(ruleset).noMoveWins
    ? 1
    : Number((MAN / worthOfMan(engine.kernel, played[played.length - 1])).toFixed(2));
  const file = JSON.stringify({ scale, networks: encodeNetworks(networks) });
  await writeWhole(join(values.folder, `${variant}.ts`), `${HEADER}\nexport default ${file};\n`);
}

if (positionals.length === 0) console.error(`Name the variants to train: ${Object.keys(COURSES).join(', ')}.`);
for (const name of positionals) await train(chooseRuleset(name));
