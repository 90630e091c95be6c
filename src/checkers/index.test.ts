import { describe, expect, test } from 'vitest';
import { misuses } from '../core/arguments.fixture.ts';
import { createDiskStore } from '../node/disk-store.ts';
import * as checkers from './index.ts';

const { currentPosition, formatFen, formatPdn, InputError, parseFen, parseGame, parseMove, parsePdn } = checkers;
const { PlayGame, play, playMove, startGame, startPosition } = checkers;

const FEN = 'B:W21,22,K30:B1,9,K11';
const PDN = `[Event "Club"][FEN "${FEN}"] 1. 1-5! $1 {a} (9-13) 22-17 *`;
const position = parseFen(FEN);
const move = parseMove(position, '1-5');
const game = parseGame(`${FEN} 1-6 22-17`);
const [result] = parsePdn(PDN);
const { pdn } = result;
const setup = checkers.toSetup(position);

const isPosition = (value) => parseFen(formatFen(value), { variant: value.variant }).board === value.board;
const isGame = ({ start, moves }) => isPosition(moves.reduce(play, start));
const isPdn = (text) => parsePdn(text).every(({ status }) => status === 'legal');

test('every export gives a sound result or an InputError, whatever it is passed', async () => {
  const onWarning = () => undefined;
  const reading = { variant: 'english', turn: 'black', onWarning };
  const streaming = { variant: 'english', encoding: 'utf-8', onVariant: onWarning };
  const marks = { bottom: 'black', numbers: false, lastMove: move, arrows: [[1, 5]], caption: 'One' };
  const solver = checkers.createSolver({ store: createDiskStore() });
  await solver.prepare();
  // A mistake that lifts a limit must not start a long search.
  const stopped = (options) => ({ ...options, signal: AbortSignal.abort() });
  const limited = (call) => (first, options) =>
    call(first, options?.constructor === Object ? stopped(options) : (options ?? stopped()));
  const twoPeople = () => new PlayGame({ engine: null });
  const samples = {
    annotate: { args: [pdn], call: (value) => checkers.annotate(value, stopped()) },
    ballots: [],
    check: [PDN, streaming],
    checkGame: [result],
    createSolver: [{ store: undefined }],
    currentPosition: { args: [game], isSound: isPosition },
    find: [PDN, { ...streaming, tags: { Event: 'club' }, position, unique: true }],
    formatCaption: [pdn, '{Event}'],
    formatFen: [position],
    formatMove: [position, move, { short: true }],
    formatPdn: { args: [pdn], isSound: (text) => parsePdn(text).length === 1 },
    formatPieces: [setup, { onWarning }],
    gameEnd: [game],
    legalMoves: [position],
    mainLine: [pdn, 1],
    parseFen: { args: [FEN, reading], isSound: isPosition },
    parseGame: { args: [FEN, reading], isSound: isGame },
    parseMove: [position, '1-5'],
    parsePdn: [PDN, streaming],
    parsePieces: { args: ['WHITE B2', reading], isSound: checkers.toText },
    parsePosition: { args: [FEN, reading], isSound: isPosition },
    perft: { args: [position, 2, { mergeDuplicates: true }], isSound: Number.isInteger },
    pieceAt: [position, 1],
    play: { args: [position, move], isSound: isPosition },
    playMove: { args: [game, '6-10'], isSound: isGame },
    readPdn: [PDN, streaming],
    readPositions: [FEN, { ...streaming, turn: 'white', untagged: 'pdn', byLine: true, asPdn: false }],
    serveHub: [['hub', 'ping'], onWarning, { variant: 'pool', dialect: 'standard', version: '1', solver }],
    solve: { args: [parseFen('B:W21:B'), { depth: 1 }], call: limited(checkers.solve) },
    startGame: { args: [position], isSound: isGame },
    startPosition: { args: ['czech'], isSound: isPosition },
    takeBack: { args: [game, 1], isSound: isGame },
    toExercises: [pdn],
    toPdnGame: { args: [game, { Event: 'Club' }], isSound: (made) => isPdn(formatPdn(made)) },
    toPosition: { args: [setup], isSound: isPosition },
    toRecord: [pdn],
    toSetup: { args: [position], isSound: checkers.toText },
    toSheets: {
      args: [
        [{ position, number: 2, caption: 'One', task: 'Win', lastMove: move }],
        { numbers: false, theme: 'colour', paper: 'letter', columns: 2, title: 'Book', size: 100 },
      ],
      call: (...args) => [...checkers.toSheets(...args)],
    },
    toSvg: [setup, { ...marks, numbers: false, theme: 'print', size: 100 }],
    toText: [position, { ...marks, format: 'unicode' }],
    'new Explorer': [],
    'Explorer.add': { args: [pdn, 1], call: (...args) => new checkers.Explorer().add(...args) },
    'Explorer.explore': { args: [position], call: (...args) => new checkers.Explorer().explore(...args) },
    'new PlayGame': {
      args: [
        {
          game,
          pdn: undefined,
          engine: 'white',
          level: 'easy',
          seconds: 1,
          bottom: 'white',
          conceded: null,
          seed: 1,
          solver,
        },
      ],
      isSound: ({ state }) => isGame(PlayGame.restore(state).state.game),
    },
    'PlayGame.restore': { args: [twoPeople().state, { seconds: 1 }], call: PlayGame.restore },
    'PlayGame.enter': { args: ['11-15', { signal: undefined }], call: (...args) => twoPeople().enter(...args) },
    'PlayGame.subscribe': {
      args: [onWarning],
      call(listener) {
        const watched = twoPeople();
        watched.subscribe(listener);
        return watched.enter('flip');
      },
    },
    'new Workbook': [[pdn], { progress: new checkers.Workbook([pdn]).progress, solver, seconds: 1, depth: 1, pace: 0 }],
    'new TextBoard': [],
    'TextBoard.draw': { args: [['WHITE B2']], call: (pieces) => new checkers.TextBoard().draw(pieces) },
    'Solver.solve': {
      args: [game, { depth: 1, steps: 9, seconds: 1, level: 'easy', seed: 1, onProgress: onWarning }],
      call: limited(solver.solve),
    },
    'Solver.annotate': { args: [pdn, { depth: 1, seconds: 1, onProgress: onWarning }], call: limited(solver.annotate) },
    'Solver.prepare': { args: [0, { onProgress: onWarning }], call: limited((_, options) => solver.prepare(options)) },
  };
  expect(await misuses(checkers, samples, [position, game, pdn, result, setup, move])).toEqual([]);
});

