import { expect, test } from 'vitest';
import { formatMove } from '../../src/checkers/notation/move.ts';
import { parseGame } from '../../src/checkers/notation/position.ts';
import { currentPosition } from '../../src/checkers/rules/game.ts';
import { legalMoves } from '../../src/checkers/rules/moves.ts';
import { playMatch } from './referee.ts';
import { formatRecord, scoreOf } from './score.ts';

const player = (name, choose) => ({
  name,
  cpuMs: () => 0,
  answer: async (game) => ({ move: choose(currentPosition(game)) }),
});
const hasty = player('hasty', (position) => formatMove(position, legalMoves(position)[0]));

test('each opening is played with both colours', async () => {
  const { points } = await playMatch([hasty, hasty], [parseGame('B:W14:B10'), parseGame('W:W14:B10')]);
  expect(points).toEqual([1, 0, 0, 1]);
});

test('an illegal answer names its player', async () => {
  const cheat = player('cheat', () => '1-32');
  await expect(playMatch([cheat, hasty], [parseGame('')])).rejects.toThrow(/^cheat gave no legal move/);
});

test("the margin comes from the pairs of an opening's games", () => {
  expect(scoreOf([1, 0, 0, 1, 0.5, 0.5])).toEqual({ share: 0.5, margin: 0 });
  expect(scoreOf([1, 1, 0.5, 0.5]).margin).toBeCloseTo(1.96 * 0.25);
  expect(formatRecord([1, 1, 0.5, 0])).toBe('+2 =1 -1');
});
