import { beforeAll, describe, expect, test } from 'vitest';
import { InputError } from '../../core/errors.ts';
import { createRandom } from '../../core/random.ts';
import { createDiskStore } from '../../node/disk-store.ts';
import { parseMove } from '../notation/move.ts';
import { parseGame, parsePosition } from '../notation/position.ts';
import { currentPosition, gameEnd, playMove, positionsOf, startGame } from '../rules/game.ts';
import { randomGame, seeds, writtenMoves } from '../rules/games.fixture.ts';
import { legalMoves } from '../rules/moves.ts';
import { isSamePosition, play, startPosition } from '../rules/position.ts';
import { VARIANTS } from '../rules/variants.ts';
import { ballots } from './ballots.ts';
import { pliesToEnd, scatteredPosition } from './oracle.fixture.ts';
import { createSolver } from './solver.ts';
import { loadWeights } from './weights.ts';

const FIRST_POSITION = parsePosition('W:WK27,K23:BK28,12');
const store = createDiskStore();
const prepared = createSolver({ store });
const bare = createSolver();
beforeAll(() => prepared.prepare());

const withoutTime = ({ ms, ...rest }) => rest;
const after = (game, written) => playMove(game, parseMove(currentPosition(game), written));

describe('limits', () => {
  test.each([{ depth: 10 }, { steps: 20_000 }])('%o gives one result, whatever is cached', async (limit) => {
    const position = parsePosition('B:WK10,19,21,30:B1,K26,12,13');
    const fresh = await createSolver().solve(position, limit);
    await prepared.solve(position, { seconds: 0.02 });
    expect(withoutTime(await prepared.solve(position, limit))).toEqual(withoutTime(fresh));
  });

  test('each depth is reported, with a line that can be played', async () => {
    const reports = [];
    const result = await bare.solve(startPosition(), { depth: 9, onProgress: (report) => reports.push(report) });
    expect(reports.map(({ depth }) => depth)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
    expect(result).toMatchObject({ ended: 'done', move: result.line[0], outcome: null, plies: null });
    expect(result.line.reduce(after, startGame()).moves.length).toBeGreaterThan(5);
  });

  test('a stopped search gives the best that it has', async () => {
    const controller = new AbortController();
    const onProgress = ({ depth }) => depth === 5 && controller.abort();
    const result = await bare.solve(startPosition(), { seconds: 100, signal: controller.signal, onProgress });
    expect(result).toMatchObject({ ended: 'stopped', depth: 5, move: expect.stringMatching(/^\d+-\d+$/) });
  });

  test('a search with no time, or stopped before it starts, still has a move', async () => {
    const move = expect.any(String);
    expect(await bare.solve(startPosition(), { seconds: 0 })).toMatchObject({ ended: 'time', depth: 1, move });
    expect(await createSolver().solve(FIRST_POSITION, { signal: AbortSignal.abort() })).toMatchObject({
      ended: 'stopped',
      outcome: null,
      move,
    });
  });

  test('the clock ends a search that has far to go', async () => {
    const start = performance.now();
    const { ended } = await bare.solve(startPosition(), { seconds: 0.05, depth: 99 });
    expect(ended).toBe('time');
    expect(performance.now() - start).toBeGreaterThanOrEqual(50);
  });

  test('a search that is stopped while it waits does not wait for the running one', async () => {
    const [running, waiting] = [new AbortController(), new AbortController()];
    const first = bare.solve(startPosition(), { seconds: 100, signal: running.signal });
    const others = [waiting.signal, AbortSignal.abort()].map((signal) => bare.solve(parseGame('11-15'), { signal }));
    waiting.abort();
    for (const other of others) expect(await other).toMatchObject({ ended: 'stopped', move: expect.any(String) });
    running.abort();
    expect(await first).toMatchObject({ ended: 'stopped', move: expect.stringMatching(/^(9|1[0-2])-/) });
  });

  test('overlapping searches do not disturb each other', async () => {
    const games = ['11-15', '9-13'].map((moves) => parseGame(moves));
    const together = await Promise.all(games.map((game) => bare.solve(game, { depth: 11 })));
    expect(withoutTime(together[0])).toEqual(withoutTime(await bare.solve(games[0], { depth: 11 })));
  });

  test.each([
    [startPosition(), { depth: 0 }, /from 1 to 99/],
    [startPosition(), { seconds: -1 }, /seconds/],
    [startPosition(), { level: 'god' }, /"level" must be "beginner"/],
    ['11-15', {}, /parsePosition/],
  ])('bad input is refused: %#', async (problem, options, message) => {
    const refusal = bare.solve(problem, options);
    await expect(refusal).rejects.toThrow(InputError);
    await expect(refusal).rejects.toThrow(message);
  });
});

describe('proofs', () => {
  test('a claimed win or loss has the length that trying every move finds', async () => {
    const random = createRandom(3);
    let claims = 0;
    for (let trial = 0; trial < 250; trial++) {
      const position = scatteredPosition(random, 5 + (trial % 3));
      const { outcome, plies } = await bare.solve(position, { depth: 9 });
      expect(outcome).not.toBe('draw');
      if (plies === null || plies > 7) continue;
      expect([outcome, plies], position.board).toEqual([plies % 2 ? 'win' : 'loss', pliesToEnd(position, plies)]);
      claims++;
    }
    expect(claims).toBeGreaterThan(20);
  });

  test('a forced capture into the tables is worth what they say, draws too', async () => {
    const random = createRandom(4);
    const outcomes = new Set();
    for (let trial = 0; trial < 150; trial++) {
      const position = scatteredPosition(random, 5);
      const [move, other] = legalMoves(position);
      if (other || !move?.captures.length) continue;
      const next = await prepared.solve(play(position, move));
      const { outcome, plies } = await prepared.solve(position, { seconds: 60 });
      expect(outcome).toBe({ win: 'loss', draw: 'draw', loss: 'win' }[next.outcome]);
      expect(plies).toBe(next.plies === null ? null : next.plies + 1);
      outcomes.add(outcome);
    }
    expect(outcomes.size).toBe(3);
  });

  test('a large lead is not a proof', async () => {
    const result = await prepared.solve(parsePosition('B:W29,30,31,32:B1-12'), { depth: 6 });
    expect(result.score).toBeGreaterThan(150);
    expect(result).toMatchObject({ outcome: null, plies: null, within: null });
  });

  test('a table win comes with its whole line', async () => {
    const { outcome, plies, line } = await prepared.solve(FIRST_POSITION);
    expect([outcome, line.length]).toEqual(['win', plies]);
    expect(gameEnd(line.reduce(after, startGame(FIRST_POSITION)))?.winner).toBe('white');
  });

  test.each([
    ['B:W29:B', 'loss', 0],
    ['W:W5:B1', 'loss', 0],
    ['B:W:B1', 'win', 1],
  ])('%s is a %s in %i', async (fen, outcome, plies) => {
    expect(await bare.solve(parsePosition(fen))).toMatchObject({ outcome, plies });
  });
});

describe('draw rules', () => {
  const SHUFFLE = '1-5 32-28 5-1 28-32 1-5 32-28 5-1';

  test('a third repetition has ended the game', async () => {
    const result = await bare.solve(parseGame(`B:WK32,K30:BK1,K2,K3 ${SHUFFLE} 28-32`));
    expect(result).toMatchObject({ move: null, outcome: 'draw', score: 0 });
  });

  test('the weaker side takes a repetition', async () => {
    const game = parseGame(`B:WK32,K30:BK1,K2,K3,K4 ${SHUFFLE}`);
    expect(await bare.solve(game, { depth: 6 })).toMatchObject({ move: '28-32', score: 0, outcome: null });
    expect((await bare.solve(currentPosition(game), { depth: 6 })).score).toBeLessThan(-100);
  });

  test('a loss in the tables is a draw when a repetition is at hand', async () => {
    const game = parseGame('B:WK9:BK30,K1 30-26 9-5 26-30 5-9 30-26 9-5 26-30');
    expect(await prepared.solve(game)).toMatchObject({ move: '5-9', outcome: 'draw', score: 0, within: null });
    expect(await prepared.solve(currentPosition(game))).toMatchObject({ outcome: 'loss', plies: 10 });
  });

  /** By trying every line under the rules of the game. */
  function winsWithin(game, winner, plies) {
    const end = gameEnd(game);
    if (end || plies === 0) return end?.winner === winner;
    const position = currentPosition(game);
    const wins = (move) => winsWithin(playMove(game, move), winner, plies - 1);
    return position.turn === winner ? legalMoves(position).some(wins) : legalMoves(position).every(wins);
  }

  test('after repetitions, a claim is what trying every line finds', async () => {
    const random = createRandom(5);
    let changed = 0;
    for (let trial = 0; trial < 3000 && changed < 4; trial++) {
      const start = scatteredPosition(random, 3);
      const theory = await prepared.solve(start);
      if (!(theory.plies > 2 && theory.plies < 6)) continue;
      // The best line's first two moves are played and taken back, so that it repeats when they are played again.
      const there = theory.line.slice(0, 2);
      const round = [...there, ...there.map((move) => move.split('-').reverse().join('-'))];
      let game = startGame(start);
      try {
        game = [...round, ...round].slice(0, 6 + (trial % 2)).reduce(after, game);
      } catch {
        continue;
      }
      const { outcome, plies, line } = await prepared.solve(game);
      const winner = (theory.outcome === 'win') === (start.turn === 'white') ? 'white' : 'black';
      if (plies !== (await prepared.solve(currentPosition(game))).plies) changed++;
      if (plies === null || plies > 7) expect(winsWithin(game, winner, 7), outcome).toBe(false);
      else expect([plies, plies - 2].map((most) => winsWithin(game, winner, Math.max(0, most)))).toEqual([true, false]);
      if (plies !== null) expect(gameEnd(line.reduce(after, game))?.winner).toBe(winner);
    }
    expect(changed).toBeGreaterThan(2);
  });

  /** Kings wander, offering nothing and never repeating a position. */
  function idle(fen, plies) {
    const random = createRandom(1);
    let game = parseGame(fen);
    while (game.moves.length < plies) {
      const positions = positionsOf(game);
      const now = positions.at(-1);
      const isHome = (square) => (now.turn === 'black' ? square <= 12 && square !== 8 : square > 20);
      const moves = legalMoves(now).filter(
        (move) =>
          /[BW]/.test(now.board[move.path[0] - 1]) &&
          isHome(move.path[1]) &&
          !positions.some((earlier) => isSamePosition(earlier, play(now, move))),
      );
      game = playMove(game, moves[random.below(moves.length)]);
    }
    return game;
  }

  test('a lead is worth nothing when the forty moves are about to run out', async () => {
    const game = idle('B:WK30,K31:BK1,K2,K3,K4', 78);
    expect((await bare.solve(game, { depth: 6 })).score).toBe(0);
    expect((await bare.solve(currentPosition(game), { depth: 6 })).score).toBeGreaterThan(100);
    expect(await bare.solve(idle('B:WK30,K31:BK1,K2,K3,K4', 80))).toMatchObject({ move: null, outcome: 'draw' });
  });

  test('a win in the tables counts only if it comes within the forty moves', async () => {
    const [early, late] = [10, 74].map((plies) => idle('B:WK30:BK1,K2', plies));
    expect((await prepared.solve(early)).outcome).toBe('win');
    expect((await prepared.solve(currentPosition(late))).outcome).toBe('win');
    expect(await prepared.solve(late)).toMatchObject({ outcome: 'draw', plies: null, within: null });
  });

  test('the stronger side moves a man in time', async () => {
    const { move, score } = await bare.solve(idle('B:WK30,K31:BK1,K2,K3,4', 78), { depth: 6 });
    expect([move, score > 100]).toEqual(['4-8', true]);
  });
});

describe('levels', () => {
  async function winnerOf(levels, seed) {
    let game = startGame();
    while (!gameEnd(game)) {
      const level = levels[currentPosition(game).turn];
      game = after(game, (await bare.solve(game, { level, seed: 1000 * seed + game.moves.length })).move);
    }
    return gameEnd(game).winner;
  }

  test('a higher level beats a much lower one with either colour', async () => {
    expect(await winnerOf({ black: 'hard', white: 'beginner' }, 1)).toBe('black');
    expect(await winnerOf({ black: 'beginner', white: 'expert' }, 2)).toBe('white');
  });

  test('a seed fixes the slips, and seeds differ', async () => {
    const movesFor = (given) =>
      Promise.all(given.map(async (seed) => (await bare.solve(startPosition(), { level: 'easy', seed })).move));
    expect(new Set(await movesFor([7, 7, 7])).size).toBe(1);
    expect(new Set(await movesFor([1, 2, 3, 4, 5, 6])).size).toBeGreaterThan(1);
  });

  test('a level never builds the tables, and a master uses those that are stored', async () => {
    const reports = [];
    await createSolver().solve(FIRST_POSITION, { level: 'master', seconds: 0, onProgress: (p) => reports.push(p) });
    expect(reports.filter((report) => 'table' in report)).toEqual([]);
    expect((await createSolver({ store }).solve(FIRST_POSITION, { level: 'master' })).outcome).toBe('win');
  });
});

test('the ballots are distinct legal openings', () => {
  const boards = ballots().map((moves) => parsePosition(moves.join(' ')).board);
  expect(new Set(boards).size).toBe(boards.length);
  expect(ballots()).toContainEqual(['11-15', '23-19', '8-11']);
});

describe('every move scored', () => {
  test.each(VARIANTS)('%s: each legal move once, best first', async (variant) => {
    const position = startPosition(variant);
    const { move, score, lines } = await bare.solve(position, { depth: 6, lines: 'all' });
    expect(lines.map((line) => line.move).sort()).toEqual(writtenMoves(position).sort());
    expect(lines[0]).toMatchObject({ move, score });
    expect(lines.map((line) => line.score)).toEqual(lines.map((line) => line.score).sort((one, other) => other - one));
    for (const { line } of lines) line.reduce(after, startGame(position));
  });

  test('a proven line is worth what trying every reply finds, with or without the tables', async () => {
    const random = createRandom(6);
    let claims = 0;
    for (let trial = 0; trial < 120; trial++) {
      const position = scatteredPosition(
        random,
        3 + (trial % 3),
        ['english', 'russian', 'antidraughts'][trial % 5] ?? 'english',
      );
      const { lines } = await prepared.solve(position, { depth: 7, lines: 3 });
      expect(lines.length).toBe(Math.min(3, legalMoves(position).length));
      for (const { move, plies } of lines.filter((line) => line.plies !== null && line.plies <= 5)) {
        expect(pliesToEnd(play(position, parseMove(position, move)), 4), `${position.board} ${move}`).toBe(plies - 1);
        claims++;
      }
    }
    expect(claims).toBeGreaterThan(15);
  });

  test('two paths of one capture are both listed', async () => {
    const { lines } = await bare.solve(parsePosition('B:W14,15,22,23,32:BK10'), { depth: 3, lines: 'all' });
    expect(lines.map(({ move }) => move).sort()).toEqual(['10x17x26x19x10', '10x19x26x17x10']);
  });
});

describe('the other variants', () => {
  const ENDING = parsePosition('W:WKa1,Kc1:BKh2', { variant: 'russian' });

  test('their tables are built only when there is no limit, and a timed search then uses them', async () => {
    const solver = createSolver();
    for (const limit of [{ seconds: 0.01 }, { depth: 3 }, { level: 'master', seconds: 0.01 }]) {
      expect((await solver.solve(ENDING, limit)).nodes).toBeGreaterThan(0);
    }
    expect(await solver.solve(ENDING)).toMatchObject({ outcome: 'draw', nodes: 0 });
    expect(await solver.solve(ENDING, { seconds: 0.01 })).toMatchObject({ outcome: 'draw', nodes: 0 });
    expect((await solver.solve(ENDING, { depth: 3 })).nodes).toBeGreaterThan(0);
  });

  test('a win is a draw in a game when the five moves allowed to its ending run out first', async () => {
    const start = parsePosition('W:WK46,K5:BK1', { variant: 'international' });
    const outcomes = [];
    for (const random of seeds(250)) {
      const game = randomGame(random, start, 8);
      if (game.moves.some(({ captures }) => captures.length > 0)) continue;
      const { plies } = await bare.solve(currentPosition(game));
      if (plies === null) continue;
      outcomes.push((await bare.solve(game)).outcome);
      expect(outcomes.at(-1)).toBe(plies <= 2 ? 'win' : 'draw');
    }
    expect(outcomes).toContain('draw');
  });

  test.each([
    ['breakthrough', 'W:W6:B40', 'win', 1],
    ['breakthrough', 'W:WK1:B40', 'win', 0],
    ['antidraughts', 'B:W29:B', 'win', 0],
    ['antidraughts', 'W:W33:B22', 'win', 2],
    ['turkish', 'W:Wa2:Bh7', 'draw', null],
    ['frisian', 'W:WK46:B6', 'win', 3],
  ])('%s %s is a %s in %s', async (variant, fen, outcome, plies) => {
    expect(await bare.solve(parsePosition(fen, { variant }), { depth: 6 })).toMatchObject({ outcome, plies });
  });

  test('tables that cannot be had are refused', async () => {
    await expect(bare.prepare({ variant: 'russian', pieces: 5 })).rejects.toThrow(/up to 4 pieces/);
    await expect(bare.prepare({ variant: 'frisian', pieces: 3 })).rejects.toThrow(/no endgame tables/);
    expect(await bare.prepare({ variant: 'frisian' })).toBe(true);
  });
});

test('a master varies its opening, and a seed fixes it', async () => {
  const movesFor = (given) =>
    Promise.all(
      given.map(async (seed) => (await bare.solve(startPosition(), { level: 'master', depth: 6, seed })).move),
    );
  expect(new Set(await movesFor([7, 7, 7])).size).toBe(1);
  expect(new Set(await movesFor([1, 2, 3, 4, 5, 6, 7, 8])).size).toBeGreaterThan(1);
});

test.each(VARIANTS)('%s has trained weights, which add to the count of material', async (variant) => {
  const games = seeds(8).map((random) => randomGame(random, startPosition(variant), 16));
  const results = await Promise.all(games.map((game) => bare.solve(game, { depth: 1 })));
  const { networks, scale } = await loadWeights(variant);
  const isEstimate = ({ score, within }) => within === null && score % Math.round(100 * scale) !== 0;
  expect([networks.length > 0, results.some(isEstimate)]).toEqual([true, true]);
});
