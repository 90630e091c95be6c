import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { refusal, run, runJson, scratch, start, write } from './run.ts';

const SOLVE = ['sliding', 'solve', '8 6 7/2 5 4/3 0 1'];
const TABLE = 'sliding-3x3-small-0.table';
const inCache = (folder) => ({ env: { BOARDWRIGHT_CACHE: scratch(folder) } });

test("tables are built, listed and cleared, and the folder's other files stay", () => {
  const cache = inCache('managed');
  write('managed/notes.txt', 'mine');
  expect(runJson(['tables', 'build', '3x3', '4x2', '3'], cache).map(({ status }) => status)).toEqual([
    'built',
    'built',
    'ready',
  ]);
  write('managed/sliding-2x4-small-0.table', 'damaged');
  write('managed/checkers-english-1m0k-1m0k.table', '');
  expect(runJson(['tables', 'list'], cache)).toMatchObject([
    { key: 'checkers-endgames-4', status: 'stale' },
    { key: 'sliding-2x4-small-0', status: 'stale' },
    { key: 'sliding-3x3-small-0', status: 'ready' },
  ]);
  expect(run(['tables', 'clear'], cache).stdout).toContain('Removed 3 tables');
  expect(readdirSync(scratch('managed'))).toEqual(['notes.txt']);
  expect(refusal(['tables', 'build', '6x6'], cache)).toContain('25 cells');
});

test('a table that is damaged or cut short is built again', () => {
  const cache = inCache('damaged');
  run(SOLVE, cache);
  const whole = readFileSync(scratch(`damaged/${TABLE}`));
  const flipped = whole.map((byte, at) => (at === whole.length - 100 ? byte ^ 1 : byte));
  for (const bytes of [flipped, whole.subarray(0, whole.length >> 1)]) {
    write(`damaged/${TABLE}`, bytes);
    expect(runJson(SOLVE, cache)).toMatchObject([{ length: 31, optimal: true }]);
    expect(readFileSync(scratch(`damaged/${TABLE}`)).equals(whole)).toBe(true);
  }
});

test("a cache that can't be written costs a search a warning, and is an error only for tables build", () => {
  const cache = inCache(`${write('a-file', '')}/cache`);
  const { stdout, stderr } = run(SOLVE, cache);
  expect([stdout, stderr]).toEqual([expect.stringContaining('31 moves'), expect.stringContaining('not being saved')]);
  expect(refusal(['tables', 'build', '3x3'], cache)).toContain('not being saved');
});

test('processes that build one table at once all answer, and leave it whole', async () => {
  const cache = inCache('crowded');
  const answers = [1, 2, 3].map(() => once(start(SOLVE, cache), 'exit'));
  expect((await Promise.all(answers)).map(([code]) => code)).toEqual([0, 0, 0]);
  expect(readdirSync(scratch('crowded'))).toEqual([TABLE]);
  expect(runJson(['tables', 'list'], cache)).toMatchObject([{ status: 'ready' }]);
});
