import { expect, test } from 'vitest';
import {
  currentPosition,
  gameEnd,
  legalMoves,
  parseFen,
  parseGame,
  play,
  playMove,
  startGame,
  takeBack,
} from '../index.ts';
import { pliesLeft } from './draws.ts';
import { drawCountsOf } from './game.ts';
import { pick, seeds } from './games.fixture.ts';

/** Kings wander, with no capture on offer and no position twice. A man moves at the plies given. */
function wander(start, plies, { menAt = [], keeps = () => true } = {}) {
  for (const random of seeds(500)) {
    const seen = new Set();
    let game = startGame(start);
    for (let position = start; game.moves.length < plies; ) {
      const choices = legalMoves(position).filter((move) => {
        const next = play(position, move);
        const isMan = /[wb]/.test(position.board[move.path[0] - 1]);
        const isQuiet = legalMoves(next)[0]?.captures.length === 0 && !move.crowns;
        return (
          isMan === menAt.includes(game.moves.length) && isQuiet && keeps(next) && !seen.has(next.turn + next.board)
        );
      });
      if (choices.length === 0) break;
      game = playMove(game, pick(random, choices));
      position = play(position, game.moves.at(-1));
      seen.add(position.turn + position.board);
    }
    if (game.moves.length === plies) return game;
  }
  throw new Error('No such game was found');
}

test('a side with no piece or no move has lost', () => {
  expect(gameEnd(parseGame('B:W29:B'))).toEqual({ winner: 'white', reason: 'Black has no pieces left' });
  expect(gameEnd(parseGame('W:W29:B22,25'))).toEqual({ winner: 'black', reason: 'White has no move' });
  expect(gameEnd(parseGame('B:W29:B22,25'))).toBeUndefined();
});

test.each([
  ['antidraughts', 'B:W29:B', 'black', 'Black has no pieces left'],
  ['antidraughts', 'W:W46:B41,37', 'white', 'White has no move'],
  ['breakthrough', 'W:W6:B40 6-1', 'white', 'White has made a king'],
  ['breakthrough', 'B:W30:BK46', 'black', 'Black has made a king'],
  ['frisian', 'W:WK50,36:B31,27,26,16:+0+350', 'black', 'White has no move'],
  ['turkish', 'W:WKa1:Ba7', null, 'each side has one piece left'],
  ['turkish', 'W:W33-48:B17-32', null, 'neither side has a move'],
  ['turkish', 'W:W33-48:B17-32,a7', 'black', 'White has no move'],
])('%s ends at %s', (variant, text, winner, reason) => {
  expect(gameEnd(parseGame(text, { variant }))).toEqual({ winner, reason });
});

test('Frisian has no draw by repetition', () => {
  const text = `W:WK46,K50:BK2,K3 ${'46-41 2-7 41-46 7-2 '.repeat(3)}`;
  expect(gameEnd(parseGame(text, { variant: 'frisian' }))).toBeUndefined();
  expect(gameEnd(parseGame(text, { variant: 'antidraughts' }))?.reason).toMatch(/three times/);
});

test('the third time that a position comes up is a draw', () => {
  const game = parseGame(`B:WK32:BK1 ${'1-5 32-28 5-1 28-32 '.repeat(2)}`);
  expect(gameEnd(game)).toEqual({ winner: null, reason: 'the same position has come up three times' });
  expect(gameEnd(takeBack(game))).toBeUndefined();
});

test('in Italian it is the fourth time', () => {
  const game = parseGame(`W:WK32:BK1 ${'32-28 1-5 28-32 5-1 '.repeat(3)}`, { variant: 'italian' });
  expect(gameEnd(game)?.reason).toBe('the same position has come up four times');
  expect(gameEnd(takeBack(game))).toBeUndefined();
});

const longDiagonal = ({ board }) => [4, 8, 11, 15, 18, 22, 25, 29].map((square) => board[square - 1]).join('');
const onLongDiagonal = (position) => longDiagonal(position).replaceAll('.', '') === 'B';
const sharingLongDiagonal = (position) => /B.*w/.test(longDiagonal(position));
const kingOnRiver = ({ board }) => [1, 5, 10, 14, 19, 23, 28, 32].some((square) => board[square - 1] === 'W');
const offLongDiagonal = (position) => !onLongDiagonal(position);

