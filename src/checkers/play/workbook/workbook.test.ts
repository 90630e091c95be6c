import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  annotate,
  createSolver,
  currentPosition,
  formatMove,
  legalMoves,
  parsePdn,
  play,
  startGame,
  startPosition,
  toExercises,
  toPdnGame,
  VARIANTS,
  Workbook,
} from '../../index.ts';

const solver = createSolver();
const gamesIn = (text) => parsePdn(text, 'english').map(({ pdn }) => pdn);
const open = (text, options = {}) => new Workbook(gamesIn(text).flatMap(toExercises), { solver, depth: 8, ...options });
const said = async (workbook, line) => (await workbook.enter(line)).messages.join(' ');

// Four pieces, so that the tables decide and the weights don't.
const WIN = '[FEN "W:W26,K18:BK16,9"] 0-1\n';
const DRAW = '[FEN "B:WK15,12:BK24,4"] 1/2-1/2\n';
const LOSER_MOVES = '[FEN "B:WK30,12:B13,5"] 0-1\n';
const TWO_WAYS = '[FEN "W:WK18,K19:B1"] 1. 18-14 1-5 0-1\n';

async function followHints(workbook) {
  await workbook.enter('go');
  while (workbook.state.phase === 'open') {
    await workbook.enter('hint');
    await workbook.enter((await said(workbook, 'hint')).match(/^Play ([^.]+)/)[1]);
  }
}

test.each([WIN, DRAW])('a move is accepted exactly when it keeps the result: %s', async (text) => {
  const { start } = gamesIn(text)[0];
  const { outcome } = await solver.solve(start, { depth: 1 });
  const verdicts = new Set();
  for (const move of legalMoves(start)) {
    const reply = await solver.solve(play(start, move), { depth: 1 });
    const keeps = reply.outcome === (outcome === 'win' ? 'loss' : 'draw');
    const workbook = open(text);
    await workbook.enter(formatMove(start, move));
    expect(workbook.state.phase, formatMove(start, move)).toBe(keeps ? 'open' : 'wrong');
    verdicts.add(keeps);
  }
  expect(verdicts.size).toBe(2);
});

test('hints lead to the end, also where the loser moves first, and count as help', async () => {
  const workbook = open(WIN + DRAW + LOSER_MOVES);
  for (const side of ['white', 'black', 'white']) {
    expect(workbook.state.side).toBe(side);
    await followHints(workbook);
    expect(workbook.state.phase).toBe('solved');
    await workbook.enter('next');
  }
  expect(workbook.state.grades).toEqual(['helped', 'helped', 'helped']);
  expect(await said(workbook, 'next')).toMatch(/All done/);
});

test("the author's solution solves it, and another that wins is accepted", async () => {
  const workbook = open(TWO_WAYS);
  expect(await said(workbook, '18-14')).toMatch(/right.*1-5.*Solved/);
  expect(workbook.state.grades).toEqual(['solved']);
  await workbook.enter('again');
  expect(await said(workbook, '19-15')).toMatch(/another way|still wins/);
  expect(await said(workbook, 'solution')).toMatch(/^The solution: /);
  expect(workbook.state.grades).toEqual(['solved']);
});

test('a claim that the tables refute is corrected', async () => {
  const workbook = open(DRAW.replace('1/2-1/2', '1-0'));
  expect(await said(workbook, 'solution')).toMatch(/says that this is a win, but the engine proves it a draw/);
  expect(workbook.state.task).toBe('Black to play and draw');
});

test('progress survives JSON, in mid-exercise, and is checked', async () => {
  const workbook = open(DRAW + WIN);
  await workbook.enter('exercise 2');
  await workbook.enter((await solver.solve(workbook.state.game, { depth: 1 })).move);
  const progress = JSON.parse(JSON.stringify(workbook.progress));
  expect(progress.moves).toHaveLength(2);
  expect(open(DRAW + WIN, { progress }).state).toEqual(workbook.state);
  expect(() => open(DRAW, { progress })).toThrow(/other exercises/);
  expect(() => open(DRAW + WIN, { progress: { ...progress, version: 2 } })).toThrow(/newer/);
});

test('progress of version 1 opens', () => {
  const sample = (name) => readFileSync(new URL(`../../../../e2e/samples/${name}`, import.meta.url), 'utf8');
  const { state } = open(sample('checkers-problems-1.pdn'), {
    progress: JSON.parse(sample('checkers-progress-1.json')),
  });
  expect(state).toMatchObject({ grades: ['helped', 'tried'], index: 1, phase: 'open', isHelped: true });
  expect(state.game.moves).toHaveLength(2);
});

test('stopping the engine takes the move back', async () => {
  const workbook = open(WIN);
  await workbook.enter('18-15', { signal: AbortSignal.abort() });
  expect(workbook.state).toMatchObject({ phase: 'open', game: { moves: [] }, grades: ['new'] });
});

test("a reviewed game's mistake is an exercise of one move", async () => {
  const [game] = gamesIn('1. 11-15 24-19? 2. 15x24 *');
  const [blunder] = gamesIn('[FEN "W:WK18,K19:B10"] 1. 18-14 *');
  expect(toExercises(game)).toEqual([]);
  const exercises = toExercises((await annotate(blunder, { depth: 4 })).game);
  const workbook = new Workbook(exercises, { solver, depth: 4 });
  expect(workbook.state.task).toBe('Improve on 18-14');
  expect(await said(workbook, '18-14')).toMatch(/was played in the game. Black answers 10x17/);
  await workbook.enter('retry');
  await followHints(workbook);
  expect(workbook.state).toMatchObject({ phase: 'solved', game: { moves: [expect.anything()] } });
});

test.each(VARIANTS)('in %s the hinted move is accepted', async (variant) => {
  const start = startPosition(variant);
  const problem = toPdnGame(startGame(play(start, legalMoves(start)[0])));
  const workbook = new Workbook(toExercises(problem), { solver, depth: 2 });
  await followHints(workbook);
  expect(workbook.state.phase).toBe('solved');
  expect(currentPosition(workbook.state.game).variant).toBe(variant);
});
