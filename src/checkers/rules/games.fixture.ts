// Seeded positions and games for property tests.
import { createRandom } from '../../core/random.ts';
import { formatMove } from '../notation/move.ts';
import { lineOf } from '../notation/pdn/tree.ts';
import { legalMoves } from './moves.ts';
import { initialPosition, isCrowningSquare, play } from './position.ts';
import { VARIANTS } from './variants.ts';

export const RULESETS = [...VARIANTS.map((variant) => ({ variant })), { variant: 'pool', algebraic: true }];

export const seeds = (count) => Array.from({ length: count }, (_, seed) => createRandom(seed));
export const pick = (random, items) => items[random.below(items.length)];
export const writtenMoves = (position) => legalMoves(position).map((move) => formatMove(position, move));

/** Far richer in kings and long captures than play ever is. */
export function randomPosition(random, ruleset) {
  const letters = pick(random, ['....wWbB', '......Wbbb', '......Bwww', '..........wWbbBB', '...wb']);
  const board = [...initialPosition(ruleset).board].map((_, index) => {
    const letter = pick(random, letters);
    const colour = { w: 'white', b: 'black' }[letter];
    return colour && isCrowningSquare(ruleset, colour, index + 1) ? '.' : letter;
  });
  return { ...ruleset, turn: pick(random, ['white', 'black']), board: board.join('') };
}

export function randomGame(random, start, plies = 60) {
  const moves = [];
  for (let position = start; moves.length < plies && legalMoves(position).length > 0; ) {
    moves.push(pick(random, legalMoves(position)));
    position = play(position, moves.at(-1));
  }
  return { start, moves };
}

const REMARKS = ['best', '1-0 (see 11-15)', 'two\nlines', '50% "sure"; [%clk 0:01] *', 'Café 高 <b>&'];

function randomLine(random, start, depth) {
  const rarely = (make) => (random.below(6) === 0 ? [make()] : []);
  const { nodes } = lineOf(start, randomGame(random, start, depth === 0 ? 40 : 1 + random.below(4)).moves);
  const annotated = nodes.map((node, index) => ({
    ...node,
    strength: rarely(() => pick(random, ['!', '?', '!?', '??']))[0],
    nags: rarely(() => random.below(256)),
    comments: rarely(() => pick(random, REMARKS)),
    variations: depth < 3 ? rarely(() => randomLine(random, nodes[index - 1]?.position ?? start, depth + 1)) : [],
  }));
  return { comments: rarely(() => pick(random, REMARKS)), nodes: annotated };
}

/** A game with every kind of note, from the start or from anywhere. */
export function randomPdnGame(random, ruleset) {
  const start = random.below(2) === 0 ? initialPosition(ruleset) : randomPosition(random, ruleset);
  const tags = { Event: pick(random, ['Club night', 'a "b" \\ c]', '']), Black: 'Café 高' };
  return { tags, start, line: randomLine(random, start, 0) };
}

export async function collect(results) {
  const all = [];
  for await (const result of results) all.push(result);
  return all;
}
