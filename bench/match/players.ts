// The engines that can take part in a match.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { formatFen } from '../../src/checkers/notation/fen.ts';
import { formatMove } from '../../src/checkers/notation/move.ts';
import { currentPosition, type Game, positionsOf } from '../../src/checkers/rules/game.ts';
import { LEVELS } from '../../src/checkers/solver/levels.ts';
import { createSolver } from '../../src/checkers/solver/solver.ts';
import type { SolveOptions } from '../../src/checkers/solver/types.ts';
import { InputError } from '../../src/core/errors.ts';
import { createDiskStore } from '../../src/node/disk-store.ts';
import { rapidDraughtsMove } from './rapid-draughts.ts';

export interface Answer {
  move: string | null;
  nodes?: number;
}

export interface Player {
  name: string;
  answer(game: Game): Promise<Answer>;
  /** The processor time of the process that it runs in, or NaN where that can't be read. */
  cpuMs(): number;
  close?(): void;
}

export const PLAYER_FORMS = `a level (${LEVELS.join(', ')}), time:SECONDS, depth:PLIES, steps:NODES, rapid-draughts:DEPTH, or run:COMMAND`;

function ownCpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Linux counts a process's time, in all its threads, in hundredths of a second. */
function cpuMsOf(processId: number | undefined): number {
  try {
    const fields = readFileSync(`/proc/${processId}/stat`, 'utf8')
      .replace(/^.*\) /s, '')
      .split(' ');
    return 10 * (Number(fields[11]) + Number(fields[12]));
  } catch {
    return Number.NaN;
  }
}

async function builtIn(name: string, options: SolveOptions, seed: number): Promise<Player> {
  const solver = createSolver({ store: createDiskStore() });
  await solver.prepare();
  let turns = 0;
  return { name, cpuMs: ownCpuMs, answer: (game) => solver.solve(game, { ...options, seed: seed * 1e6 + turns++ }) };
}

/** A program that reads a FEN and the moves since, one game a line, and answers each with a line of JSON. */
function external(command: string): Player {
  const child = spawn(process.platform === 'win32' ? command : `exec ${command}`, {
    shell: true,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  // A program that has ended is reported when its answer is missed.
  child.stdin.on('error', () => undefined);
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    name: command,
    cpuMs: () => cpuMsOf(child.pid),
    close: () => child.stdin.end(),
    async answer(game) {
      const positions = positionsOf(game);
      const moves = game.moves.map((move, ply) => formatMove(positions[ply], move));
      child.stdin.write(`${[formatFen(game.start), ...moves].join(' ')}\n`);
      const { value, done } = await lines.next();
      if (done) throw new InputError(`"${command}" ended without answering.`);
      if (!value.startsWith('{')) throw new InputError(`"${command}" answered "${value}", and not with JSON.`);
      return JSON.parse(value);
    },
  };
}

export async function createPlayer(name: string, seed: number): Promise<Player> {
  const level = LEVELS.find((known) => known === name);
  if (level) return builtIn(name, { level }, seed);
  const [, kind, setting] = /^([a-z-]+):(.+)$/.exec(name) ?? [];
  if (kind === 'run') return external(setting);
  if (kind === 'time') return builtIn(name, { seconds: Number(setting) }, seed);
  if (kind === 'depth' || kind === 'steps') return builtIn(name, { [kind]: Number(setting) }, seed);
  if (kind === 'rapid-draughts') {
    const answer = async (game: Game) => ({ move: await rapidDraughtsMove(currentPosition(game), Number(setting)) });
    return { name, cpuMs: ownCpuMs, answer };
  }
  throw new InputError(`"${name}" is not a player. Give ${PLAYER_FORMS}.`);
}
