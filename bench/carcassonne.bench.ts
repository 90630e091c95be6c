// The Carcassonne engine.
//   carcassonne                                       its speed, and each level against the one below
//   carcassonne FIRST SECOND [--games N] [--seed N]   a match between two players, with each deck played from both seats
//   carcassonne --peer COMMAND                        its speed beside a program that is given a number, plays so many
//                                                     random games of two, and prints the milliseconds of CPU that they took
import { parseArgs } from 'node:util';
import { formatTurn, parseTurn } from '../src/carcassonne/notation/turn.ts';
import type { Game } from '../src/carcassonne/rules/game.ts';
import {
  afterTurn,
  finalScore,
  placesFor,
  startPosition,
  type Turn,
  tilesLeft,
  whyIllegal,
} from '../src/carcassonne/rules/position.ts';
import { Engine } from '../src/carcassonne/solver/engine.ts';
import { LEVELS } from '../src/carcassonne/solver/levels.ts';
import { createSolver, type SolveOptions } from '../src/carcassonne/solver/solver.ts';
import { InputError } from '../src/core/errors.ts';
import { withCommas } from '../src/core/phrases.ts';
import { createRandom, shuffleInPlace } from '../src/core/random.ts';
import { startProgram } from './match/program.ts';
import { formatRecord, formatShare } from './match/score.ts';
import { formatRatio, formatTime, mean, median, ownCpuMs, printTable, runPeer, seeds, startClock } from './measure.ts';

const RULES = { players: 2, farmers: true };
const PLAYER_FORMS = `a level (${LEVELS.join(', ')}), time:SECONDS, steps:NODES or run:COMMAND`;
const RANDOM_GAMES = 20_000;
const SPEED_RUNS = 3;
const GAMES_PER_REPORT = 20;

interface Player {
  /** An outside program may give the time that its choice took, without that of reading the game. */
  answer(game: Game): Promise<{ move: string; cpuMs?: number }>;
  cpuMs(): number;
  close?(): void;
}

function createPlayer(name: string, seed: number): Player {
  const [, kind, setting] = /^(run|time|steps):(.+)$/.exec(name) ?? [];
  if (kind === 'run') {
    const { ask, ...program } = startProgram<{ move: string }>(setting);
    const answer = ({ players, turns, tile }: Game) =>
      ask(JSON.stringify({ players, turns: turns.map(formatTurn), tile }));
    return { ...program, answer };
  }
  const level = LEVELS.find((known) => known === name);
  if (!level && !kind) throw new InputError(`"${name}" is not a player. Give ${PLAYER_FORMS}.`);
  const options: SolveOptions = level ? { level } : { [kind === 'time' ? 'seconds' : 'steps']: Number(setting) };
  const solver = createSolver();
  let turns = 0;
  return { cpuMs: ownCpuMs, answer: (game) => solver.solve(game, { ...options, seed: seed * 1e6 + turns++ }) };
}

/** Each seat's final score, and the processor time of each of its turns. The plain rules referee. */
async function playGame(seats: Player[], deck: string[]): Promise<{ score: number; times: number[] }[]> {
  const times = seats.map((): number[] => []);
  const turns: Turn[] = [];
  let position = startPosition(RULES);
  for (const tile of deck) {
    let turn: Turn = { tile, discard: true };
    if (placesFor(position, tile).length > 0) {
      const player = seats[position.player - 1];
      const before = player.cpuMs();
      const { move, cpuMs = player.cpuMs() - before } = await player.answer({ ...RULES, turns, tile });
      times[position.player - 1].push(cpuMs);
      turn = parseTurn(move);
    }
    const fault = turn.tile === tile ? whyIllegal(position, turn) : `The tile in hand is ${tile}.`;
    if (fault) throw new Error(`Player ${position.player} played ${formatTurn(turn)}. ${fault}`);
    position = afterTurn(position, turn);
    turns.push(turn);
  }
  return finalScore(position).final.map((score, seat) => ({ score, times: times[seat] }));
}

/** A row of the table of matches. */
async function playMatch(names: string[], games: number, seed: number): Promise<string[]> {
  const players = names.map((name, index) => createPlayer(name, 2 * seed + index));
  const random = createRandom(seed);
  const deck = tilesLeft(startPosition(RULES)).flatMap(({ tile, count }) => new Array<string>(count).fill(tile));
  const played: { score: number; times: number[] }[][] = [];
  const points = () => played.map(([first, second]) => (1 + Math.sign(first.score - second.score)) / 2);
  try {
    while (played.length < games) {
      shuffleInPlace(deck, random);
      played.push(await playGame(players, deck), (await playGame(players.toReversed(), deck)).toReversed());
      if (played.length % GAMES_PER_REPORT === 0) console.error(`${played.length} games: ${formatRecord(points())}`);
    }
  } finally {
    for (const player of players) player.close?.();
  }
  const sides = [0, 1].map((side) => played.map((game) => game[side]));
  return [
    names.join(' v '),
    formatRecord(points()),
    formatShare(points()),
    sides.map((side) => mean(side.map(({ score }) => score)).toFixed(1)).join(' to '),
    sides.map((side) => formatTime(mean(side.flatMap(({ times }) => times)))).join(' and '),
  ];
}

function timeRandomGames(peer?: string): void {
  const engine = new Engine([]);
  engine.setUp(RULES);
  engine.kernel.playRandomGames(RANDOM_GAMES / 10, 1);
  // The programs take turns, so that a drift in the machine's speed reaches them both.
  const runs = seeds(SPEED_RUNS).map((seed) => {
    const clock = startClock();
    engine.kernel.playRandomGames(RANDOM_GAMES, seed);
    return [clock(), ...(peer ? [Number(runPeer(peer, [RANDOM_GAMES]))] : [])];
  });
  const times = runs[0].map((_, side) => median(runs.map((run) => run[side])));
  printTable(
    ['Program', 'Random games a second', 'Time ÷ ours'],
    times.map((ms, side) => [
      ['Boardwright', `${peer}`][side],
      withCommas(Math.round((1000 * RANDOM_GAMES) / ms)),
      formatRatio(ms / times[0]),
    ]),
  );
  console.log();
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    options: {
      games: { type: 'string', default: '40' },
      seed: { type: 'string', default: '1' },
      peer: { type: 'string' },
    },
    allowPositionals: true,
  });
  if (![0, 2].includes(positionals.length)) throw new InputError(`Name two players, each ${PLAYER_FORMS}.`);
  if (values.peer) return timeRandomGames(values.peer);
  if (positionals.length === 0) timeRandomGames();
  // A tenth of master's usual time keeps the suite short.
  const ladder = LEVELS.slice(1).map((level, below) => [level === 'master' ? 'time:0.1' : level, LEVELS[below]]);
  const rows: string[][] = [];
  for (const names of positionals.length > 0 ? [positionals] : ladder) {
    rows.push(await playMatch(names, Number(values.games), Number(values.seed)));
  }
  printTable(['Match', 'Games', 'Score', 'Mean points', 'CPU a turn'], rows);
  console.log(`\nPeak memory ${Math.round(process.resourceUsage().maxRSS / 1024)} MB.`);
}
