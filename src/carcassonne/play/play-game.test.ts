import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { randomGame } from '../games.fixture.ts';
import { check, createSolver, formatGame, legalMoves, PlayGame } from '../index.ts';
import { gameAfter } from '../rules/game.ts';

const solver = createSolver();
const answer = async (game, line, options?) => (await game.enter(line, options)).messages.join('\n');
const holding = (tile, turns = [], players = ['Ann', 'Bob']) =>
  new PlayGame({ game: { players: 2, turns, tile }, players, seed: 1, solver, seconds: 0.01 });

test('a turn is a place and then a meeple, and its score is explained', async () => {
  const game = holding('C');
  await game.enter('1');
  expect(game.state).toMatchObject({ pending: { x: 0, y: -1, rotation: 180 }, spots: ['city:S', 'field:NNW'] });
  expect(await answer(game, '3')).toContain('Choose 0 for no meeple, 1 for city:S or 2 for field:NNW');
  expect(await answer(game, '1')).toContain(
    'Ann scored 4 for a complete city of 2 tiles, at 2 each (0,-1 0,0). Meeple: Ann at 0,-1.',
  );
  expect(game.state.log[0].scored).toMatchObject([{ kind: 'city', points: 4, owners: [1] }]);
});

test.each(['1c 1', '0,-1 city', 'c@180 0,-1 CITY:s'])('"%s" is the same turn in one line', async (line) => {
  const game = holding('C');
  await game.enter(line);
  expect(game.state.position.scores).toEqual([4, 0]);
});

test('a wrong choice is told why, and a tile can be turned and picked up again', async () => {
  const game = holding('C');
  expect(await answer(game, '9')).toContain('Choose a number from 1 to 2');
  expect(await answer(game, '2 1')).toContain('fits at 0,1 as 2b, 2c or 2d');
  expect(await answer(game, 'L 0,1')).toContain('The tile in hand is C');
  for (const line of ['2', 'r']) await game.enter(line);
  expect(game.state.pending.rotation).toBe(180);
  await game.enter('back');
  expect([game.state.pending, game.state.game.turns]).toEqual([null, []]);
});

test('a tile that fits nowhere is discarded by itself, and the same player draws again', async () => {
  const game = holding('Cccc+', ['C@180 0,-1']);
  expect(game.state.log[1].text).toBe('Bob drew Cccc+, which fits nowhere and is discarded.');
  expect(game.state.position.player).toBe(2);
});

test("undo and redo go from one person's turn to the next, and the deck stays as it was", async () => {
  const game = new PlayGame({ players: ['easy', 'Ann', 'easy'], seed: 5, solver });
  await game.enter('go');
  const before = game.state;
  expect(before.canUndo).toBe(false);
  await game.enter(`1${'abcd'[before.openings[0].rotations[0] / 90]} 0`);
  const after = game.state;
  expect(after.game.turns).toHaveLength(4);
  await game.enter('undo');
  expect(game.state.game).toEqual(before.game);
  const restored = PlayGame.restore(JSON.parse(JSON.stringify(game.state)));
  expect(restored.state).toEqual(game.state);
  await restored.enter('redo');
  expect(restored.state).toEqual(after);
  await game.enter('redo');
  expect(game.state).toEqual(after);
  expect(PlayGame.restore(JSON.parse(JSON.stringify(after))).state).toEqual(after);
  expect(new PlayGame({ game: formatGame(after.game) }).state).toEqual(after);
  for (const line of ['new Ann,Bob seed 3', 'undo']) await game.enter(line);
  expect(game.state.game).toEqual(after.game);
});

test('the computer plays turn by turn, knows nothing of the deck, can be stopped, and goes on to the end', async () => {
  const [stop, given, counts] = [new AbortController(), new Set(), new Set()];
  const spy = {
    ...solver,
    solve: (game, options) => given.add(Object.keys(game).join()) && solver.solve(game, options),
  };
  const pace = ({ log }) => log.length === 63 && stop.abort();
  const begun = gameAfter(randomGame(2), 60);
  const game = new PlayGame({ game: begun, players: 'easy,medium', seed: 2, solver: spy, pace });
  game.subscribe(({ position }) => counts.add(position.tiles.length));
  expect(await answer(game, 'go', { signal: stop.signal })).toContain('Stopped before the turn of Medium');
  expect(await answer(game, '1')).toContain('Type go');
  expect(await answer(game, 'go')).toContain('The final count:');
  const { end, position } = game.state;
  expect([counts.size, [...given]]).toEqual([position.tiles.length - 60, ['players,farmers,turns,tile']]);
  expect(check(game.state.game)).toMatchObject({ over: true, final: end.final });
});

test("the coach's hint can be typed as it says, and the review finds what was missed", async () => {
  const game = holding('C');
  await game.enter('best 3');
  expect(game.state.lines).toHaveLength(3);
  const [, typed] = (await answer(game, 'hint')).split('type: ');
  const { hint } = game.state;
  expect(legalMoves(game.state.game)).toContainEqual(hint);
  await game.enter(typed);
  expect(game.state.game.turns).toEqual([hint]);
  expect(await answer(holding('L', ['C@180 0,-1']), 'review')).toContain('Better: C@180 0,-1 city:S');
  expect(await answer(holding('C'), 'tiles')).toContain('70 tiles in the deck: C ×4,');
  expect(await answer(holding('C'), 'chance 0,0')).toContain('There is a tile at 0,0 already');
});

test('a seat that is given to a level plays at once', async () => {
  const game = holding('C');
  expect(await answer(game, 'level 1 easy')).toContain('Easy laid C@');
  expect(game.state.game.names).toEqual(['easy', 'Bob']);
});

test('a new game keeps the players and the rules, unless it is told others', async () => {
  const game = holding('C');
  expect(await answer(game, 'new 3 no-farmers seed 4')).toBe(
    'You (red), Medium (blue) and Medium (yellow) play, without farmers. The seed is 4.',
  );
  expect(await answer(game, 'new Ann, Bob')).toContain('Ann (red) and Bob (blue) play, without farmers.');
  expect(await answer(game, 'new seed 5 farmers')).toBe('Ann (red) and Bob (blue) play. The seed is 5.');
});

test('a state of version 1 goes on, with the turns that were undone', async () => {
  const saved = JSON.parse(
    readFileSync(new URL('../../../e2e/samples/carcassonne-state-1.json', import.meta.url), 'utf8'),
  );
  const game = PlayGame.restore(saved);
  expect(game.state.game).toEqual(saved.game);
  await game.enter('redo');
  expect(game.state.game).toEqual(saved.furthest);
  expect(() => PlayGame.restore({ ...saved, furthest: { ...saved.furthest, seed: 8 } })).toThrow('another game');
});

test('a damaged or newer state is refused', () => {
  const { state } = holding('C');
  expect(() => PlayGame.restore({ ...state, version: 2 })).toThrow('newer');
  expect(() => PlayGame.restore({ ...state, game: { ...state.game, turns: ['C 5,5'] } })).toThrow('damaged');
});
