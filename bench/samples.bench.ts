// Learning from a sample, in CPU time: `samples FOLDER [PEER] [NAME…]`, with the folder of WaveFunctionCollapse's samples.
// The peer is a command that takes a PNG, N, the symmetry, 0 or 1 for ground, a side and a seed. It makes one picture of
// that side from the wrapping sample, and prints `solved` or `failed` and the milliseconds of CPU that it took.
import { join } from 'node:path';
import { loadPixels } from '../src/node/index.ts';
import { createLayout, learnSample, type Pixels, type SampleOptions, solve } from '../src/tiles/index.ts';
import {
  formatRatio,
  formatTime,
  measureNode,
  median,
  PROGRAM,
  printTable,
  runPeer,
  seeds,
  startClock,
} from './measure.ts';

/** With the symmetry and ground that WaveFunctionCollapse gives them. */
const SAMPLES: Record<string, SampleOptions> = {
  Rooms: { symmetry: 8 },
  Flowers: { symmetry: 2, ground: true },
  Knot: { symmetry: 8 },
  Skyline: { symmetry: 2, ground: true },
  Office: { symmetry: 8 },
  Dungeon: { symmetry: 8 },
  Lake: { symmetry: 8 },
  Village: { symmetry: 2 },
  Sewers: { symmetry: 8 },
  City: { symmetry: 8 },
};

const SEEDS = 20;
const LARGE_SEEDS = 3;
const SECONDS = 20;

/** Learning and the check are timed too. A failure takes for ever. */
async function timeOurs(pixels: Pixels, options: SampleOptions, size: number, count: number): Promise<number[]> {
  const times: number[] = [];
  for (const seed of seeds(count)) {
    const clock = startClock();
    const set = learnSample(pixels, { ...options, pattern: 3, wrap: 'xy' });
    const { status } = await solve(createLayout({ set, width: size, height: size }), { seed, seconds: SECONDS });
    times.push(status === 'solved' ? clock() : Infinity);
  }
  return times;
}

/** The median of its runs that make a picture, so its failures cost it nothing. */
function timePeer(peer: string, file: string, { symmetry, ground }: SampleOptions, size: number, count: number) {
  const times = seeds(count).flatMap((seed) => {
    const [status, ms] = runPeer(peer, [file, 3, symmetry, ground ? 1 : 0, size, seed]).split(' ');
    return status === 'solved' ? [Number(ms)] : [];
  });
  return { ms: times.length > 0 ? median(times) : undefined, solved: `${times.length} of ${count}` };
}

function peakMemory(file: string, { symmetry, ground }: SampleOptions): string {
  const options = [`--sample=${file}`, `--symmetry=${symmetry}`, '--wrap-sample=xy', ...(ground ? ['--ground'] : [])];
  const { status, megabytes } = measureNode([PROGRAM, 'tiles', 'solve', ...options, '--size=500x500', '--seed=1']);
  return status === 0 ? `${Math.round(megabytes)} MB` : 'failed';
}

export async function run([folder, peer, ...names]: string[]): Promise<void> {
  if (!folder) return console.log("Give the folder of WaveFunctionCollapse's samples.");
  const rows = [];
  const peerRows = [];
  for (const name of names.length > 0 ? names : Object.keys(SAMPLES)) {
    const [file, options] = [join(folder, `${name}.png`), SAMPLES[name] ?? { symmetry: 8 }];
    const pixels = await loadPixels(file);
    await timeOurs(pixels, options, 48, SEEDS);
    const small = await timeOurs(pixels, options, 48, SEEDS);
    const large = await timeOurs(pixels, options, 200, SEEDS);
    const huge = median(await timeOurs(pixels, options, 500, LARGE_SEEDS));
    const solved = [...small, ...large].filter(Number.isFinite).length;
    const times = [median(small), median(large), huge].map(formatTime);
    rows.push([
      name,
      `${solved} of ${2 * SEEDS}`,
      ...times,
      formatRatio(huge / median(large)),
      peakMemory(file, options),
    ]);
    if (!peer) continue;
    const beside = (ours: number[], size: number, count: number) => {
      const { ms, solved } = timePeer(peer, file, options, size, count);
      return [solved, ...(ms === undefined ? ['', ''] : [formatTime(ms), formatRatio(ms / median(ours))])];
    };
    peerRows.push([name, ...beside(small, 48, SEEDS), ...beside(large, 200, LARGE_SEEDS)]);
  }
  printTable(['Sample', 'Solved', '48×48', '200×200', '500×500', '500 ÷ 200', 'Peak memory'], rows);
  if (!peer) return;
  console.log();
  printTable(['Peer', 'Solved', '48×48', '÷ ours', 'Solved', '200×200', '÷ ours'], peerRows);
}
