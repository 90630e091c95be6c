// The rules and the notations as they are exported: each checks its arguments, then calls the function of the same
// name that the rest of the code uses unchecked.

import * as v from 'valibot';
import { argument, callback, LIMIT, oneOf, optionsOf, unlessMapIndex, whole } from '../core/arguments.ts';
import { isFields } from '../core/stored.ts';
import {
  COLOUR,
  gameArgument,
  legalMoveArgument,
  moveArgument,
  pdnArgument,
  positionArgument,
  readerOptions,
  refuse,
  remembered,
  SWITCH,
  setupArgument,
  tagsArgument,
  textArgument,
  VARIANT,
} from './arguments.ts';
import type { ParseOptions } from './notation/fen.ts';
import * as fen from './notation/fen.ts';
import type { GameRecord } from './notation/json.ts';
import * as json from './notation/json.ts';
import type { FormatMoveOptions } from './notation/move.ts';
import * as moveText from './notation/move.ts';
import type { FindOptions } from './notation/pdn/find.ts';
import * as finder from './notation/pdn/find.ts';
import type { CheckResult, PdnInput, PdnOptions } from './notation/pdn/pdn.ts';
import * as pdn from './notation/pdn/pdn.ts';
import type { PdnResult } from './notation/pdn/replay.ts';
import type { PdnGame } from './notation/pdn/tree.ts';
import * as tree from './notation/pdn/tree.ts';
import type { PositionOptions } from './notation/piece-list.ts';
import * as pieceList from './notation/piece-list.ts';
import * as positionText from './notation/position.ts';
import type { PositionEntry, ReadPositionsOptions } from './notation/read-positions.ts';
import * as reader from './notation/read-positions.ts';
import type { Setup } from './notation/setup.ts';
import { parseSquare } from './notation/square.ts';
import type { Game, GameEnd } from './rules/game.ts';
import * as games from './rules/game.ts';
import * as moves from './rules/moves.ts';
import type { Move, Piece, Position, Square } from './rules/position.ts';
import * as positions from './rules/position.ts';
import type { Variant } from './rules/variants.ts';

// Positions

/** The position that a game starts from. By default English. */
export const startPosition = (variant?: Variant): Position =>
  positions.startPosition(argument('variant', VARIANT, variant ?? 'english'));

/** The piece on a square, if there is one. */
export function pieceAt(position: Position, square: Square): Piece | undefined {
  const checked = positionArgument(position);
  if (Number.isInteger(square)) return positions.pieceAt(checked, square);
  const isName = typeof square === 'string' && /^[a-j]?\d\d?$/i.test(square);
  return isName
    ? positions.pieceAt(checked, parseSquare(checked, square))
    : refuse('square', "a square's number", square);
}

/** The moves of the side to move. Each path is a move of its own, even when two leave the same position. */
export function legalMoves(position: Position): Move[] {
  return moves.legalMoves(positionArgument(position));
}

/** The position after a legal move, which may be given as text. */
export function play(position: Position, move: Move | string): Position {
  const before = positionArgument(position);
  return positions.play(before, legalMoveArgument(before, move));
}

/** A position as pieces on cells, which can then be moved anywhere. */
export function toSetup(subject: Position | Setup): Setup {
  return setupArgument(subject);
}

/** The position to play from a setup. The `InputError` names the pieces that stand on light cells. */
export function toPosition(setup: Setup): Position {
  return positionArgument(setup, 'setup');
}

// Games

/** A game in which nobody has moved yet, from a position or from a variant's start. */
export const startGame = (start?: Position | Variant): Game =>
  games.startGame(!start || typeof start === 'string' ? startPosition(start) : positionArgument(start, 'start'));

/** The game after a legal move, which may be given as text, such as the `move` of `solve`. */
export const playMove = (game: Game, move: Move | string): Game => {
  const before = gameArgument(game);
  const legal = legalMoveArgument(before.position, move);
  return remembered(games.playMove(before.game, legal), positions.play(before.position, legal));
};

/** The game without its last moves. By default, one. */
export const takeBack = (game: Game, plies?: number): Game =>
  games.takeBack(gameArgument(game).game, pliesArgument(plies ?? 1));

const pliesArgument = (plies: unknown) => (plies === Infinity ? plies : argument('plies', PLIES, plies));

const PLIES = whole(0);

/** The position after the game's last move. */
export const currentPosition = (game: Game): Position => gameArgument(game).position;

/** How the game stands after its last move: won, drawn by one of its variant's rules, or undefined if it goes on. */
export function gameEnd(game: Game): GameEnd | undefined {
  return games.gameEnd(gameArgument(game).game);
}

// Moves and positions as text

/**
 * Reads a legal move, with numbers or algebraic squares, and a capture in short or in full.
 * The `InputError` for an illegal move says why; that for an ambiguous one lists its readings.
 */
export function parseMove(position: Position, text: string): Move {
  return moveText.parseMove(positionArgument(position), textArgument(text));
}

/** Writes a move of a position as its variant's players do: `11-15`, `10x17x26`, `c3:e5`. */
export function formatMove(position: Position, move: Move, options?: FormatMoveOptions): string {
  const checked = positionArgument(position);
  return moveText.formatMove(
    checked,
    moveArgument(checked, move),
    optionsOf(unlessMapIndex(options), { short: SWITCH }),
  );
}

/** Reads a FEN, with numbers, ranges or algebraic squares. With `?` for the turn, the variant's first mover moves. */
export function parseFen(text: string, options?: ParseOptions): Position {
  return fen.parseFen(textArgument(text), readerOptions(options, {}));
}

/** Writes a FEN with its squares as ascending numbers: `B:W21,K30:B1,2`. */
export const formatFen = (position: Position): string => fen.formatFen(positionArgument(position));

