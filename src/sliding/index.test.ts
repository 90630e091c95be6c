import { expect, test } from 'vitest';
import { misuses } from '../core/arguments.fixture.ts';
import * as sliding from './index.ts';
import { validatePosition } from './rules/position.ts';

const { Board, check, createSolver, formatBoard, goalPosition, PlayGame, parseBoard, solve, traceMoves } = sliding;

const PRESET = '4 1 3/7 2 5/0 8 6';
const position = parseBoard(PRESET);
const solver = createSolver();

function isPosition(value) {
  try {
    validatePosition(value);
    return true;
  } catch {
    return false;
  }
}

const isGame = ({ state }) => isPosition(state.position) && isPosition(state.goal);
const isClean = (result) => !/null|undefined|NaN|\[object/.test(JSON.stringify(result));
const isRead = (items) =>
  items.every((item) => item instanceof sliding.InputError || isPosition(item.position ?? item));

test('every export answers a wrong argument with a sound result or an InputError', async () => {
  const size = { width: 3, height: 3 };
  const onWarning = () => {};
  const search = { seconds: 5, steps: 1e6, seed: 1, signal: new AbortController().signal, onProgress() {}, onWarning };
  const store = { get: async () => undefined, set: async () => {} };
  const pixels = { width: 16, height: 16, data: new Uint8Array(1024).map((_, at) => (at % 4 === 3 ? 255 : at / 4)) };
  const after =
    (Class, method) =>
    (...args) => {
      const object = new Class();
      return Promise.resolve(object[method](...args)).then(() => object);
    };
  const samples = {
    parseBoard: { args: [PRESET, { size, onWarning }], isSound: isPosition },
    parseBoards: { args: [PRESET, { size, onWarning }], isSound: isRead },
    parseProblems: { args: [PRESET, { size, onWarning }], isSound: isRead },
    parseGoal: { args: [PRESET, size], isSound: (goal) => sliding.GOAL_NAMES.includes(goal) || isPosition(goal) },
    formatBoard: { args: [position], isSound: (text) => isPosition(parseBoard(text)) },
    formatGoal: [position],
    goalPosition: { args: ['snail', size], isSound: isPosition },
    movableTiles: [position],
    legalMoves: { args: [position], isSound: isClean },
    manhattanDistance: { args: [position, 'snail'], isSound: Number.isInteger },
    countInversions: { args: [position, 'snail'], isSound: Number.isInteger },
    readScreenshot: {
      args: [
        pixels,
        pixels,
        { size: '2x2', frame: { x: 0, y: 0, width: 16, height: 16 }, goal: 'snail', signal: AbortSignal.abort() },
      ],
      call: (...args) =>
        sliding.readScreenshot(...args).catch((error) => (error.name === 'AbortError' ? {} : Promise.reject(error))),
      isSound: isClean,
    },
    traceMoves: { args: [position, [7, 4]], isSound: isRead },
    check: { args: [position, { goal: position, moves: [7], blankMoves: false, onWarning }], isSound: isClean },
    toText: [position],
    toSvg: [position, { goal: 'snail', tileSize: 50, highlight: 7, numbers: true, onWarning }],
    solve: { args: ['1 2/0 3', { ...search, goal: 'blank-last', optimal: true, tables: 'small' }], isSound: isClean },
    createSolver: { args: [{ store }], call: (options) => createSolver(options).solve(position), isSound: isClean },
    'Solver.solve': { args: [position], call: solver.solve, isSound: isClean },
    'Solver.shuffle': {
      args: [
        { width: 2, height: 2, goal: 'snail', distance: 2 },
        { ...search, steps: 1000 },
      ],
      call: solver.shuffle,
      isSound: isClean,
    },
    'new Board': { args: [position, 'snail'], isSound: (board) => isGame({ state: board }) },
    'Board.move': { args: [7], call: after(Board, 'move'), isSound: (board) => isPosition(board.position) },
    'Board.randomize': { args: [7], call: after(Board, 'randomize'), isSound: (board) => isPosition(board.position) },
    'new PlayGame': { args: [{ seed: 1, solver, position, size: '3x3', goal: 'blank-last' }], isSound: isGame },
    'PlayGame.restore': {
      args: [
        { version: 1, history: new PlayGame().state.history },
        { seed: 1, solver },
      ],
      call: PlayGame.restore,
      isSound: isGame,
    },
    'PlayGame.enter': { args: ['7', { signal: search.signal }], call: after(PlayGame, 'enter'), isSound: isGame },
    'PlayGame.subscribe': {
      args: [() => {}],
      async call(listener) {
        const game = new PlayGame({ solver });
        const unsubscribe = game.subscribe(listener);
        await game.enter('7');
        unsubscribe();
      },
    },
  };
  expect(await misuses(sliding, samples, [position, PRESET, new Board(), new PlayGame().state])).toEqual([]);
});

test('a board may be text, rows, bytes or what holds one', () => {
  const rows = [
    [4, 1, 3],
    [7, 2, 5],
    [null, 8, 6],
  ];
  const written = [PRESET, rows, rows.flat(), PRESET.split('/'), Buffer.from(PRESET), Uint8Array.from(position.tiles)];
  for (const board of written) expect(parseBoard(board)).toEqual(position);
  for (const board of [...written, new Board(), new PlayGame().state]) expect(formatBoard(board)).toBe(PRESET);
  expect(() => formatBoard(7)).toThrow('The argument "position" must be a position');
  expect(() => check(position, { goal: '1 9 3/4 5 6/7 8 0' })).toThrow('In the argument "goal": Tile 9 does not');
});

test('moves may be letters, digits or a solution', async () => {
  expect(check(position, 'UUUU').status).toBe('illegal');
  for (const moves of ['D2LULU', ['7', '4', 1, 2, 'L', 'U'], await solve(position)]) {
    expect(check(position, moves).status).toBe('solved');
    expect([...traceMoves(position, moves)].map(({ tile }) => tile)).toEqual([7, 4, 1, 2, 5, 6]);
  }
  expect(new Board().move('7')).toBe(true);
});

test("a shuffle's seed and goal count wherever they stand, and solve keeps its goal", async () => {
  const shuffled = await solver.shuffle({ width: 3, height: 3, seed: 5, goal: 'snail', distance: 4 });
  expect((await solver.shuffle('3x3', { seed: 5, goal: 'snail', distance: 4 })).board).toBe(shuffled.board);
  expect(await solver.solve(shuffled)).toMatchObject({ length: 4, goal: 'snail' });
});

test('a game of a size starts shuffled', () => {
  const { state } = new PlayGame({ size: '4x3', goal: 'snail', seed: 1 });
  expect(state).toMatchObject({ position: { width: 4, height: 3 }, goal: goalPosition('snail', '4x3'), solved: false });
  expect(new PlayGame(parseBoard('1 2/0 3')).state.position.tiles).toEqual([1, 2, 0, 3]);
});

test('an unknown option and a doubtful value are warned of, and null is the default', async () => {
  const messages = [];
  const onWarning = ({ message }) => messages.push(message);
  expect(await solver.solve(position, { time: 1, seconds: null, onWarning })).toMatchObject({ length: 6 });
  check(position, { moves: '7D', onWarning });
  sliding.toSvg(position, { highlight: 9, onWarning });
  expect(messages).toEqual(
    [/"time" is ignored/, /count goes straight after/, /no tile 9/].map((text) => expect.stringMatching(text)),
  );
});

test('an onProgress that throws fails its own call, and not one that shares its table', async () => {
  const { solve } = createSolver();
  const hard = parseBoard('8 6 7/2 5 4/3 0 1');
  const onProgress = () => {
    throw new Error('mine');
  };
  expect(await Promise.allSettled([solve(hard, { onProgress }), solve(hard)])).toMatchObject([
    { reason: { message: 'mine' } },
    { value: { length: 31 } },
  ]);
});
