// Strong engines draw most games from the usual start, so a match begins from unbalanced openings.
import { parseGame } from '../../src/checkers/notation/position.ts';
import { currentPosition, type Game, playMove, startGame } from '../../src/checkers/rules/game.ts';
import { legalMoves } from '../../src/checkers/rules/moves.ts';
import { startPosition } from '../../src/checkers/rules/position.ts';
import type { Variant } from '../../src/checkers/rules/variants.ts';
import { ballots } from '../../src/checkers/solver/ballots.ts';
import { createSolver } from '../../src/checkers/solver/solver.ts';
import { createRandom, shuffleInPlace } from '../../src/core/random.ts';
import { MAN } from '../../src/kernels/checkers/constants.ts';
import { readText } from '../../src/node/read.ts';

const USUAL_GAMES = 100;
const RANDOM_PLIES = 6;
const JUDGING_NODES = 20_000;

/** One position a line, in the first of its tab-separated columns. A heading has no digit there. */
async function linesOf(file: string): Promise<string[]> {
  const firstColumns = (await readText(file)).split('\n').map((line) => line.split('\t')[0]);
  return firstColumns.filter((text) => /\d/.test(text));
}

/** Distinct random openings that a short search scores within half a man. */
async function randomOpenings(variant: Variant, count: number, seed: number): Promise<Game[]> {
  const random = createRandom(seed);
  const solver = createSolver();
  const openings = new Map<string, Game>();
  while (openings.size < count) {
    let game = startGame(startPosition(variant));
    for (let ply = 0; ply < RANDOM_PLIES; ply++) {
      const moves = legalMoves(currentPosition(game));
      game = playMove(game, moves[random.below(moves.length)]);
    }
    const { score } = await solver.solve(game, { steps: JUDGING_NODES });
    if (Math.abs(score) <= MAN / 2) openings.set(currentPosition(game).board, game);
  }
  return [...openings.values()];
}

/** The openings for some games, in a seeded order: those of a file, the three-move ballots in English, or random ones. */
export async function chooseOpenings(
  games: number | undefined,
  seed: number,
  variant: Variant = 'english',
  file?: string,
): Promise<Game[]> {
  if (!file && variant !== 'english') return randomOpenings(variant, Math.ceil((games ?? USUAL_GAMES) / 2), seed);
  const texts = file ? await linesOf(file) : ballots().map((moves) => moves.join(' '));
  shuffleInPlace(texts, createRandom(seed));
  const length = games === undefined ? texts.length : Math.ceil(games / 2);
  return Array.from({ length }, (_, index) => parseGame(texts[index % texts.length], { variant }));
}