/** A piece list may also come as a list, as `formatPieces` gives it. */
const positionTextArgument = (text: unknown) =>
  Array.isArray(text) && text.every((piece) => typeof piece === 'string' && pieceList.startsWithPiece(piece))
    ? JSON.stringify(text)
    : textArgument(text);

/** Reads a piece list: quoted or not, one a line, with commas, as a JSON array or in braces; or a text board's rows. */
export function parsePieces(text: string, options?: PositionOptions): Setup {
  return pieceList.parsePieces(positionTextArgument(text), readerOptions(options, { turn: COLOUR }));
}

/** Writes a piece list, as `TextBoard` takes it. A king becomes a man, with a warning. */
export function formatPieces(subject: Position | Setup, options?: Pick<ParseOptions, 'onWarning'>): string[] {
  return pieceList.formatPieces(setupArgument(subject), optionsOf(unlessMapIndex(options), {}));
}

/** Reads a piece list, a FEN, a FEN followed by moves, moves from the start, or one game of PDN or JSON. */
export function parseGame(text: string, options?: PositionOptions): Game {
  return positionText.parseGame(positionTextArgument(text), readerOptions(options, { turn: COLOUR }));
}

/** Like `parseGame`, for the position at the end. */
export const parsePosition = (text: string, options?: PositionOptions): Position =>
  games.currentPosition(parseGame(text, options));

// PDN

const PDN_OPTIONS = { encoding: v.string(), onVariant: callback<(variant: Variant) => void>() };

function inputArgument(input: unknown): PdnInput {
  if (input instanceof ArrayBuffer) return new Uint8Array(input);
  const isInput =
    typeof input === 'string' || input instanceof Uint8Array || (isFields(input) && Symbol.asyncIterator in input);
  return isInput ? (input as PdnInput) : refuse('input', 'text, bytes, or a stream of either', input);
}

/** Reads every game of a text. A bad game is a result like any other, and costs only itself. */
export function parsePdn(text: string, options?: PdnOptions): PdnResult[] {
  return pdn.parsePdn(textArgument(text), readerOptions(options, { onVariant: PDN_OPTIONS.onVariant }));
}

/** Reads games as their text arrives, in little memory and without holding up the event loop. */
export const readPdn = (input: PdnInput, options?: PdnOptions): AsyncGenerator<PdnResult> =>
  pdn.readPdn(inputArgument(input), readerOptions(options, PDN_OPTIONS));

/**
 * Reads whatever holds positions: a piece list, a FEN, moves, a FEN and moves, a list of those, PDN, or the JSON of
 * `convert`. Lists stream. A bad entry is a result like any other, and costs only itself.
 */
export function readPositions(input: PdnInput, options?: ReadPositionsOptions): AsyncGenerator<PositionEntry> {
  const known = { ...PDN_OPTIONS, turn: COLOUR, untagged: oneOf(['position', 'pdn']), byLine: SWITCH, asPdn: SWITCH };
  return reader.readPositions(inputArgument(input), readerOptions(options, known));
}

/** Replays every game of some PDN, variations too. For a bad game, `line` is that of its mistake. */
export function check(input: PdnInput, options?: PdnOptions): AsyncGenerator<CheckResult> {
  return pdn.check(inputArgument(input), readerOptions(options, PDN_OPTIONS));
}

const QUERY = {
  tags: v.record(v.string(), v.union([v.string(), v.array(v.string())], 'text, or a list of texts')),
  position: v.pipe(
    v.unknown(),
    v.transform((given) => (typeof given === 'string' ? given : positionArgument(given))),
  ),
  unique: SWITCH,
};

/** The games of some PDN that have some tags, reach a position, or are not duplicates. It streams, as `readPdn` does. */
export function find(input: PdnInput, options?: FindOptions): AsyncGenerator<PdnResult> {
  return finder.find(inputArgument(input), readerOptions(options, { ...PDN_OPTIONS, ...QUERY }));
}

const FOUND = { game: LIMIT, line: LIMIT, warnings: v.array(v.unknown()) };

const RESULT = v.variant(
  'status',
  [
    v.object({
      ...FOUND,
      status: v.literal('legal'),
      pdn: v.object({ start: v.any(), line: v.object({ nodes: v.any() }) }),
    }),
    v.object({
      ...FOUND,
      status: v.picklist(['illegal', 'invalid', 'unsupported']),
      reason: v.string(),
      place: v.object({}),
    }),
  ],
  'a result of readPdn, parsePdn or readPositions',
);

/** The verdict on one game that has been read, as `check` gives it. */
export function checkGame(result: PdnResult): CheckResult {
  argument('result', RESULT, result);
  if (result.status === 'legal') pdnArgument(result.pdn, 'result.pdn');
  return pdn.checkGame(result);
}

/** Writes a game as strict PDN 3.0, ending with a line break. Put a blank line between games. */
export const formatPdn = (game: PdnGame): string => pdn.formatPdn(pdnArgument(game));

/** A game with no notes yet, ready for `formatPdn`. */
export const toPdnGame = (game: Game, tags?: Record<string, string>): PdnGame =>
  tree.toPdnGame(gameArgument(game).game, tagsArgument(typeof tags === 'number' ? {} : tags));

/** The main line, or its first `plies` moves. If it sets up a new position, the game starts from there. */
export function mainLine(game: PdnGame, plies?: number): Game {
  return tree.mainLine(pdnArgument(game), pliesArgument(plies ?? Infinity));
}

/** A game for `JSON.stringify`. `readPositions` and `parseGame` read that text back. */
export function toRecord(game: PdnGame): GameRecord {
  return json.toRecord(pdnArgument(game));
}
