import { expect, test } from 'vitest';
import { InputError } from '../../core/errors.ts';
import { parseFen } from '../notation/fen.ts';
import { positionsOf } from '../rules/game.ts';
import { RULESETS, randomGame, randomPosition, seeds } from '../rules/games.fixture.ts';
import { legalMoves, withoutDuplicates } from '../rules/moves.ts';
import { initialPosition, play } from '../rules/position.ts';
import { BOARD_WORDS, Kernel } from './kernel.ts';
import { countLeaves } from './oracle.fixture.ts';
import { perft } from './perft.ts';

/** Crowded boards, and what play makes of them and of the start. */
const positionsFor = (ruleset) =>
  seeds(24).flatMap((random, seed) =>
    positionsOf(
      randomGame(random, seed % 4 ? randomPosition(random, ruleset) : initialPosition(ruleset), seed % 4 ? 12 : 90),
    ),
  );

const resultsOf = (position, moves) => moves.map((move) => JSON.stringify(play(position, move))).sort();

test.each(RULESETS)('%o: the moves, and the boards after them, are those of the plain rules', (ruleset) => {
  const kernel = new Kernel(ruleset);
  const given = () => [...new Int32Array(kernel.exports.memory.buffer, kernel.exports.GIVEN.value, BOARD_WORDS)].join();
  for (const position of positionsFor(ruleset)) {
    const moves = kernel.moves(position);
    expect(resultsOf(position, moves), position.board).toEqual(
      resultsOf(position, withoutDuplicates(legalMoves(position))),
    );
    for (const [index, move] of moves.entries()) {
      kernel.give(position);
      kernel.exports.playGiven(index);
      const played = given();
      kernel.give(play(position, move));
      if (played !== given()) expect.fail(`${position.turn} ${position.board} after ${move.path}`);
    }
  }
});

test.each(RULESETS)('%o: perft counts what the plain rules do', (ruleset) => {
  for (const position of positionsFor(ruleset).filter((_, index) => index % 9 === 0)) {
    for (const mergeDuplicates of [false, true]) {
      expect(perft(position, 2, { mergeDuplicates }), position.board).toBe(countLeaves(position, 2, mergeDuplicates));
    }
  }
});

test('more captures than a list can hold are refused, and the kernel works afterwards', () => {
  const position = parseFen('W:WK1:BK3,K10,K14,K17,K21,K28,K35,K36,K37,K39,K44,K49,K53,K56,K58,K62', {
    variant: 'turkish',
  });
  expect(() => perft(position, 1)).toThrow(InputError);
  expect(perft(initialPosition(position), 2)).toBe(64);
});
