// The sliding solver, as the command line runs it.
//   sliding                         generated boards: 15-puzzles, then larger ones at the default second each
//   sliding FILE [OPTIONS]          a file of boards, with options for `sliding solve`. `# N` after a board is a length
//                                   to compare with
//   sliding --peer COMMAND [FILE]   15-puzzles beside a native solver, in processor time. It is given `single` or `multi`,
//                                   reads a board a line for the goal blank-last, and prints each one's length and
//                                   milliseconds. FILE replaces the generated boards in single moves
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { check, formatBoard, type Position, parseBoards, type Solution } from '../src/sliding/index.ts';
import { METRICS } from '../src/sliding/rules/slide.ts';
import { formatRatio, formatTime, mean, measureNode, PROGRAM, printTable, runPeer, sum } from './measure.ts';

const LARGE_BOARDS = [
  { size: '5x5', count: 8 },
  { size: '7x7', count: 8 },
  { size: '10x10', count: 4 },
  { size: '30x30', count: 2 },
  { size: '100x100', count: 1, options: ['--time', '10'] },
];

const formatMean = (values: number[]) => mean(values).toFixed(1);

function sliding(cache: string, args: string[]) {
  const result = measureNode([PROGRAM, 'sliding', ...args], { env: { BOARDWRIGHT_CACHE: cache } });
  if (result.status !== 0) throw new Error(`sliding ${args.join(' ')} ended with ${result.status}. ${result.stderr}`);
  return result;
}

function solve(cache: string, file: string, options: string[]) {
  const { ms, cpuMs, megabytes, stdout } = sliding(cache, ['solve', file, '--json', ...options]);
  const solutions: Solution[] = JSON.parse(`[${stdout.trim().replaceAll('\n', ',')}]`);
  const field = (name: 'length' | 'lowerBound' | 'ms') => solutions.map((solution) => solution[name]);
  const proven = `${solutions.filter(({ optimal }) => optimal).length} of ${solutions.length}`;
  const times = [formatTime(ms), formatTime(sum(field('ms'))), `${Math.round(megabytes)} MB`];
  const cells = [...times, proven, formatMean(field('length')), formatMean(field('lowerBound'))];
  return { ms, cpuMs, megabytes, lengths: field('length'), bounds: field('lowerBound'), cells };
}

const HEADER = ['Run', 'Whole process', 'Searches', 'Peak memory', 'Proven', 'Mean length', 'Mean bound'];

function benchmarkFile(cache: string, file: string, options: string[]): void {
  const { cells, lengths } = solve(process.env.BOARDWRIGHT_CACHE ?? cache, file, options);
  printTable(HEADER, [[[file, ...options].join(' '), ...cells]]);
  const known = [...readFileSync(file, 'utf8').matchAll(/\d\s+#\s*(\d+)\s*$/gm)].map(([, length]) => Number(length));
  if (known.length !== lengths.length) return;
  const excess = (100 * sum(lengths)) / sum(known) - 100;
  console.log(`\nThe file's own mean length is ${formatMean(known)}; ours is ${excess.toFixed(1)}% more.`);
}

function benchmarkGenerated(cache: string): void {
  const file = join(cache, 'boards.txt');
  const generate = (size: string, count: number) =>
    writeFileSync(file, sliding(cache, ['shuffle', '--size', size, '--count', `${count}`, '--seed', '1']).stdout);
  const cores = availableParallelism();
  generate('4x4', 100);
  const [cold, alone, shared] = [1, 1, cores].map((threads) => solve(cache, file, ['--threads', `${threads}`]));
  const rows = [
    ['4x4, empty cache, 1 thread', ...cold.cells],
    ['4x4, cached, 1 thread', ...alone.cells],
    [`4x4, cached, ${cores} threads`, ...shared.cells],
  ];
  for (const { size, count, options = [] } of LARGE_BOARDS) {
    generate(size, count);
    rows.push([[size, ...options].join(' '), ...solve(cache, file, ['--threads', '1', ...options]).cells]);
  }
  printTable(HEADER, rows);
  console.log(`\n${cores} threads are ${formatRatio(alone.ms / shared.ms)} as fast as one.`);
}

/** A board that is meant for blank-first is turned half round and renumbered, which keeps its solutions' lengths. */
function forBlankLast(board: Position): string {
  const turned = { ...board, tiles: board.tiles.toReversed().map((tile) => (16 - tile) % 16) };
  return formatBoard(check(board).status === 'solvable' ? board : turned);
}

function benchmarkPeer(cache: string, peer: string, given?: string): void {
  const file = join(cache, 'boards.txt');
  const generated = sliding(cache, ['shuffle', '--size', '4x4', '--count', '100', '--seed', '1']).stdout;
  const rows = METRICS.flatMap((metric) => {
    const text = given && metric === 'single' ? readFileSync(given, 'utf8') : generated;
    const input = `${([...parseBoards(text)] as Position[]).map(forBlankLast).join('\n')}\n`;
    writeFileSync(file, input);
    const answers = runPeer(peer, [metric], input)
      .trim()
      .split('\n')
      .map((line) => line.split(' ').map(Number));
    const theirs = sum(answers.map(([, ms]) => ms));
    return ['empty cache', 'tables cached'].map((state) => {
      const { cpuMs, megabytes, bounds } = solve(cache, file, ['--threads', '1', '--metric', metric]);
      const same = bounds.filter((length, index) => length === answers[index]?.[0]).length;
      const ours = [formatTime(cpuMs), `${Math.round(megabytes)} MB`];
      return [
        `${metric}, ${state}`,
        ...ours,
        formatTime(theirs),
        formatRatio(theirs / cpuMs),
        `${same} of ${bounds.length}`,
      ];
    });
  });
  printTable(['Run', 'Whole process', 'Peak memory', "The peer's searches", '÷ ours', 'Same length'], rows);
}

export function run([file, ...options]: string[]): void {
  const cache = mkdtempSync(join(tmpdir(), 'boardwright-'));
  try {
    if (file === '--peer') benchmarkPeer(cache, options[0], options[1]);
    else if (file) benchmarkFile(cache, file, options);
    else benchmarkGenerated(cache);
  } finally {
    rmSync(cache, { recursive: true });
  }
}
