// `sliding play` on a terminal, where it takes single keys and redraws the screen.
import { stripVTControlCharacters } from 'node:util';
import { expect } from 'vitest';
import { KEYS, startInTerminal, terminalTest as test } from './terminal.ts';

const PRESET = '4 1 3/7 2 5/0 8 6';
const SOLVED = '1 2 3/4 5 6/7 8 0';
const [OWN_SCREEN, USUAL_SCREEN] = ['\x1b[?1049h', '\x1b[?1049l'];
const [HOME, HIDE_CURSOR, SHOW_CURSOR] = ['\x1b[H', '\x1b[?25l', '\x1b[?25h'];
const TILE_COLUMNS = 6;

/** Each whole screen that has been drawn. */
const framesIn = (written) =>
  written
    .split(HOME)
    .slice(1)
    .filter((frame) => frame.includes(SHOW_CURSOR))
    .map((frame) => stripVTControlCharacters(frame.split(SHOW_CURSOR)[0]));

/** A 3x3 board, read from the middle of each cell. A tile that is on its way is in none. */
function boardIn(screen = '') {
  const rows = screen.split('\n').filter((row) => row.startsWith('│'));
  const labelAt = (y, x) => rows[3 * y + 1]?.[4 + x * TILE_COLUMNS].match(/\d/)?.[0] ?? 0;
  return [0, 1, 2].map((y) => [0, 1, 2].map((x) => labelAt(y, x)).join(' ')).join('/');
}

async function play(args = [], options = {}) {
  const terminal = startInTerminal(['sliding', 'play', '--seed', 1, ...args], options);
  const screen = () => terminal.eventually((written) => framesIn(written).at(-1) ?? '');
  const board = () => terminal.eventually((written) => boardIn(framesIn(written).at(-1)));
  await screen().toContain('Arrows move tiles');
  return { ...terminal, screen, board };
}

/** Gives what is left on the user's own screen. */
async function expectTerminalBack(game, status) {
  const { output, ...ending } = await game.ended();
  expect(ending).toEqual({ status, signal: null, isRestored: true });
  expect([OWN_SCREEN, USUAL_SCREEN].map((code) => output.split(code).length - 1)).toEqual([1, 1]);
  expect(output.lastIndexOf(SHOW_CURSOR)).toBeGreaterThan(output.lastIndexOf(HIDE_CURSOR));
  return output.split(USUAL_SCREEN)[1];
}

test('arrow keys slide tiles to a win, a move is undone, and the last board stays after the exit', async () => {
  const game = await play();
  await game.board().toBe(PRESET);
  await game.screen().toContain('Moves 0, par 6');
  game.type(KEYS.left);
  await game.board().toBe('4 1 3/7 2 5/8 0 6');
  await game.eventually((written) => framesIn(written).map(boardIn)).toContain('4 1 3/7 2 5/0 0 6');
  game.type(KEYS.right);
  await game.board().toBe(PRESET);
  await game.screen().toContain('Moves 2');
  game.type('u\r');
  await game.board().toBe('4 1 3/7 2 5/8 0 6');
  game.type('undo\r');
  await game.screen().toContain('Moves 0');

  game.type(['down', 'down', 'left', 'up', 'left', 'up'].map((name) => KEYS[name]).join(''));
  await game.screen().toContain('Solved in 6 moves, right on par');
  await game.board().toBe(SOLVED);
  game.type('x\r');
  const left = await expectTerminalBack(game, 0);
  expect(boardIn(left)).toBe(SOLVED);
  expect(left).toMatch(/╯\nMoves 6, par 6\n$/);
});

test('a line is edited, a hint is marked, a solution is shown a move at a time, and the game is saved and loaded', async () => {
  const game = await play();
  game.type('3\r');
  await game.screen().toContain('Tile 3 is not next to the blank');
  game.type('hinx\x7f');
  await game.screen().toMatch(/\n> hin$/);
  game.type('t\r');
  await game.screen().toMatch(/║ 7 ║.*move tile 7 down/s);
  game.type('solve\r');
  await game.board().toBe(SOLVED);
  const onTheWay = ['4 1 3/0 2 5/7 8 6', '0 1 3/4 2 5/7 8 6', '1 0 3/4 2 5/7 8 6', '1 2 3/4 0 5/7 8 6'];
  await game.eventually((written) => framesIn(written).map(boardIn)).toEqual(expect.arrayContaining(onTheWay));
  game.type('undo\rsave live\r');
  await game.screen().toContain('Saved live.json');
  game.type('board 1 2 3/4 5 6/7 0 8\r');
  await game.screen().toContain('Moves 0, par 1');
  game.type('load live\r');
  await game.board().toBe('1 2 3/4 5 0/7 8 6');
  await game.screen().toContain('Moves 5, par 6');
  game.type('help\r');
  await game.screen().toMatch(/Enter a tile's number.*save \[FILE\].*load FILE/s);
  game.type(KEYS.ctrlD);
  await expectTerminalBack(game, 0);
});

test('Ctrl-C stops a search and play goes on, and at the prompt it leaves with 130', async () => {
  const game = await play();
  // Only 17 boards of ten trillion are so far from the goal, so this search goes on until it is stopped.
  game.type('size 4x4 80\r');
  await game.screen().toContain('Ctrl-C stops it.');
  game.type(KEYS.ctrlC);
  await game.screen().toContain('Stopped.');
  game.type(KEYS.down);
  await game.board().toBe('4 1 3/0 2 5/7 8 6');
  game.type(KEYS.ctrlC);
  await expectTerminalBack(game, 130);
});

test('--plain prints each board below the last, and leaves the screen alone', async () => {
  const terminal = startInTerminal(['sliding', 'play', '--plain', '--seed', 1]);
  await terminal.eventually().toMatch(/Moves 0.*> $/);
  terminal.type('7\r');
  await terminal.eventually().toMatch(/Moves 1.*> $/);
  terminal.type('x\r');
  const { output, ...ending } = await terminal.ended();
  expect(ending).toEqual({ status: 0, signal: null, isRestored: true });
  expect(output.match(/│ 4 │ 1 │ 3 │/g)).toHaveLength(2);
  expect(output).not.toContain(OWN_SCREEN);
});
