import { expect, test } from 'vitest';
import { misuses } from '../core/arguments.fixture.ts';
import { gameOf, randomGame } from './games.fixture.ts';
import * as api from './index.ts';
import { Table } from './rules/features.ts';

const game = { ...gameOf(['RFr@0 1,0 road:E']), names: ['Ann', 'Bob'], seed: 1, tile: 'C' };
const laid = { tile: 'C', rotation: 180, x: 0, y: -1 };
const solver = api.createSolver();
const isGame = (value) => api.parseGame(api.formatGame(value)).turns.length === value.turns.length;

test('every export answers a plausible mistake with an InputError, or takes its plain meaning', async () => {
  const { state } = new api.PlayGame({ game });
  const solve = { args: [game, { level: 'easy', seed: 1, lines: 1, tile: 'C' }], call: solver.solve };
  const samples = {
    startGame: { args: [{ players: 3, farmers: false }], isSound: isGame },
    parseGame: ['C@180 0,-1', { players: 2 }],
    readGames: ['players 2', { players: 2 }],
    formatGame: [game, { format: 'text' }],
    parseMove: ['C@180 0,-1'],
    formatMove: [{ ...laid, meeple: 'city:S' }],
    currentPosition: [game],
    legalMoves: [game, 'C'],
    playMove: { args: [game, laid], isSound: isGame },
    features: [game],
    tilesLeft: [game],
    fillChance: {
      args: [game, { x: 0, y: -1 }],
      isSound: ({ players }) => players.every((one) => one >= 0 && one <= 1),
    },
    check: [game],
    toText: [game, { turn: 1, colour: true, columns: 80, choices: true, pending: laid }],
    toSvg: [game, { turn: 0, tileSize: 10, grid: true }],
    createSolver: [],
    solve: { ...solve, call: (game, options) => solver.solve(game, options?.level ? options : { steps: 0 }) },
    annotate: { args: [api.startGame(), { steps: 1 }], call: solver.annotate },
    'new PlayGame': [{ game, players: ['Ann', 'Bob'], farmers: true, seed: 1, seconds: 1, solver }],
    'PlayGame.restore': { args: [{ version: 1, game: state.game }, { solver }], call: api.PlayGame.restore },
    'PlayGame.enter': { args: ['1', {}], call: (...args) => new api.PlayGame({ game }).enter(...args) },
  };
  expect(await misuses(api, samples, [game, laid, api.currentPosition(game), state])).toEqual([]);
});

test('a solver’s result is a turn, and an illegal turn is told why', async () => {
  const next = api.playMove(game, await api.solve(game, { steps: 1000 }));
  expect([next.turns.length, next.tile]).toEqual([2, undefined]);
  expect(() => api.playMove(game, 'C@0 0,-1')).toThrow('It fits there as @180');
  expect(() => api.playMove(game, 'L 0,1')).toThrow('The tile in hand is C');
});

test('the chance of filling a cell is that of drawing one of the tiles that fit', () => {
  expect(api.fillChance(game, { x: 0, y: -1 })).toMatchObject({ fitting: 42, deck: 69, inHand: true });
  // With two tiles in the deck each player draws one, so has the chance of a single draw.
  const whole = randomGame(1);
  const late = { ...whole, turns: whole.turns.slice(0, 69) };
  const chances = new Table(api.currentPosition(late)).openCells().map((cell) => api.fillChance(late, cell));
  expect(chances.map(({ players }) => players)).toEqual(chances.map(({ fitting }) => [fitting / 2, fitting / 2]));
  expect(chances.some(({ fitting }) => fitting === 1)).toBe(true);
});
