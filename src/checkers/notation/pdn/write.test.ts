import { expect, test } from 'vitest';
import { fuzzParser } from '../../../core/fuzz.fixture.ts';
import { formatPdn, mainLine, parseGame, parsePdn, toPdnGame } from '../../index.ts';
import { RULESETS, randomPdnGame, seeds } from '../../rules/games.fixture.ts';
import { parseRecord } from './read-record.ts';
import { toRecord } from './record.ts';

test.each(RULESETS)('tags, notes and variations survive PDN and JSON: %o', (ruleset) => {
  for (const random of seeds(10)) {
    const game = randomPdnGame(random, ruleset);
    const [{ pdn, warnings }, ...others] = parsePdn(formatPdn(game));
    expect([warnings, others]).toEqual([[], []]);
    expect([pdn.start, pdn.line]).toEqual([game.start, game.line]);
    expect(pdn.tags).toMatchObject(game.tags);
    expect(parseRecord(JSON.stringify(toRecord(game)))).toEqual(game);
  }
});

test('it is strict: a GameType, the result in its tag, a star at the end, and colons in Russian', () => {
  const [{ pdn }] = parsePdn('[Event "Club"] c3d4 f6e5 d4xf6 2-0');
  expect(formatPdn(pdn)).toBe('[Event "Club"]\n[Result "2-0"]\n[GameType "25"]\n\n1. c3-d4 f6-e5 2. d4:f6 *\n');
});

test('no tag or comment can break out of its place', () => {
  const game = toPdnGame(parseGame('11-15'), { 'bad name"]': 'x"]\n[FEN "W:W1:B2' });
  const comments = ['} 9-13 * {', 'a\n[Event "b"]'];
  const results = parsePdn(formatPdn({ ...game, line: { ...game.line, comments } }));
  expect(results).toMatchObject([{ status: 'legal', pdn: { line: { comments: [') 9-13 * (', 'a [Event "b"]'] } } }]);
  expect(mainLine(results[0].pdn)).toEqual(mainLine(game));
});

test('lines are at most 80 characters', () => {
  const written = formatPdn(randomPdnGame(seeds(1)[0], { variant: 'english' })).split('\n\n')[1];
  expect(Math.max(...written.split('\n').map((line) => line.length))).toBeLessThanOrEqual(80);
});

test('the main line can be cut at any ply, and starts again at a setup', () => {
  const [{ pdn }] = parsePdn('1. 11-15 /FEN "W:W21:B1"/ 21-17 1-5 *');
  expect([0, 1, 2, 3].map((plies) => mainLine(pdn, plies).moves.length)).toEqual([0, 0, 1, 2]);
  expect(mainLine(pdn)).toEqual(parseGame('W:W21:B1 21-17 1-5'));
});

test('JSON needs only a FEN or moves, and a newer version is refused', () => {
  expect(mainLine(parseRecord('{"game":1,"line":7,"fen":"B:W21:B1"}'))).toEqual(parseGame('B:W21:B1'));
  expect(mainLine(parseRecord('{"variant":"czech","moves":["c3-d4"]}'))).toEqual(
    parseGame('c3-d4', { variant: 'czech' }),
  );
  expect(() => parseRecord('{"version":2,"fen":"B:W21:B1"}')).toThrow(/version 1/);
  expect(() => parseRecord('{"moves":[1]}')).toThrow(/"moves.0" is wrong/);
  expect(() => parseRecord('{"status":"illegal"}')).toThrow(/no position/);
});

test('damaged JSON is read or refused', () => {
  const [{ pdn }] = parsePdn('[Event "a"] {b} 11-15! $1 (9-13 {c}) {d} /FEN "W:W21:B1"/ 21-17 *');
  return fuzzParser((text) => formatPdn(parseRecord(text)), [JSON.stringify(toRecord(pdn)), '{"moves":["11-15"]}']);
});
