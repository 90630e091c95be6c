// The two kinds of work in training. Each job runs on a thread of its own, and has its own seed.
import { once } from 'node:events';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import type { Network } from '../../src/checkers/solver/evaluation/evaluator.ts';
import { createRandom } from '../../src/core/random.ts';
import { Learner } from './learner.ts';
import { type Batch, playSamples, SAMPLE_WORDS } from './self-play.ts';

const CHECKED_SAMPLES = 50_000;

const JOBS = {
  play: ({ seed, ...batch }: Omit<Batch, 'random'> & { seed: number }) =>
    playSamples({ ...batch, random: createRandom(seed) }),

  /** The errors are those on the latest samples, which the network has not seen before. */
  fit(job: { network: Network; samples: Int32Array; draws: number; rate: number; seed: number }) {
    const learner = new Learner(job.network);
    const latest = job.samples.subarray(-CHECKED_SAMPLES * SAMPLE_WORDS);
    const before = learner.error(latest);
    learner.fit(job.samples, job.draws, job.rate, createRandom(job.seed));
    return { network: learner.network, errors: [before, learner.error(latest)] };
  },
};

type Jobs = typeof JOBS;

/** Runs jobs, at most `threads` at once. */
export function createRunner(threads: number) {
  const waiting: (() => void)[] = [];
  let free = threads;
  return async <Name extends keyof Jobs>(
    name: Name,
    job: Parameters<Jobs[Name]>[0],
  ): Promise<ReturnType<Jobs[Name]>> => {
    if (free-- <= 0) await new Promise<void>((begin) => waiting.push(begin));
    const [result] = await once(new Worker(new URL(import.meta.url), { workerData: { name, job } }), 'message');
    free++;
    waiting.shift()?.();
    return result;
  };
}

if (!isMainThread) parentPort?.postMessage(JOBS[workerData.name as keyof Jobs](workerData.job));
