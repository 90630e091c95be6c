import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pngSize, read, refusal, run, runJson, scratch, write } from './run.ts';

const checkers = (args, options) => run(['checkers', ...args], options);

const problem = (number) =>
  `[Event "<b>Problem</b> ${number}"]\n[Result "0-1"]\n[FEN "W:W${number + 12}:B1"]\n[GameType "21"]\n0-1`;
const PROBLEMS = Array.from({ length: 14 }, (_, index) => problem(index + 1));
const BOOK = write('book.pdn', [...PROBLEMS, PROBLEMS[0]].join('\n\n'));

test('a list of games is a file a game, and sheets of twelve', () => {
  checkers(['draw', BOOK, '--game', '1,3-', '-o', 'd-{n}.svg', '-o', 'sheet.svg']);
  expect(checkers(['draw', BOOK, '--game', '3', '-o', 'three.svg']).stderr).not.toMatch(/first game/);
  expect(read('d-3.svg')).toBe(read('three.svg'));
  expect(['d-2.svg', 'd-15.svg', 'sheet-3.svg'].map((name) => existsSync(scratch(name)))).toEqual([false, true, false]);
  expect(read('sheet.svg').match(/<title>\d+/g)).toHaveLength(12);
  expect(read('sheet-2.svg')).toContain('14. &lt;b&gt;Problem&lt;/b&gt; 14. White to play and win');
});

test('a sheet is A4 at 300 dots an inch, with captions of your own', () => {
  checkers(['draw', BOOK, '--game', '2-2', '--caption', 'No. {n}: {result}', '-o', 'one.png', '-o', 'p{page}.svg']);
  expect(pngSize('one.png')).toEqual([2480, 3507]);
  expect(read('p1.svg')).toContain('No. 2: 0-1');
});

test('draw says what it leaves out, and refuses a bad list', () => {
  expect(checkers(['draw', BOOK, '--columns', 2]).stderr).toMatch(/are for sheets.*Only the first game is drawn/s);
  expect(refusal(['checkers', 'draw', BOOK, '--game', '4-2'])).toMatch(/a list such as/);
  expect(refusal(['checkers', 'draw', BOOK, '--game', '16-20', '-o', 'no.svg'])).toMatch(/no game 20, only 15/);
});

test('find prints games as they were written, and keeps its input', () => {
  const { stdout, stderr } = checkers(['find', BOOK, '--position', 'W:W13:B1']);
  expect(stdout).toBe(`${PROBLEMS[0]}\n\n${PROBLEMS[0]}\n`);
  expect(stderr).toBe('Found 2 of 15 games.\n');
  expect(runJson(['checkers', 'find', BOOK, '--tag', 'event=> 1', '--tag', 'EVENT=4'])).toEqual([{ game: 14 }]);
  checkers(['find', BOOK, BOOK, '--unique', '-o', 'unique.pdn']);
  expect(read('unique.pdn')).toBe(`${PROBLEMS.join('\n\n')}\n`);
  expect(checkers(['find', BOOK, '--tag', 'event=none', '-o', 'unique.pdn'], { exit: 1 }).stdout).toBe('');
  expect(read('unique.pdn')).not.toBe('');
  expect(refusal(['checkers', 'find', BOOK, '--unique', '-o', BOOK])).toMatch(/is an input/);
});
