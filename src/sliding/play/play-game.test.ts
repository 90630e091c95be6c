import { describe, expect, test } from 'vitest';
import { fuzzParser } from '../../core/fuzz.fixture.ts';
import { parseJson } from '../../core/json.ts';
import { createDiskStore } from '../../node/disk-store.ts';
import { parseBoard } from '../index.ts';
import { haveSameParity } from '../rules/oracle.fixture.ts';
import { formatBoard } from '../rules/position.ts';
import { createSolver } from '../solver/solver.ts';
import { Board } from './board.ts';
import { PlayGame } from './play-game.ts';

const PRESET = '4 1 3/7 2 5/0 8 6';
const solver = createSolver({ store: createDiskStore() });

function begin(options = {}) {
  const game = new PlayGame({ seed: 1, solver, ...options });
  const say = async (...lines) =>
    (await Promise.all(lines.map((line) => game.enter(line)))).flatMap(({ messages }) => messages).join('\n');
  return { game, say, board: () => formatBoard(game.state.position) };
}

describe('Board', () => {
  test('starts at the preset, and moves only the neighbours of the blank', () => {
    const board = new Board();
    expect([3, 0, 9, 8].map((tile) => board.move(tile))).toEqual([false, false, false, true]);
    expect(formatBoard(board.position)).toBe('4 1 3/7 2 5/8 0 6');
  });

  test('is always solvable after a shuffle, which a seed fixes', () => {
    const [board, other] = [new Board(), new Board()];
    for (let seed = 0; seed < 50; seed++) {
      board.randomize(seed);
      other.randomize(seed);
      expect([haveSameParity(board.position, new Board().position), board.solved]).toEqual([true, false]);
      expect(other.position).toEqual(board.position);
    }
  });
});

