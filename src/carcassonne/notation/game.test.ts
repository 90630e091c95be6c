import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fuzzParser } from '../../core/fuzz.fixture.ts';
import { gameOf } from '../games.fixture.ts';
import { check, formatGame, PlayGame, parseGame, readGames } from '../index.ts';

const game = gameOf(['C@180 0,-1 city:S', 'RFr@0 1,0']);
const json = '{"players":2,"turns":["C@180 0,-1 city:S","RFr@0 1,0"]}';
const sample = (name) => readFileSync(new URL(`../../../e2e/samples/${name}`, import.meta.url), 'utf8');

async function outcomes(text) {
  const found = [];
  for await (const { game, error } of readGames(text)) found.push(game ? game.turns.length : `line ${error.line}`);
  return found;
}

test.each([
  '\ufeff# Ours\r\nPlayers: 2\r\n\r\n1. c@180° (0, −1) City: s  # four points\r\n2)\tRFr 1,0\r\n',
  'version 1\rplayers = 2\rfarmers yes\rC@-180 0,-1 city S;\rRFr@360 +1,-0',
  json,
  `\`\`\`json\n${json}\n\`\`\``,
  json.replaceAll('"', '”').replace(']', ',]'),
  JSON.stringify(JSON.parse(json), null, 2),
  JSON.stringify([JSON.parse(json)], null, 2),
])('a game is read as people type it: %j', (text) => expect(parseGame(text)).toEqual(game));

test.each([
  ['players 2\n\nC@45 0,-1', 3, "can't be turned by 45"],
  ['players 2\nQ@0 1,0', 2, 'no tile "Q"'],
  ['players 6', 1, '2 to 5 players'],
  ['# A game\nC@180 0,-1', 2, 'players 2'],
  ['players 2\nversion 2\nriver', 2, 'newer'],
  ['players 2\nplayer 3 Ann', 2, 'no player 3'],
  ['players 2\nseed x', 2, 'a whole number'],
  ['players 2\ntile C\nC@180 0,-1', 3, 'last'],
  ['\n{"players":2,"turns":["C@180 0,-1","C"]}', 2, 'Turn 2:'],
  ['\n{\n"players":2\n"turns":[]}', 4, 'add a comma'],
])('%j is refused with its line', (text, line, cure) => {
  expect(() => parseGame(text)).toThrow(expect.objectContaining({ line, message: expect.stringContaining(cure) }));
});

test.each(['text', 'json'])('a game comes back whole from %s, whatever its names', (format) => {
  const names = ['Zoë "#1" \\', 'hard', 'D’Arcy – Jr', '{2, 3}', ':)'];
  const saved = { ...game, players: 5, farmers: false, names, seed: 0, tile: 'L' };
  expect(parseGame(formatGame(saved, { format }))).toEqual(saved);
});

test('a bad game costs only itself', async () => {
  const batch = [json, '{"players":2,"turns":[', json, 'nonsense', '{"players":9,"turns":[]}', json];
  expect(await outcomes(batch.join('\n'))).toEqual([2, 'line 2', 2, 'line 4', 'line 5', 2]);
  expect(await outcomes('players 2\nC\nL\nplayers 3\nC@180 0,-1')).toEqual(['line 2', 1]);
});

test('a line of JSON is given before the next is asked for', async () => {
  async function* once() {
    yield `${json}\n`;
    throw new Error('It read on.');
  }
  expect((await readGames(once()).next()).value.game).toEqual(game);
});

test('a saved game of version 1 goes on with the tiles that it was saved with', () => {
  const saved = parseGame(sample('carcassonne-game-1.txt'));
  expect(new PlayGame({ game: saved }).state.game).toEqual(saved);
  const { tile, ...undrawn } = saved;
  expect(new PlayGame({ game: undrawn }).state.game.tile).toBe(tile);
  expect(parseGame(sample('carcassonne-game-1.json'))).toEqual(saved);
});

test('damaged games are read or refused', () => {
  const samples = ['txt', 'json'].map((extension) => sample(`carcassonne-game-1.${extension}`));
  return fuzzParser((text) => check(parseGame(text)), samples);
});
