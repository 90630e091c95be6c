import { expect, test } from 'vitest';
import { gameOf, randomGame } from '../games.fixture.ts';
import { formatTurn, parseTurn } from '../notation/turn.ts';
import { currentPosition, gameAfter, positionsOf } from '../rules/game.ts';
import { afterTurn, finalScore, isDiscard, isOver, legalTurns, placesFor, tilesLeft } from '../rules/position.ts';
import { Engine, leadOf, moveOf, turnOf, typeNumber } from './engine.ts';
import { LEVELS } from './levels.ts';
import { createSolver } from './solver.ts';

const solver = createSolver();

test.each([2, 4, 5, 7])('the kernel scores and moves as the plain rules do, in game %i', (seed) => {
  const game = randomGame(seed, { players: 2 + (seed % 4), farmers: seed !== 7 });
  const positions = positionsOf(game);
  const engine = new Engine([]);
  const { kernel } = engine;
  engine.setUp(game);
  game.turns.forEach((turn, index) => {
    kernel.draw(typeNumber(turn.tile));
    const moves = [...engine.moves.subarray(0, kernel.valueMoves(typeNumber(turn.tile)))].map((move) =>
      formatTurn(turnOf(move)),
    );
    expect(moves.filter((move) => !/:|monastery/.test(move)).sort()).toEqual(
      placesFor(positions[index], turn.tile).map(formatTurn).sort(),
    );
    if (index % 9 === 0)
      expect(legalTurns(positions[index], turn.tile).map(formatTurn)).toEqual(expect.arrayContaining(moves));
    if (!isDiscard(turn)) kernel.play(moveOf(turn));
    const { scores } = positions[index + 1];
    expect(scores.map((_, player) => kernel.scoreOf(player))).toEqual(scores);
    expect(scores.map((_, player) => kernel.finalScoreOf(player))).toEqual(finalScore(positions[index + 1]).final);
  });
});

/** The first player's exact lead, by trying everything with the plain rules. */
function exactLead(position, tile?) {
  if (isOver(position)) return leadOf(finalScore(position).final, 0);
  const deck = tilesLeft(position).flatMap((left) => new Array(left.count).fill(left.tile));
  if (!tile) return deck.reduce((sum, drawn) => sum + exactLead(position, drawn), 0) / deck.length;
  const leads = legalTurns(position, tile).map((turn) => exactLead(afterTurn(position, turn)));
  return position.player === 1 ? Math.max(...leads) : Math.min(...leads);
}

test.each([11, 12])('the last two tiles are played perfectly, in game %i', async (seed) => {
  const game = gameAfter(randomGame(seed), 69);
  const position = currentPosition(game);
  const result = await solver.solve(game, { steps: Infinity });
  const best = exactLead(position, game.tile);
  expect([result.exact, result.ended, result.score + 0]).toEqual([
    true,
    'done',
    (position.player === 1 ? best : -best) + 0,
  ]);
  expect(exactLead(afterTurn(position, parseTurn(result.move)))).toBe(best);
});

test('a limit on steps gives one result, with as many lines as were asked for, best first', async () => {
  const game = gameAfter(randomGame(13), 20);
  const [first, second] = await Promise.all([1, 2].map(() => solver.solve(game, { steps: 25_000, lines: 5 })));
  expect(second.lines).toEqual(first.lines);
  expect(first.lines.map(({ score }) => score)).toEqual(first.lines.map(({ score }) => score).sort((a, b) => b - a));
  expect([first.lines.length, first.lines[0].move, first.depth > 1]).toEqual([5, first.move, true]);
});

test('every level plays a legal turn, even when it is stopped at once', async () => {
  const game = gameAfter(randomGame(14, { players: 4 }), 30);
  const legal = legalTurns(currentPosition(game), game.tile).map(formatTurn);
  for (const level of LEVELS)
    expect(legal).toContain((await solver.solve(game, { level, signal: AbortSignal.abort() })).move);
  expect((await solver.solve(gameOf(['C@180 0,-1']), { tile: 'Cccc+' })).move).toBe('Cccc+ discard');
  await expect(solver.solve(gameOf([]))).rejects.toThrow('No tile is in hand');
});

test('a review marks four points that were left lying, and not their taking', async () => {
  const review = (turn) => solver.annotate(gameOf([turn]));
  expect((await review('C@180 0,-1')).mistakes).toMatchObject([
    { turn: 1, player: 1, best: { move: 'C@180 0,-1 city:S' } },
  ]);
  expect(await review('C@180 0,-1 city:S')).toEqual({ mistakes: [], losses: [0, 0], ended: 'done' });
});
