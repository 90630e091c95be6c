import { expect, test } from 'vitest';
import { pngSize, read, refusal, run, runJson, write } from './run.ts';

const play = (args, ...lines) => run(['tiles', 'play', ...args, '--seed', 1], { input: lines.join('\n') }).stdout;

test('tiles laid by hand stay when the solver fills the rest, and the board is saved', () => {
  const output = play(['--tile-size', 10], 'place Cccc+ 0,0', 'hole 6,6', 'fill', 'save board', 'save board.png', 'x');
  expect(output).toContain('Filled 46 cells with seed 1.');
  const { cells } = JSON.parse(read('board.json'));
  expect([cells[0][0].tile, cells[6][6]]).toEqual(['Cccc+', null]);
  expect(runJson(['tiles', 'check', 'board.json'])[0]).toMatchObject({ status: 'legal', unfilled: 0 });
  expect(pngSize('board.png')).toEqual([70, 70]);
});

test("another's file is replaced only when asked, and a mistake does not end the game", () => {
  write('taken.txt', 'L ?\n');
  const output = play(['C ?'], 'save taken.txt', 'save board.doc', 'load nothing', 'load taken.txt', 'undo', 'help');
  expect(output).toMatch(/already there.*End the name.*no file "nothing".*0 +L +\?.*0 +C +\?.*save \[FILE\]/s);
  expect(read('taken.txt')).toBe('L ?\n');
  play(['C ?'], 'save! taken.txt');
  expect(read('taken.txt')).toBe('C ?\n');
});

test('standard input is kept for the commands', () => {
  expect(refusal(['tiles', 'play', '-'])).toMatch(/Standard input is for the commands/);
});

test('pins are saved and loaded, on a full board and on one with an empty cell', () => {
  play(['--size', '3x3'], 'place L 0,0', 'fill', 'save full', 'remove 2,2', 'save gap');
  play(['full.json'], 'save full-again', 'load gap', 'save gap-again');
  for (const name of ['full-again', 'gap-again']) {
    expect(JSON.parse(read(`${name}.json`)).pinned.join(' ')).toBe('0,0 1,1');
  }
});
