// How short the solutions are on boards too large to prove. The clock counts processor time.
//   sliding-beam                    generated boards, in both metrics
//   sliding-beam FILE [SECONDS]     a board on each line, then `# N`, a length to compare with
//   sliding-beam FILE.tsv [SECONDS] under a heading, a board on each line, then its single and multi-tile moves
import { readFileSync } from 'node:fs';
import { check, createSolver, type Metric, type Position, parseBoard } from '../src/sliding/index.ts';
import { METRICS } from '../src/sliding/rules/slide.ts';
import { mean, ownCpuMs, printTable } from './measure.ts';

const GENERATED = [
  { side: 5, count: 4, seconds: 1 },
  { side: 10, count: 4, seconds: 1 },
  { side: 30, count: 1, seconds: 5 },
  { side: 100, count: 1, seconds: 10 },
];

const solver = createSolver();
const formatMean = (value: number) => value.toLocaleString('en', { maximumFractionDigits: value < 1000 ? 1 : 0 });
const formatExcess = (ours: number, theirs: number) => `${((100 * ours) / theirs - 100).toFixed(1)}%`;

/** Means over the boards. Each length is counted by playing the moves. */
async function solveAll(positions: Position[], metric: Metric, seconds: number) {
  const means = { length: 0, bound: 0, steps: 0 };
  for (const position of positions) {
    const solution = await solver.solve(position, { metric, seconds });
    if (solution.status !== 'solved') throw new Error('A board was not solved.');
    const played = check(position, { moves: solution.moves });
    if (played.status !== 'solved') throw new Error('A solution does not reach the goal.');
    means.length += (metric === 'multi' ? played.multiTileLength : played.length) / positions.length;
    means.bound += solution.lowerBound / positions.length;
    means.steps += solution.nodes / positions.length;
  }
  return means;
}

async function benchmarkGenerated(): Promise<void> {
  const rows = [];
  for (const { side, count, seconds } of GENERATED) {
    const positions: Position[] = [];
    for (let seed = 1; seed <= count; seed++) {
      const shuffle = await solver.shuffle({ width: side, height: side }, { seed });
      if (shuffle.status === 'shuffled') positions.push(shuffle.position);
    }
    for (const metric of METRICS) {
      const { length, bound, steps } = await solveAll(positions, metric, seconds);
      rows.push([`${side}×${side}`, metric, seconds, ...[length, bound, steps / seconds / 1e6].map(formatMean)]);
    }
  }
  printTable(['Size', 'Metric', 'Seconds', 'Mean length', 'Mean bound', 'Million steps a second'], rows);
}

async function compareMeans(lines: string[], seconds: number): Promise<void> {
  const cases = lines.map((line) => line.split('#'));
  const positions = cases.map(([board]) => parseBoard(board));
  const theirs = mean(cases.map(([, length]) => Number(length)));
  const { length } = await solveAll(positions, 'single', seconds);
  printTable(
    ['Boards', 'Our mean length', "The file's", 'Ours are longer by'],
    [[cases.length, formatMean(length), formatMean(theirs), formatExcess(length, theirs)]],
  );
}

async function compareEach(lines: string[], seconds: number): Promise<void> {
  const rows = [];
  for (const [board, ...counts] of lines.map((line) => line.split('\t'))) {
    const position = parseBoard(board);
    for (const [column, metric] of METRICS.entries()) {
      const [{ length, bound }, theirs] = [await solveAll([position], metric, seconds), Number(counts[column])];
      const size = `${position.width}×${position.height}`;
      rows.push([size, metric, ...[bound, length, theirs].map(formatMean), formatExcess(length, theirs)]);
    }
  }
  printTable(['Size', 'Metric', 'Lower bound', 'Ours', "The file's", 'Ours is longer by'], rows);
}

export async function run([file, seconds = '1']: string[]): Promise<void> {
  const wallClock = performance.now;
  performance.now = ownCpuMs;
  try {
    const lines = file ? readFileSync(file, 'utf8').trim().split(/\r?\n/) : [];
    if (!file) await benchmarkGenerated();
    else if (file.endsWith('.tsv')) await compareEach(lines.slice(1), Number(seconds));
    else await compareMeans(lines, Number(seconds));
  } finally {
    performance.now = wallClock;
  }
}