test.each([
  ['english', 'B:WK32,K31:BK1,K2', 40, /no man moved/],
  ['italian', 'W:WK32,K31:BK1,K2', 40, /no man moved/],
  ['czech', 'W:WK32,K28:BK2,K3', 15, /no man moved/],
  ['pool', 'W:WK32,K28:BK2,K3', 30, /no man moved/],
  ['russian', 'W:WK32,K28:BK2,K3', 15, /no man moved/],
  ['brazilian', 'W:WK32,K28,K31:BK2,K3', 20, /no man moved/],
  ['international', 'W:WK47,K48:BK2,K3', 25, /no man moved/],
  ['international', 'W:WK47,K48,36:BK2', 16, /three pieces against a lone king/],
  ['international', 'W:WK47,36:BK2', 5, /one or two pieces against a lone king/],
  ['pool', 'W:WK32,K28,K31:BK2', 13, /three kings against a lone king/],
  ['brazilian', 'W:WK32,K28:BK2,5', 5, /at most two pieces a side/],
  ['brazilian', 'W:WK32,K28,21:BK4', 5, /long diagonal/, { keeps: onLongDiagonal }],
  ['russian', 'W:WK32,K28,21:BK4', 5, /long diagonal/, { keeps: onLongDiagonal }],
  ['russian', 'W:WK32,K28:BK2', 5, /one or two pieces against a lone king/],
  ['russian', 'W:WK32,K28,K31,K30:BK2', 15, /no man moved/, { keeps: offLongDiagonal }],
  ['russian', 'W:WK32,K28,K31,30:BK2', 30, /up to 5 pieces/, { menAt: [20, 40], keeps: offLongDiagonal }],
  ['russian', 'W:WK32,K28,29:BK4', 15, /no man moved/, { keeps: sharingLongDiagonal }],
  ['brazilian', 'W:WK32,K28,29:BK4', 20, /no man moved/, { keeps: sharingLongDiagonal }],
  ['pool', 'W:WK32,K28,K31,K30:BK2', 30, /no man moved/],
  ['pool', 'W:WK32,K28,K31,30:BK2', 30, /no man moved/],
  ['russian', 'W:WK32,30:BK2,K3', 30, /up to 5 pieces/, { menAt: [20, 40] }],
  ['russian', 'W:WK32,K28,30,31:BK2,K3', 60, /up to 7 pieces/, { menAt: [24, 48, 72, 96] }],
  ['spanish', 'W:WK2,K3:BK30,K31', 20, /no man moved/],
  ['portuguese', 'W:WK1,K2,K3:BK30', 12, /one of them on the long diagonal/, { keeps: kingOnRiver }],
  ['portuguese', 'W:WK4,K2,K3:BK30', 20, /no man moved/, { keeps: (position) => !kingOnRiver(position) }],
  ['frisian', 'W:WK47,K48:BK1', 7, /two kings against a lone king/],
  ['frysk', 'W:WK47:BK1', 2, /one king against one/],
  ['turkish', 'W:WKa1,c2:BKh8,g7', 25, /no capture$/, { menAt: [10, 21] }],
])('%s %s is drawn after %i moves each, and no sooner', (variant, fen, moves, reason, how) => {
  const game = wander(parseFen(fen, { variant }), 2 * moves, how);
  expect(gameEnd(game)).toEqual({ winner: null, reason: expect.stringMatching(reason) });
  const earlier = takeBack(game);
  expect(gameEnd(earlier)).toBeUndefined();
  expect(Math.min(...Object.values(pliesLeft(drawCountsOf(earlier), currentPosition(earlier))))).toBe(1);
});

test("a man's move starts the forty moves again", () => {
  const game = wander(parseFen('B:WK32,K31:BK1,K2,4'), 91, { menAt: [10] });
  expect(gameEnd(takeBack(game))).toBeUndefined();
  expect(gameEnd(game)?.reason).toMatch(/^40 moves each/);
});

test('a capture that leaves two pieces against a king starts their five moves', () => {
  const long = wander(parseFen('W:WK47,K48,36:BK2', { variant: 'international' }), 28);
  const [offer, capture] = legalMoves(currentPosition(long)).flatMap((move) => {
    const replies = legalMoves(currentPosition(playMove(long, move))).filter(({ captures }) => captures.length === 1);
    const isSafe = (reply) =>
      legalMoves(currentPosition([move, reply].reduce(playMove, long)))[0].captures.length === 0;
    return replies.filter(isSafe).map((reply) => [move, reply]);
  })[0];
  const reduced = playMove(playMove(long, offer), capture);
  const game = wander(currentPosition(reduced), 10).moves.reduce(playMove, reduced);
  expect(gameEnd(takeBack(game))).toBeUndefined();
  expect(gameEnd(game)?.reason).toMatch(/^5 moves each/);
});
