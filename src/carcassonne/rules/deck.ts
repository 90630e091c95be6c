// The deck: its order, which only a game in play knows, and the odds that anyone can work out from what is left.
import { InputError } from '../../core/errors.ts';
import { createRandom, shuffleInPlace } from '../../core/random.ts';
import { SIDES } from '../../tiles/rules/sides.ts';
import { type Cell, Table } from './features.ts';
import type { Game } from './game.ts';
import { fitsIn, type Position, startPosition, tilesLeft } from './position.ts';

/** How many copies of a tile there are. */
export interface Stock {
  readonly tile: string;
  readonly count: number;
}

/** Every tile of a game in the order of drawing: those that it has drawn, then the others in the seed's order. */
export function shuffledDeck(game: Game, seed: number): string[] {
  const deck = tilesLeft(startPosition(game)).flatMap(({ tile, count }) => new Array<string>(count).fill(tile));
  shuffleInPlace(deck, createRandom(seed));
  const drawn = [...game.turns.map(({ tile }) => tile), ...(game.tile ? [game.tile] : [])];
  for (const tile of drawn) deck.splice(deck.indexOf(tile), 1);
  return [...drawn, ...deck];
}

/** The tiles that are still face down, in the order of the base set. */
export const tilesInDeck = (position: Position, inHand?: string): Stock[] =>
  tilesLeft(position)
    .map(({ tile, count }) => ({ tile, count: count - Number(tile === inHand) }))
    .filter(({ count }) => count > 0);

export const totalOf = (stocks: readonly Stock[]): number => stocks.reduce((sum, { count }) => sum + count, 0);

/** The odds of filling an empty cell, if its neighbours stay as they are. Chances run from 0 to 1. */
export interface FillChance {
  /** The tiles in the deck that fit there. */
  readonly tiles: readonly Stock[];
  /** How many those are, and how many the deck has in all. */
  readonly fitting: number;
  readonly deck: number;
  /** Whether the tile in hand fits there. */
  readonly inHand: boolean;
  /** Each player's chance of holding a tile that fits before the game ends, if no tile is discarded. */
  readonly players: readonly number[];
}

/** The hypergeometric chance of at least one hit. */
function chanceOfAny(hits: number, deck: number, draws: number): number {
  let none = 1;
  for (let drawn = 0; drawn < draws; drawn++) none *= Math.max(0, deck - hits - drawn) / (deck - drawn);
  return 1 - none;
}

export function chanceToFill(position: Position, cell: Cell, tileInHand?: string): FillChance {
  const table = new Table(position);
  if (table.at(cell)) throw new InputError(`There is a tile at ${cell.x},${cell.y} already. Name an empty cell.`);
  if (!SIDES.some((side) => table.beside(cell, side))) {
    throw new InputError(`${cell.x},${cell.y} is not beside any tile. Name a cell that is.`);
  }
  const fits = (tile: string) => fitsIn(table, tile, cell).length > 0;
  const stocks = tilesInDeck(position, tileInHand);
  const tiles = stocks.filter(({ tile }) => fits(tile));
  const [fitting, deck] = [totalOf(tiles), totalOf(stocks)];
  const inHand = tileInHand !== undefined && fits(tileInHand);
  const { players: seats, player: mover } = position;
  const nextToDraw = tileInHand === undefined ? mover : mover + 1;
  const players = position.scores.map((_, index) => {
    const wait = (index + 1 - nextToDraw + seats) % seats;
    return inHand && index + 1 === mover ? 1 : chanceOfAny(fitting, deck, Math.ceil((deck - wait) / seats));
  });
  return { tiles, fitting, deck, inHand, players };
}
