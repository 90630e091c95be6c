import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check, createSolver, goalPosition, PlayGame, parseBoard, parseGoal } from '../../index.ts';
import { anyProblem, anySize, everyBoard, everyLooseBoard, meets, slid } from '../../rules/oracle.fixture.ts';

const { solve } = createSolver();
const spelt = (moves: string) => moves.replace(/(\D)(\d+)/g, (_, letter, count) => letter.repeat(count));

/** Plays a lesson through, and holds each step and stage to what it says. */
async function expectLesson(start, goal) {
  const { stages, moves } = await solve(start, { goal, method: 'human' });
  let position = start;
  const done: number[] = [];
  for (const stage of stages) {
    for (const { from, to, moves: made } of stage.steps) {
      const tile = position.tiles[from];
      position = { ...position, tiles: slid(position, made) };
      if (position.tiles[to] !== tile) throw new Error(`Tile ${tile} is not where its step says`);
    }
    done.push(...stage.tiles);
    if (!done.every((tile) => goal.tiles.some((wanted, cell) => wanted === tile && position.tiles[cell] === tile)))
      throw new Error(`${stage.name} leaves a tile out of place`);
  }
  expect([meets(position.tiles, goal), spelt(stages.map((stage) => stage.moves).join(''))]).toEqual([
    true,
    spelt(moves),
  ]);
}

test.each(['2x2', '3x2', '2x3'])('every %s board is solved in stages', async (size) => {
  const goal = goalPosition('blank-last', size);
  for (const { position } of everyBoard(goal)) await expectLesson(position, goal);
});

test('so is a board of any shape, for any goal', async () => {
  await fc.assert(
    fc.asyncProperty(anyProblem(anySize(7)), async ([position, goal]) => {
      if (check(position, { goal }).status === 'solvable') await expectLesson(position, goal);
    }),
    { numRuns: 80, seed: 1 },
  );
});

test.each([
  ['1 1/2 2/3 0', '1 1/2 2/3 0'],
  ['? 2 ?/4 5 1', '1 2 3/4 5 0'],
  ['? ?/? ?/1 2', '1 2/3 4/5 0'],
  ['? 1 ?/2 ? 0', '1 1 1/2 2 0'],
  ['1 2 1/2 0 2/1 2 1', '1 2 1/2 0 2/1 2 1'],
])('so is every board that can reach %s', async (text, tiles) => {
  const goal = parseGoal(text);
  for (const { position, distance } of everyLooseBoard(goal, parseBoard(tiles, { repeats: true })))
    if (distance !== undefined) await expectLesson(position, goal);
});

test('the stages are named, and a partial goal gets only those that it needs', async () => {
  const names = async (goal?: string) =>
    (await solve('8 6 7/2 5 4/3 0 1', { goal, method: 'human' })).stages.map(({ name }) => name);
  expect(await names()).toEqual(['Row 1', 'End of row 1', 'Column 1', 'Last square']);
  expect(await names('? ? ?/? ? ?/1 2 3')).toEqual(['Row 3', 'End of row 3']);
  await expect(solve('1 2/0 3', { method: 'human', optimal: true })).rejects.toThrow('not shortest');
});

test('a game teaches each step as it comes, and goes on from a save', async () => {
  const game = new PlayGame({ position: parseBoard('8 6 7/2 5 4/3 0 1') });
  expect((await game.enter('teach')).messages.join(' ')).toMatch(/4 stages.*Row 1\..*Bring 1 to row 1, column 1\./);
  const [step] = game.state.stages[0].steps;
  expect((await game.enter(step.moves)).messages[0]).toMatch(/^End of row 1\./);
  expect(PlayGame.restore(JSON.parse(JSON.stringify(game.state))).state.stages).toEqual(game.state.stages);
  expect(await game.improve()).toBe(false);
});
