import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../core/random.ts';
import {
  Explorer,
  find,
  formatFen,
  formatMove,
  formatPdn,
  legalMoves,
  parsePdn,
  play,
  startPosition,
  toPdnGame,
  VARIANTS,
} from '../../index.ts';

async function found(text, options) {
  const numbers = [];
  for await (const { game } of find(text, options)) numbers.push(game);
  return numbers;
}

function randomGames(variant, count, plies) {
  const random = createRandom(count);
  return Array.from({ length: count }, () => {
    const start = startPosition(variant);
    const moves = [];
    for (let position = start; moves.length < plies; position = play(position, moves.at(-1))) {
      const legal = legalMoves(position);
      moves.push(legal[random.below(legal.length)]);
    }
    return toPdnGame({ start, moves }, { Result: ['1-0', '1/2-1/2', '0-1', '*'][random.below(4)] });
  });
}

const fensOf = ({ start, line }) => [start, ...line.nodes.map(({ position }) => position)].map(formatFen);

describe('find', () => {
  const CLUB = `[Event "Café 1"][White "Ann"][Round "1"] 11-15 23-19 9-14 1-0
    [Event "Cafe 2"][Black "Ann"][White "Bo"][Round "11"] 9-14 23-19 11-15 (10-15) 2-0
    [Event "Misprint"][White "Bo"] 11-15 23-19 15-11 *
    [Event "Misprint"] 11-15 23-19 15-11 *`;

  test('a condition that no game could meet is warned of', async () => {
    const warnings = [];
    const onWarning = ({ message }) => warnings.push(message);
    for (const query of [{ tags: { whte: 'ann' } }, { position: '32-28' }, { tags: { player: 'zed' } }]) {
      expect(await found(CLUB, { ...query, onWarning })).toEqual([]);
    }
    expect(warnings).toEqual([
      'No game has a tag named "whte".',
      'The games are English, and the position to find is not.',
    ]);
  });

  test('tags are matched in part or whole, in any case and without accents', async () => {
    expect(await found(CLUB, { tags: { event: 'CAFÉ' } })).toEqual([1, 2]);
    expect(await found(CLUB, { tags: { round: '=1' } })).toEqual([1]);
    expect(await found(CLUB, { tags: { player: ['ann', 'bo'] } })).toEqual([2]);
    expect(await found(CLUB, { tags: { result: '1-0' } })).toEqual([1, 2]);
    expect(await found(CLUB, { tags: { missing: '' } })).toEqual([]);
  });

  test('an illegal game is searched up to its mistake, and is no duplicate', async () => {
    expect(await found(CLUB, { tags: { white: 'bo' } })).toEqual([2, 3]);
    expect(await found(CLUB, { position: '11-15 23-19', unique: true })).toEqual([1, 3, 4]);
  });

  test('a position is found by transposition, but not in a variation', async () => {
    expect(await found(CLUB, { position: '11-15 23-19 9-14' })).toEqual([1, 2]);
    expect(await found(CLUB, { position: '9-14 23-19 10-15' })).toEqual([]);
    await expect(found(CLUB, { position: 'W:W99:B1' })).rejects.toThrow(/position to find can't be read/);
  });

  test('duplicates are those that a set of the moves finds', async () => {
    const games = randomGames('english', 1500, 4);
    const lines = games.map((game) => fensOf(game).join());
    const firsts = lines.flatMap((line, index) => (lines.indexOf(line) === index ? index + 1 : []));
    expect(firsts.length).toBeGreaterThan(600);
    expect(await found(games.map(formatPdn).join('\n'), { unique: true })).toEqual(firsts);
  });
});

test.each(VARIANTS)('in %s, find and the explorer agree with a plain count', async (variant) => {
  const text = randomGames(variant, 30, 3).map(formatPdn).join('\n');
  const games = parsePdn(text).map(({ pdn }) => pdn);
  const explorer = new Explorer();
  for (const game of games) explorer.add(game);
  const { position } = games[0].line.nodes[0];
  const fen = formatFen(position);
  const reaching = games.filter((game) => fensOf(game).includes(fen));
  const numbers = reaching.map((game) => games.indexOf(game) + 1);
  expect(await found(text, { position: fen })).toEqual(numbers);

  const { places, moves, black, white, draws } = explorer.explore(position);
  expect(places).toEqual(numbers.map((game) => ({ game, ply: 1 })));
  const played = reaching.map(({ line }) => formatMove(position, line.nodes[1].move));
  expect(moves.flatMap(({ move, games }) => Array(games).fill(move)).sort()).toEqual(played.sort());
  const ended = (pattern) => reaching.filter(({ tags }) => pattern.test(tags.Result)).length;
  const [first, second] = position.turn === 'white' ? [black, white] : [white, black];
  expect([first, draws, second]).toEqual([ended(/^[12]-0/), ended(/^1-1|\//), ended(/^0-[12]/)]);
});
