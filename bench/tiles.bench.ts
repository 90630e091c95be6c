// Tile layouts beside CaDiCaL. `npm run bench -- tiles FILE` times an unlimited set, such as a Tiled tileset, instead.
import { spawnSync } from 'node:child_process';
import { createLayout } from '../src/tiles/rules/create-layout.ts';
import type { Layout, Rules } from '../src/tiles/rules/layout.ts';
import type { TileSet } from '../src/tiles/rules/tile-set.ts';
import { baseSet } from '../src/tiles/rules/tile-set.ts';
import { cornerSet, cutMap, riverTiles } from '../src/tiles/solver/puzzles.fixture.ts';
import { solve } from '../src/tiles/solver/solver.ts';
import {
  formatRatio,
  formatTime,
  isInstalled,
  measureNode,
  median,
  PROGRAM,
  printTable,
  seeds,
  startClock,
} from './measure.ts';
import { toCnf } from './tile-sat.ts';

const SATISFIABLE = 10;
const PEER_SECONDS = 10;
const PEER_SEEDS = 3;
const PEER_MOST_CELLS = 144;

const board = (width: number, height: number, rules: Partial<Rules> = {}, set: TileSet = baseSet): Layout =>
  createLayout({ width, height, rules, set });

/** In CPU time, in this process. A run that finds no layout takes for ever. */
async function timeWarm(layout: Layout, runs: number): Promise<number[]> {
  await solve(layout, { seed: 0, seconds: 1 });
  const times: number[] = [];
  for (const seed of seeds(runs)) {
    const clock = startClock();
    const { status } = await solve(layout, { seed, seconds: PEER_SECONDS });
    times.push(status === 'solved' ? clock() : Infinity);
  }
  return times;
}

/** The solve alone, as the command reports it from a fresh process. */
function timeCold(options: string[], runs: number): { ms: number; megabytes: number } {
  const results = seeds(runs).map((seed) => {
    const { status, stdout, stderr, megabytes } = measureNode([
      PROGRAM,
      'tiles',
      'solve',
      ...options,
      '--json',
      `--seed=${seed}`,
    ]);
    if (status !== 0) throw new Error(`tiles solve ${options.join(' ')} found no layout. ${stderr}`);
    return { ms: JSON.parse(stdout).ms as number, megabytes };
  });
  return { ms: median(results.map(({ ms }) => ms)), megabytes: Math.max(...results.map(({ megabytes }) => megabytes)) };
}

/** Reading the formula counts, and making it does not. */
function timePeer(layout: Layout): number {
  const input = toCnf(layout);
  const times: number[] = [];
  // Once most runs have failed, the median is known.
  while (times.length < PEER_SEEDS && times.filter((ms) => ms === Infinity).length < PEER_SEEDS / 2) {
    const start = performance.now();
    const { status } = spawnSync('cadical', ['-q', '-n', '-t', `${PEER_SECONDS}`, `--seed=${times.length + 1}`], {
      input,
    });
    times.push(status === SATISFIABLE ? performance.now() - start : Infinity);
  }
  return median(times);
}

const formatLimited = (ms: number) => (ms === Infinity ? `over ${PEER_SECONDS} s` : formatTime(ms));

function peerColumns(layout: Layout, ours: number, isWanted: boolean): string[] {
  if (!isWanted || !isInstalled('cadical')) return ['', ''];
  const ms = timePeer(layout);
  const ratio = formatRatio(Math.min(ms, PEER_SECONDS * 1000) / ours);
  return [formatLimited(ms), ms === Infinity ? `over ${ratio}` : ratio];
}

async function benchBaseSet(): Promise<void> {
  const boards: [width: number, height: number, copies: number, border?: string][] = [
    [7, 7, 1],
    [9, 8, 1],
    [12, 12, 2],
    [12, 12, 2, 'F'],
    [60, 60, 50],
    [60, 60, 50, 'F'],
    [240, 240, 800],
    [240, 240, 800, 'F'],
  ];
  const rows = [];
  for (const [width, height, copies, border] of boards) {
    const layout = board(width, height, { copies, border });
    const isSmall = width * height <= PEER_MOST_CELLS;
    const options = [`--size=${width}x${height}`, `--copies=${copies}`, `--border=${border ?? 'none'}`];
    const { ms, megabytes } = timeCold(options, isSmall ? 5 : 3);
    const warm = median(await timeWarm(layout, isSmall ? 101 : 5));
    const name = `${width}×${height}${border ? ', closed' : ''}`;
    rows.push([
      name,
      copies,
      formatTime(ms),
      formatTime(warm),
      `${Math.round(megabytes)} MB`,
      ...peerColumns(layout, ms, isSmall && !border),
    ]);
  }
  printTable(['Base set', 'Boxes', 'Fresh process', 'Warm', 'Peak memory', 'CaDiCaL', 'CaDiCaL ÷ fresh'], rows);
}

async function benchOtherProblems(): Promise<void> {
  const withRiver = { ...baseSet, apart: [], tiles: [...baseSet.tiles, ...riverTiles] };
  const problems: [name: string, layout: Layout, runs: number, hasPeer?: boolean][] = [
    ['9×8, one open edge', board(9, 8, { border: 'F', openEdges: 1 }), 100],
    ['9×8, one road system', board(9, 8, { connected: 'R' }), 20],
    [
      '9×9, closed, one river of 12 tiles',
      board(9, 9, { border: 'F', connected: 'I', require: ['river'] }, withRiver),
      20,
    ],
    ['10×10 cut map, 6 labels', board(10, 10, {}, cutMap(10, 6, 1)), 20, true],
    ['8×8 cut map, 8 labels', board(8, 8, {}, cutMap(8, 8, 1)), 10],
    [
      '10×10 cut map, 16 labels, a frame',
      board(10, 10, { border: 'frame' }, cutMap(10, 16, 1, { frame: true })),
      10,
      true,
    ],
    ['50×50 terrain', board(50, 50, {}, cornerSet), 10],
    ['200×200 terrain', board(200, 200, {}, cornerSet), 3],
  ];
  const rows = [];
  for (const [name, layout, runs, hasPeer = false] of problems) {
    const times = await timeWarm(layout, runs);
    const solved = `${times.filter(Number.isFinite).length} of ${runs}`;
    const ms = median(times);
    rows.push([
      name,
      solved,
      formatLimited(ms),
      formatLimited(Math.max(...times)),
      ...peerColumns(layout, ms, hasPeer),
    ]);
  }
  printTable(['Problem', 'Solved', 'Median, warm', 'Slowest', 'CaDiCaL', 'CaDiCaL ÷ median'], rows);
}

function benchFile(file: string): void {
  const rows = [50, 200].map((side) => {
    const { ms, megabytes } = timeCold([`--set=${file}`, `--size=${side}x${side}`], 5);
    return [`${side}×${side}`, formatTime(ms), `${Math.round(megabytes)} MB`];
  });
  printTable([file, 'Fresh process', 'Peak memory'], rows);
}

export async function run([file]: string[]): Promise<void> {
  if (file) return benchFile(file);
  await benchBaseSet();
  console.log();
  await benchOtherProblems();
}
