import { expect, test } from 'vitest';
import { formatPdn, parsePdn } from '../notation/pdn/pdn.ts';
import { createSolver } from './solver.ts';

const solver = createSolver();
const read = (text) => parsePdn(text)[0].pdn;
const annotate = (text, options = {}) => solver.annotate(read(text), { depth: 6, ...options });

// White's second move gives a man away.
const SLIP = '[Event "Club A"] {Before} 1. 11-15 $1 24-20 (22-18 {Single Corner}) 2. 8-11 20-16 {Hasty} *';

test('a lost man is marked, with a better line, and what was there stays', async () => {
  const { game, mistakes, ended } = await annotate(SLIP);
  expect(ended).toBe('done');
  expect(mistakes).toMatchObject([{ ply: 4, player: 'white', move: '20-16', mark: expect.stringMatching(/^\?+$/) }]);
  const text = formatPdn(game).replaceAll('\n', ' ');
  for (const kept of ['"Club A"', '{Before}', '$1', '22-18 {Single Corner}', '{Hasty}']) expect(text).toContain(kept);
  expect(text).toContain(`(2... ${mistakes[0].line[0]}`);
});

test('a sound opening gets no mark', async () => {
  expect((await annotate('1. 11-15 23-19 2. 8-11 22-17 3. 4-8 17-13 4. 15-18 24-20 *')).mistakes).toEqual([]);
});

test('annotating again adds nothing', async () => {
  const once = formatPdn((await annotate(SLIP)).game);
  expect(formatPdn((await annotate(once)).game)).toBe(once);
});

test("the author's own mark stays", async () => {
  expect(formatPdn((await annotate(SLIP.replace('20-16', '20-16!'))).game)).toContain('20-16! {Hasty}');
});

test('a stopped run keeps the whole game', async () => {
  const controller = new AbortController();
  const onProgress = ({ ply }) => ply === 2 && controller.abort();
  const { game, mistakes, ended } = await annotate(SLIP, { signal: controller.signal, onProgress });
  expect([ended, mistakes, formatPdn(game)]).toEqual(['stopped', [], formatPdn(read(SLIP))]);
});

test('a shot that was walked into is marked in International too', async () => {
  const { mistakes } = await annotate('[GameType "20"] 1. 32-28 18-23 2. 37-32 23-29 3. 34x23 17-22 4. 28x17 19x26 *', {
    depth: 14,
  });
  expect(mistakes).toMatchObject([{ move: '37-32', player: 'white' }]);
});