describe('PlayGame', () => {
  test.each(['3', '0', '99', 'hello', '', 'up', 'push 3', 'size 1x1', 'board 2 1/3 0', 'r silly', 'constructor'])(
    '%j gets a message and changes nothing',
    async (line) => {
      const { say, board } = begin();
      expect(await say(line)).not.toBe('');
      expect(board()).toBe(PRESET);
    },
  );

  test('multi-tile moves are counted, hinted and stepped through, and the choice is kept', async () => {
    const { game, say, board } = begin({ position: '8 7 2/6 1 0/4 5 3' });
    await say('metric multi');
    expect(await say('par')).toBe('The par is 13 multi-tile moves. You have made 0 multi-tile moves.');
    for (let left = 13; left > 0; left--) {
      expect(await say('hint')).toContain(`The goal is ${left} multi-tile move`);
      await say(`push ${game.state.hint}`);
    }
    expect(game.state).toMatchObject({ solved: true, moves: 13 });

    await say('restart', 'solution', 'next', 'next');
    const afterTwo = board();
    await say('next', 'back');
    expect([game.state.moves, board()]).toEqual([2, afterTwo]);
    await say('solve');
    expect(PlayGame.restore(JSON.parse(JSON.stringify(game.state))).state).toMatchObject({
      metric: 'multi',
      moves: 13,
    });

    await say('preset', '8', '6');
    expect(game.state.moves).toBe(1);
    await say('metric single');
    expect(await say('par')).toBe('The par is 6 moves. You have made 2 moves.');
  });

  test('a win is told against the par, and play goes on', async () => {
    const { say, game } = begin();
    expect(await say('8', '8', '7 4 1 2 5 6')).toBe('Solved in 8 moves, 2 over the par of 6. You win!');
    await say('6');
    expect(game.state).toMatchObject({ solved: false, moves: 9 });
  });

  test.each(['x', 'X', ' exit '])('%j exits', async (line) => {
    expect(await begin().game.enter(line)).toEqual({ messages: ['Goodbye.'], exited: true });
  });

  test('hints lead to the goal by the shortest way', async () => {
    const { say, game } = begin();
    await say('R 12');
    while (!game.state.solved) {
      await say('hint');
      await say(String(game.state.hint));
    }
    expect(game.state.moves).toBe(12);
  });

  test('undo takes back moves, solving and shuffles', async () => {
    const { say, board } = begin();
    await say('solve');
    expect(board()).toBe('1 2 3/4 5 6/7 8 0');
    await say('r', 'undo', 'undo');
    expect(board()).toBe('1 2 3/4 5 0/7 8 6');
    await say('redo');
    expect(board()).toBe('1 2 3/4 5 6/7 8 0');
  });

  test.each(['2x2', '2x3', '4x3', '2x100', '100x100'])('each level of %s is a solvable board', async (size) => {
    const { say, game } = begin();
    for (const level of ['easy', 'medium', 'hard']) {
      expect(await say(`size ${size} ${level}`)).toMatch(/^Shuffled/);
      expect([`${game.state.position.width}x${game.state.position.height}`, game.state.solved]).toEqual([size, false]);
    }
  });

  test('a game goes on from its state, with its moves and history', async () => {
    const { say, game } = begin();
    await say('7', 'r', 'undo');
    const state = JSON.parse(JSON.stringify(game.state));
    const { version, history } = state;
    const copies = [PlayGame.restore(state), PlayGame.restore({ version, history }), new PlayGame({ state })];
    for (const copy of [...copies, new PlayGame(game.state)]) expect(copy.state).toEqual(game.state);
    expect(game.state).toMatchObject({ moves: 1, canUndo: true, canRedo: true });
  });

  test('a restored game shuffles by the seed that it is given', async () => {
    const { say, game } = begin({ seed: 5 });
    const restored = PlayGame.restore(game.state, { seed: 5, solver });
    await Promise.all([say('r'), restored.enter('r')]);
    expect(restored.state.position).toEqual(game.state.position);
  });

  test('a damaged or newer state is refused', async () => {
    const { say, game } = begin();
    await say('7', 'r', 'undo');
    const { version, history } = game.state;
    const withRound = (change) => ({ version, history: { entries: [{ ...history.entries[0], ...change }], index: 0 } });
    const damaged = [
      undefined,
      {},
      { version, history: { ...history, index: 2 } },
      withRound({ slides: [3] }),
      withRound({ played: 2 }),
      withRound({ goal: parseBoard('2 1 3/4 5 6/7 8 0') }),
      withRound({ goal: parseBoard('1 2/3 0') }),
    ];
    for (const state of damaged) expect(() => PlayGame.restore(state)).toThrow(/saved game is damaged/);
    expect(() => PlayGame.restore({ version: 3, history })).toThrow(/newer/);
    await fuzzParser((text) => PlayGame.restore(parseJson(text)), [JSON.stringify({ version, history })]);
  });

  test('commands and their arguments may be in either case', async () => {
    const { say, board } = begin();
    expect(await say('SIZE 3X2 EASY', 'BOARD 1 X/3 2 GOAL BLANK-LAST', 'UP')).toMatch(/5 moves.*2x2.*You win/s);
    expect(board()).toBe('1 2/3 0');
  });

  test('any line gets an answer', () =>
    fuzzParser(
      (line) => begin().game.enter(line, { signal: AbortSignal.abort() }),
      ['7 4', 'push 6', 'left 2', 'size 3x2 easy', 'board 1 2/0 3 goal snail', 'step 2'],
      200,
    ));
});

test.each(['D2LULU', 'd d l u l u', 'down down left up left up', '↓↓←↑←↑'])('%s is a line of moves', async (line) => {
  const game = new PlayGame();
  await game.enter(line);
  expect(game.state).toMatchObject({ solved: true, moves: 6 });
});

test('directions come before the commands u and r, and stop at an illegal one', async () => {
  const game = new PlayGame();
  await game.enter('L');
  await game.enter('L1');
  expect((await game.enter('R D R L')).messages).toEqual(['Invalid move. No tile can move right.']);
  await game.enter('u');
  expect(game.state).toMatchObject({ moves: 2, position: game.state.start });
});
