import { expect, test } from 'vitest';
import { gameOf, randomGame } from '../games.fixture.ts';
import { formatTurn } from '../notation/turn.ts';
import { currentPosition, replay } from './game.ts';
import { finalScore, legalTurns, meeplesInHand } from './position.ts';
import { segmentsOf } from './segments.ts';

const after = (...turns) => currentPosition(gameOf(turns));
const faultOf = (turns, rules?) => replay(gameOf(turns, rules)).fault;

test.each([
  ['RCr', ['ENE WNW, by a city', 'ESE SSE SSW WSW']],
  ['LR', ['NNW NNE ENE ESE SSE SSW WSW WNW']],
  ['CccR', ['SSE, by a city', 'SSW, by a city']],
  ['CFc+', ['NNW NNE, by a city', 'SSE SSW, by a city']],
  ['CFC.2', ['ENE ESE WSW WNW, by a city, by a city']],
  ['RRRR', ['NNW WNW', 'NNE ENE', 'ESE SSE', 'SSW WSW']],
  ['Cccc+', []],
])('the fields of %s', (tile, wanted) => {
  const fields = segmentsOf({ tile, rotation: 0 }).filter(({ kind }) => kind === 'field');
  const described = fields.map(
    ({ spots, cities }) => spots.join(' ').replaceAll('field:', '') + ', by a city'.repeat(cities.length),
  );
  expect(described).toEqual(wanted);
});

test('a city of two tiles gives 4, and its meeple goes home at once', () => {
  const position = after('C@180 0,-1 city:S');
  expect([position.scores, meeplesInHand(position, 1), position.player]).toEqual([[4, 0], 7, 2]);
  expect(position.scored).toMatchObject([{ kind: 'city', owners: [1], points: 4 }]);
});

test('a coat of arms counts as a tile: twice in a complete city, once at the end', () => {
  const open = ['CFc+@90 0,-1 city:N'];
  expect(finalScore(after(...open)).final).toEqual([3, 0]);
  expect(after(...open, 'C@180 0,-2').scores).toEqual([8, 0]);
});

test('a road that two players hold equally pays both in full', () => {
  const position = after('Rr@0 1,0 road:W', 'LR@270 0,1 road:E', 'LR@270 -1,0', 'Rr@90 1,1');
  expect([position.scores, position.meeples]).toEqual([[5, 5], []]);
});

test('a farmer gets 3 for each complete city, and only at the end', () => {
  const position = after('C@180 0,-1 field:NNW', 'RFr 1,0 field:NNW');
  expect([position.scores, finalScore(position).fields]).toEqual([
    [0, 0],
    [3, 3],
  ]);
});

test('a monastery counts the tiles around it', () => {
  expect(finalScore(after('L 0,1 monastery', 'RFr 1,0', 'L 1,1', 'L 2,1')).final).toEqual([4, 0]);
});

test('an illegal turn is told why', () => {
  expect(faultOf(['RFr 1,0 road:E', 'RFr -1,0 road:W'])).toEqual({
    turn: 2,
    reason: "That road has a meeple already: player 1's, at 1,0.",
  });
  expect(faultOf(['C 0,-1']).reason).toBe(
    'The field on its south side would meet the city of 0,0. It fits there as @180.',
  );
  expect(faultOf(['L 0,0']).reason).toContain('a tile at 0,0 already');
  expect(faultOf(['L 512,0']).reason).toContain('not beside any tile');
  expect(faultOf(['L discard']).reason).toContain('fits at 0,1');
  expect(faultOf(['L 0,1 road:N']).reason).toContain('It has monastery and field:NNW');
  expect(faultOf(['L 0,1 field:SSE'], { farmers: false }).reason).toContain('without farmers');
  expect(faultOf(['Cccc+ 0,-1', 'Cccc+ 0,-2']).reason).toContain('the set has 1 copy');
  const whole = randomGame(1);
  expect(replay({ ...whole, turns: [...whole.turns, whole.turns[0]] }).fault.reason).toContain('is over');
});

test('each legal turn is listed once, and a tile that fits nowhere is discarded', () => {
  expect(legalTurns(after(), 'Cccc+').map(formatTurn)).toEqual(['Cccc+@0 0,-1', 'Cccc+@0 0,-1 city:N']);
  const closed = ['C@180 0,-1'];
  expect(legalTurns(after(...closed), 'Cccc+').map(formatTurn)).toEqual(['Cccc+ discard']);
  expect(after(...closed, 'Cccc+ discard').player).toBe(2);
});
