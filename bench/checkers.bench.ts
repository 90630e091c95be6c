// Move generation beside npm's rapid-draughts, and `checkers check` on a file and on one ten times its size.
// `npm run bench -- checkers [GAMES | FILE.pdn]` sets the smaller file's size, or checks a file of your own.
import { appendFileSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as checkers from '../src/checkers/index.ts';
import { withCommas } from '../src/core/phrases.ts';
import { createRandom, type Random } from '../src/core/random.ts';
import { formatRatio, formatTime, measureNode, PROGRAM, printTable, startClock } from './measure.ts';

const PEER_DEPTH = 8;
/** Each count takes about a second. */
const depthFor = (variant: checkers.Variant) =>
  variant === 'turkish' ? 8 : checkers.startPosition(variant).board.length > 32 ? 10 : 11;
const DISTINCT_GAMES = 1000;
const MOST_PLIES = 70;

interface PeerEngine {
  moves: unknown[];
  clone(): PeerEngine;
  move(move: unknown): void;
}

// The package's own declarations don't resolve under Node's rules.
const { EnglishDraughts }: { EnglishDraughts: { setup(): { engine: PeerEngine } } } = createRequire(import.meta.url)(
  'rapid-draughts/english',
);

/** On the peer's bitboard engine, below its game class, and counting the last ply's moves as we do. */
function peerPerft(engine: PeerEngine, depth: number): number {
  if (depth === 1) return engine.moves.length;
  let leaves = 0;
  for (const move of engine.moves) {
    const child = engine.clone();
    child.move(move);
    leaves += peerPerft(child, depth - 1);
  }
  return leaves;
}

/** Leaves a second of CPU time, after a shallower count has warmed the code up. */
function rateOf(count: (depth: number) => number, depth: number) {
  count(depth - 2);
  const clock = startClock();
  const leaves = count(depth);
  return { depth, leaves, millions: leaves / clock() / 1000 };
}

function comparePerft(): void {
  const peer = rateOf((depth) => peerPerft(EnglishDraughts.setup().engine, depth), PEER_DEPTH);
  const ours = checkers.VARIANTS.map((variant) => ({
    name: `Boardwright, ${variant}`,
    ...rateOf((depth) => checkers.perft(checkers.startPosition(variant), depth), depthFor(variant)),
  }));
  printTable(
    ['Perft', 'Depth', 'Leaves', 'Million leaves/s', 'v rapid-draughts'],
    [...ours, { name: 'rapid-draughts, english', ...peer }].map(({ name, depth, leaves, millions }) => [
      name,
      depth,
      withCommas(leaves),
      millions.toPrecision(3),
      formatRatio(millions / peer.millions),
    ]),
  );
}

/** With no GameType, as most collections have none. */
function randomPdn(random: Random, round: number): string {
  let game = checkers.startGame();
  for (let position = game.start; game.moves.length < MOST_PLIES; ) {
    const moves = checkers.legalMoves(position);
    if (moves.length === 0) break;
    const move = moves[random.below(moves.length)];
    game = checkers.playMove(game, move);
    position = checkers.play(position, move);
  }
  const tags = { Event: 'Random play', Round: `${round}`, Black: 'First player', White: 'Second player' };
  return `${checkers.formatPdn(checkers.toPdnGame(game, tags)).replace(/\[GameType.*\n/, '')}\n`;
}

function writeGames(folder: string, count: number): string {
  const random = createRandom(1);
  const games = Array.from({ length: DISTINCT_GAMES }, (_, round) => randomPdn(random, round + 1));
  const file = join(folder, `${count}.pdn`);
  for (let left = count; left > 0; left -= DISTINCT_GAMES) appendFileSync(file, games.slice(0, left).join(''));
  return file;
}

const READERS = [['check'], ['find', '--position', '11-15 23-19 8-11'], ['find', '--unique']];

function compareChecks(files: string[]): void {
  const runs = files.flatMap((file) =>
    READERS.map((words) => ({ file, words, ...measureNode([PROGRAM, 'checkers', ...words, file]) })),
  );
  printTable(
    ['Command', 'Says', 'File', 'Time', 'v the first', 'Peak memory'],
    runs.map(({ file, words, stdout, stderr, ms, megabytes }) => [
      words.join(' '),
      (words[0] === 'find' ? stderr : stdout || stderr).trim().split('\n').at(-1) ?? '',
      `${(statSync(file).size / 2 ** 20).toFixed(1)} MB`,
      formatTime(ms),
      formatRatio(ms / runs[0].ms),
      `${Math.round(megabytes)} MB`,
    ]),
  );
}

export function run([input = '20000']: string[]): void {
  comparePerft();
  console.log();
  const folder = mkdtempSync(join(tmpdir(), 'boardwright-'));
  try {
    const games = Number(input);
    compareChecks(games > 0 ? [writeGames(folder, games), writeGames(folder, 10 * games)] : [input]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
