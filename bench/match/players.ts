// The engines that can take part in a match.
import { formatFen } from '../../src/checkers/notation/fen.ts';
import { formatMove } from '../../src/checkers/notation/move.ts';
import { currentPosition, type Game, positionsOf } from '../../src/checkers/rules/game.ts';
import { rulesOf, type Variant } from '../../src/checkers/rules/variants.ts';
import { chooseSlices, provenPieces } from '../../src/checkers/solver/endgame/slices.ts';
import { Engine } from '../../src/checkers/solver/engine.ts';
import { LEVELS } from '../../src/checkers/solver/levels.ts';
import type { SolveOptions } from '../../src/checkers/solver/types.ts';
import { InputError } from '../../src/core/errors.ts';
import { MAN } from '../../src/kernels/checkers/constants.ts';
import { createDiskStore } from '../../src/node/disk-store.ts';
import { ownCpuMs } from '../measure.ts';
import { hubPlayer } from './hub.ts';
import { startProgram } from './program.ts';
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

export const PLAYER_FORMS = `a level (${LEVELS.join(', ')}), time:SECONDS, depth:PLIES, steps:NODES, material:SECONDS, rapid-draughts:DEPTH, hub:SECONDS:COMMAND, or run:COMMAND`;

async function builtIn(
  name: string,
  options: SolveOptions,
  seed: number,
  variant: Variant,
  isMaterial = false,
): Promise<Player> {
  const engine = new Engine({ variant }, createDiskStore());
  await engine.tables.load(chooseSlices({ variant, pieces: provenPieces(variant) }));
  const { noMoveWins, flyingKings } = rulesOf({ variant });
  if (isMaterial) engine.countMaterial(noMoveWins ? 0 : MAN, noMoveWins ? 0 : (flyingKings ? 3 : 1.3) * MAN);
  let turns = 0;
  return { name, cpuMs: ownCpuMs, answer: (game) => engine.solve(game, { ...options, seed: seed * 1e6 + turns++ }) };
}

/** A program that reads a FEN and the moves since, one game a line, and answers each with a line of JSON. */
function external(command: string): Player {
  const { ask, cpuMs, close } = startProgram<Answer>(command);
  function answer(game: Game): Promise<Answer> {
    const positions = positionsOf(game);
    const moves = game.moves.map((move, ply) => formatMove(positions[ply], move));
    return ask([formatFen(game.start), ...moves].join(' '));
  }
  return { name: command, cpuMs, close, answer };
}

export async function createPlayer(name: string, seed: number, variant: Variant = 'english'): Promise<Player> {
  const level = LEVELS.find((known) => known === name);
  if (level) return builtIn(name, { level }, seed, variant);
  const [, kind, setting] = /^([a-z-]+):(.+)$/.exec(name) ?? [];
  if (kind === 'run') return external(setting);
  if (kind === 'time') return builtIn(name, { seconds: Number(setting) }, seed, variant);
  if (kind === 'depth' || kind === 'steps') return builtIn(name, { [kind]: Number(setting) }, seed, variant);
  if (kind === 'material') return builtIn(name, { seconds: Number(setting) }, seed, variant, true);
  if (kind === 'hub') return hubPlayer(setting.replace(/^.*?:/, ''), Number.parseFloat(setting), variant);
  if (kind === 'rapid-draughts') {
    const answer = async (game: Game) => ({ move: await rapidDraughtsMove(currentPosition(game), Number(setting)) });
    return { name, cpuMs: ownCpuMs, answer };
  }
  throw new InputError(`"${name}" is not a player. Give ${PLAYER_FORMS}.`);
}
