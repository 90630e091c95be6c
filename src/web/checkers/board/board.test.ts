import { expect, test } from 'vitest';
import { legalMoves, play, startPosition, toSetup, VARIANTS } from '../../../checkers/index.ts';
import { geometryOf } from '../../../checkers/rules/geometry.ts';
import { createRandom } from '../../../core/random.ts';
import { canStart, extend, finishedMove } from './choice.ts';
import { nextSprites } from './pieces.tsx';

function* randomTurns(variant) {
  const random = createRandom(7);
  for (let game = 0; game < 3; game++) {
    let position = startPosition(variant);
    for (let ply = 0, moves = legalMoves(position); moves.length > 0 && ply < 150; ply++) {
      const move = moves[random.below(moves.length)];
      yield { position, moves, move };
      position = play(position, move);
      moves = legalMoves(position);
    }
  }
}

test.each(VARIANTS)('in %s, the mover travels, the captured fade in order, and the rest stay', (variant) => {
  const { size, cellOf } = geometryOf({ variant });
  const cellsOf = (squares) => squares.map(cellOf).map(({ column, row }) => row * size + column);
  for (const { position, move } of randomTurns(variant)) {
    const route = cellsOf(move.path);
    const captured = cellsOf(move.captures);
    const before = nextSprites([], toSetup(position).cells);
    const after = nextSprites(before, toSetup(play(position, move)).cells, [route]);
    const expected = before.map(({ id, cell }) => [
      id,
      cell === route[0] ? route.at(-1) : cell,
      captured.indexOf(cell),
    ]);
    expect(after.map(({ id, cell, goneAtHop = -1 }) => [id, cell, goneAtHop]).join()).toBe(expected.join());
  }
});

test.each(VARIANTS)('in %s, every legal move can be chosen a landing at a time', (variant) => {
  for (const { moves } of randomTurns(variant)) {
    const chosen = moves.map(({ path: [first, ...landings] }) => {
      const path = landings.reduce((squares, square) => extend(moves, squares, square), [first]);
      return canStart(moves, first) && finishedMove(moves, path);
    });
    expect(chosen).toEqual(moves);
  }
});
