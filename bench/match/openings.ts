import { parseGame } from '../../src/checkers/notation/position.ts';
import type { Game } from '../../src/checkers/rules/game.ts';
import { ballots } from '../../src/checkers/solver/ballots.ts';
import { createRandom, shuffleInPlace } from '../../src/core/random.ts';
import { readText } from '../../src/node/read.ts';

/** One position a line, in the first of its tab-separated columns. A heading has no digit there. */
async function linesOf(file: string): Promise<string[]> {
  const firstColumns = (await readText(file)).split('\n').map((line) => line.split('\t')[0]);
  return firstColumns.filter((text) => /\d/.test(text));
}

/** The openings for some games, in a seeded order: those of a file, or the three-move ballots. */
export async function chooseOpenings(games: number | undefined, seed: number, file?: string): Promise<Game[]> {
  const texts = file ? await linesOf(file) : ballots().map((moves) => moves.join(' '));
  shuffleInPlace(texts, createRandom(seed));
  const length = games === undefined ? texts.length : Math.ceil(games / 2);
  return Array.from({ length }, (_, index) => parseGame(texts[index % texts.length]));
}
