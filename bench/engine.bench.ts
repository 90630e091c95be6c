// The checkers engine's speed, and each level against the one below: npm run bench -- engine [GAMES]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LEVELS } from '../src/checkers/solver/levels.ts';
import { createSolver } from '../src/checkers/solver/solver.ts';
import { chooseOpenings } from './match/openings.ts';
import { createPlayer } from './match/players.ts';
import { playMatch } from './match/referee.ts';
import { formatRecord, formatShare } from './match/score.ts';
import { formatTime, measureNode, PROGRAM, printTable, timed } from './measure.ts';

const SEARCH_DEPTH = 22;
const TABLES: [string, number][] = [
  ['english', 4],
  ['english', 5],
  ['international', 4],
];
/** A master's usual second a move would make the ladder take an hour. */
const QUICK_MASTER = 'time:0.05';

async function measureSearch(): Promise<string[]> {
  const solver = createSolver();
  const [warmUp, ...openings] = await chooseOpenings(22, 1);
  await solver.solve(warmUp, { depth: SEARCH_DEPTH });
  const { ms, value: nodes } = await timed(async () => {
    let total = 0;
    for (const opening of openings) total += (await solver.solve(opening, { depth: SEARCH_DEPTH })).nodes;
    return total;
  });
  const work = `${openings.length} openings to depth ${SEARCH_DEPTH}`;
  return [work, formatTime(ms), `${(nodes / ms / 1000).toFixed(2)} M nodes a second`];
}

function measureTables([variant, pieces]: [string, number]): string[] {
  const folder = mkdtempSync(join(tmpdir(), 'boardwright-bench-'));
  try {
    const build = ['tables', 'build', 'checkers', '--variant', variant, '--pieces', String(pieces)];
    const { ms, megabytes } = measureNode([PROGRAM, ...build], { env: { BOARDWRIGHT_CACHE: folder } });
    return [`Tables from nothing: ${variant}, ${pieces} pieces`, formatTime(ms), `${Math.round(megabytes)} MB`];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function climbLadder(games: number): Promise<string[][]> {
  const names = [...LEVELS.slice(0, -1), QUICK_MASTER];
  const openings = await chooseOpenings(games, 1);
  const rows: string[][] = [];
  for (let rung = 1; rung < names.length; rung++) {
    const players = [await createPlayer(names[rung], 1), await createPlayer(names[rung - 1], 2)];
    const { points } = await playMatch(players, openings);
    rows.push([`${names[rung]} v ${names[rung - 1]}`, formatRecord(points), formatShare(points)]);
  }
  return rows;
}

export async function run([games = '6']: string[]): Promise<void> {
  printTable(['Work', 'Time', ''], [await measureSearch(), ...TABLES.map(measureTables)]);
  console.log();
  printTable(['Levels', 'Games', 'Score'], await climbLadder(Number(games)));
}
