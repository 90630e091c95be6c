import { createRandom, shuffleInPlace } from '../core/random.ts';
import { parseTurn } from './notation/turn.ts';
import { afterTurn, freeSpots, placesFor, startPosition, tilesLeft } from './rules/position.ts';

export const gameOf = (turns, rules = {}) => ({ players: 2, farmers: true, ...rules, turns: turns.map(parseTurn) });

/** A whole game of random turns. Tiles mostly go near the start, so that features close and fields meet. */
export function randomGame(seed, rules = {}) {
  const random = createRandom(seed);
  const pick = (items) => items[random.below(items.length)];
  const game = gameOf([], rules);
  let position = startPosition(game);
  const deck = tilesLeft(position).flatMap(({ tile, count }) => new Array(count).fill(tile));
  shuffleInPlace(deck, random);
  for (const tile of deck) {
    const places = placesFor(position, tile).sort(
      (one, other) => Math.hypot(one.x, one.y) - Math.hypot(other.x, other.y),
    );
    const laid = places.length > 0 && pick(places.slice(0, 6));
    const meeple = laid && random.below(3) === 0 && pick([undefined, ...freeSpots(position, laid)]);
    game.turns.push(laid ? { ...laid, ...(meeple && { meeple }) } : { tile, discard: true });
    position = afterTurn(position, game.turns.at(-1));
  }
  return game;
}