describe('a move', () => {
  test('must be legal, in a position and in a game', () => {
    expect(() => play(play(position, move), move)).toThrow(/"move", 1-5, is illegal: there is no piece on 1/);
    expect(() => playMove(playMove(startGame(position), move), move)).toThrow(InputError);
    expect(() => currentPosition({ start: position, moves: [move, move] })).toThrow(/"game.moves.1"/);
  });

  test('that is added to a game in place is checked too', () => {
    const grown = playMove(startGame(position), move);
    grown.moves.push(move);
    expect(() => currentPosition(grown)).toThrow(InputError);
  });

  test('may be text, so that a bot can play what the engine gives', async () => {
    let played = startGame();
    while (played.moves.length < 6) played = playMove(played, (await checkers.solve(played, { depth: 2 })).move);
    expect(isGame(played)).toBe(true);
  });
});

test('a plain meaning is taken', () => {
  expect(startGame('russian')).toEqual({ start: startPosition('russian'), moves: [] });
  expect(checkers.legalMoves(game)).toEqual(checkers.legalMoves(currentPosition(game)));
  expect(parsePdn(new TextEncoder().encode(PDN))).toEqual([result]);
  expect([FEN, FEN].map(parseFen)).toEqual([position, position]);
  expect(parseFen('W:Wc3:Bh8', 'czech').variant).toBe('czech');
  expect(new PlayGame({ variant: 'pool' }).state.position).toEqual(startPosition('pool'));
  expect(new PlayGame(position).state.position).toEqual(position);
  expect(formatPdn(checkers.toPdnGame(game, { Round: 3, Site: undefined }))).toMatch(/^\[Round "3"\]\n\[GameType/);
});

test('an unknown option is warned of', async () => {
  const warnings = [];
  await checkers.solve(position, { depth: 1, time: 5, onWarning: ({ message }) => warnings.push(message) });
  expect(warnings).toEqual([expect.stringMatching(/"time" is ignored/)]);
});
