import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pngSize, read, refusal, run, runJson, scratch, start, write } from './run.ts';

const GAME = 'players 2\nC@180 0,-1 city:S\n\nRFr@0 1,0 road:E\n';

test('check scores each game of a batch, and names the line of an illegal or malformed one', () => {
  const input = `${GAME}${GAME}RFr@0 -1,0 road:W\nplayers 2\nRFr@1 1,0\n`;
  expect(runJson(['carcassonne', 'check', '-'], { input, exit: 2 })).toMatchObject([
    { status: 'legal', turns: 2, over: false, scores: [4, 0], final: [4, 2], fields: [0, 0] },
    { status: 'illegal', turn: 3, line: 9, reason: expect.stringContaining('has a meeple already') },
    { status: 'invalid', line: 11 },
  ]);
  expect(refusal(['carcassonne', 'moves', write('bad.txt', `${GAME}L 5,5`), '--tile', 'C'])).toContain(
    'bad.txt, line 5',
  );
});

test('solve answers a line of JSON while its input is still open', async () => {
  const bot = start(['carcassonne', 'solve', '-', '--steps', 1000, '--json']);
  bot.stdin.write('{"players":2,"turns":[],"tile":"C"}\n');
  const [answer] = await once(bot.stdout, 'data');
  bot.stdin.end();
  expect(JSON.parse(answer).move).toBe('C@180 0,-1 city:S');
  expect(await once(bot, 'exit')).toEqual([0, null]);
});

test('draw writes a picture of any turn, and the game as a GIF of the same size', () => {
  write('game.txt', GAME);
  run(['carcassonne', 'draw', 'game.txt', '--turn', 1, '--tile-size', 40, '-o', 'one.png', '-o', 'one.gif']);
  const gif = readFileSync(scratch('one.gif'));
  expect(pngSize('one.png')).toEqual([140, 120]);
  expect([gif.toString('latin1', 0, 6), gif.readUInt16LE(6), gif.readUInt16LE(8)]).toEqual(['GIF89a', 140, 120]);
  // This one is rendered in bands.
  run(['carcassonne', 'draw', 'game.txt', '--turn', 0, '--tile-size', 500, '-o', 'large.gif']);
});

test('a game is played, saved and taken up again', () => {
  const args = ['carcassonne', 'play', 'tile C', '--players', 'Ann,easy', '--seed', 7];
  const { stdout } = run(args, { input: '1\n1\nsave ours\n' });
  expect(stdout).toMatch(/Ann scored 4 for a complete city.*\nEasy laid /);
  expect(read('ours.txt')).toMatch(/^players 2\nversion 1\nplayer 1 Ann\nplayer 2 easy\nseed 7\nC@180 0,-1 city:S\n/);
  run(['carcassonne', 'play', 'ours.txt'], { input: 'undo\nredo\nsave again\n' });
  expect(read('again.txt')).toBe(read('ours.txt'));
});
