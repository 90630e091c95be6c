// What the exports make of their arguments. Programs pass positions and moves in their inner loops, so those are
// tested by hand, and a schema is consulted only to word a refusal.

import * as v from 'valibot';
import { argument, oneOf, optionsOf, unlessMapIndex } from '../core/arguments.ts';
import { InputError } from '../core/errors.ts';
import { type Fields, isFields, shown } from '../core/stored.ts';
import { explainIllegal, parseMove } from './notation/move.ts';
import { MAX_NESTING, mainLine, type PdnGame, toPdnGame } from './notation/pdn/tree.ts';
import { type Setup, toPosition, toSetup } from './notation/setup.ts';
import { type Game, startGame } from './rules/game.ts';
import { geometryOf } from './rules/geometry.ts';
import { movesFrom } from './rules/moves.ts';
import { isSameMove, type Move, type Position, play, withKingRuns } from './rules/position.ts';
import { chooseRuleset, type Ruleset, rulesOf, VARIANTS, type Variant } from './rules/variants.ts';

export function refuse(name: string, wanted: string, value: unknown): never {
  throw new InputError(`The argument "${name}" must be ${wanted}, not ${shown(value)}.`);
}

// Options

export const COLOUR = oneOf(['white', 'black']);

export const VARIANT = v.pipe(
  v.string("a variant's name"),
  v.transform((name): Variant => chooseRuleset(name).variant),
);

export const SWITCH = v.union(
  [
    v.boolean(),
    v.pipe(
      v.picklist([0, 1]),
      v.transform((bit) => bit === 1),
    ),
  ],
  'true or false',
);

/** A reader's options, for which a variant's name alone will do. */
export const readerOptions = <Entries extends v.ObjectEntries>(given: unknown, known: Entries) =>
  optionsOf(typeof given === 'string' ? { variant: given } : unlessMapIndex(given), { variant: VARIANT, ...known });

// Values

const PIECES = /^[wWbB.]*$/;

const hasRulesAndTurn = (value: Fields): value is Fields & Ruleset =>
  VARIANTS.includes(value.variant as Variant) &&
  (!value.algebraic || value.variant === 'pool') &&
  (value.turn === 'white' || value.turn === 'black');

const isLetters = (value: unknown, length: number) =>
  typeof value === 'string' && value.length === length && PIECES.test(value);

/** Whether any runs are within the limit, in a variant that has one. */
function areRuns(runs: unknown, ruleset: Ruleset): boolean {
  if (runs === undefined) return true;
  const limit = rulesOf(ruleset).kingStepLimit;
  const isRun = (run: unknown) =>
    isFields(run) && isCount(run.square) && isCount(run.moves) && run.moves >= 1 && run.moves <= limit;
  return limit < Infinity && isFields(runs) && Object.values(runs).every(isRun);
}

/** Whether any runs are such as play leaves: each is of a king whose side has a man. */
function hasSoundRuns(position: Position): boolean {
  const { kingRuns } = position;
  if (kingRuns === undefined) return true;
  const count = (runs = {}) => Object.keys(runs).length;
  return areRuns(kingRuns, position) && count(withKingRuns(position, kingRuns).kingRuns) === count(kingRuns);
}

const hasBoard = (value: unknown): value is Position =>
  isFields(value) && hasRulesAndTurn(value) && isLetters(value.board, geometryOf(value).squares.length);

export const isPosition = (value: unknown): value is Position => hasBoard(value) && hasSoundRuns(value);

const hasCells = (value: unknown): value is Setup =>
  isFields(value) && hasRulesAndTurn(value) && isLetters(value.cells, rulesOf(value).size ** 2);

const isSetup = (value: unknown): value is Setup => hasCells(value) && areRuns(value.kingRuns, value);

const isListOf = (value: unknown, isItem: (item: unknown) => boolean): value is unknown[] =>
  Array.isArray(value) && value.every(isItem);

const isText = (value: unknown) => typeof value === 'string';
const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

function isSquares(value: unknown, { board }: Position): value is number[] {
  if (!Array.isArray(value)) return false;
  for (const square of value) if (!(Number.isInteger(square) && square >= 1 && square <= board.length)) return false;
  return true;
}

const isMove = (value: unknown, position: Position): value is Move =>
  isFields(value) && isSquares(value.path, position) && value.path.length > 1 && isSquares(value.captures, position);

/** Says which field of something that was meant for a position is wrong. */
function refusePosition(name: string, value: unknown): never {
  if (hasBoard(value) || hasCells(value))
    refuse(`${name}.kingRuns`, 'left out, or as play and parseFen give it', value.kingRuns);
  if (isFields(value) && ('board' in value || 'cells' in value)) {
    const { variant } = argument(
      name,
      v.object({ variant: v.picklist(VARIANTS), turn: v.picklist(['white', 'black']) }),
      value,
    );
    if (value.algebraic && variant !== 'pool') refuse(`${name}.algebraic`, 'left out, except in Pool', value.algebraic);
    const field = 'board' in value ? 'board' : 'cells';
    const length = field === 'board' ? geometryOf({ variant }).squares.length : rulesOf({ variant }).size ** 2;
    refuse(`${name}.${field}`, `${length} letters, each w, W, b, B or a dot`, value[field]);
  }
  return refuse(name, 'a position or a game, such as parsePosition and parseGame make from text', value);
}

/** A position, or that at the end of a game. */
export const positionArgument = (value: unknown, name = 'position'): Position =>
  isPosition(value) ? value : gameArgument(value, name).position;

export const setupArgument = (value: unknown, name = 'subject'): Setup =>
  isSetup(value) ? value : toSetup(positionArgument(value, name));

const A_MOVE = 'a move from legalMoves or parseMove, or text such as "11-15"';

/** A move that is legal in the position. */
export function legalMoveArgument(position: Position, value: unknown, name = 'move'): Move {
  if (typeof value === 'string') return parseMove(position, value);
  if (!isFields(value) || !isSquares(value.path, position) || value.path.length < 2) refuse(name, A_MOVE, value);
  const { path } = value;
  const move = movesFrom(position, path[0]).find((legal) => isSameMove(legal, { path }));
  if (move) return move;
  throw new InputError(`The argument "${name}", ${path.join('-')}, is illegal: ${explainIllegal(position, path)}.`);
}

/** A move on the position's board, though perhaps one that has already been played. */
export const moveArgument = (position: Position, value: unknown): Move =>
  isMove(value, position) ? value : legalMoveArgument(position, value);

export interface Played {
  game: Game;
  /** That after its last move. */
  position: Position;
}

/** The games that were found legal, so that one which grows a move at a time is not replayed at each. */
const replayed = new WeakMap<object, Played & { plies: number; last?: Move }>();

export function remembered(game: Game, position: Position): Game {
  replayed.set(game.moves, {
    game: { start: game.start, moves: game.moves },
    position,
    plies: game.moves.length,
    last: game.moves.at(-1),
  });
  return game;
}

function replay(start: Position, given: unknown[], name: string): Played {
  const known = replayed.get(given);
  if (known?.game.start === start && known.plies === given.length && known.last === given.at(-1)) return known;
  let position = start;
  const moves = Array.from(given, (value, ply) => {
    const move = legalMoveArgument(position, value, `${name}.moves.${ply}`);
    position = play(position, move);
    return move;
  });
  return { game: { start, moves }, position };
}

/** A game whose moves are legal. A position is a game with no moves, and a game of PDN is its main line. */
export function gameArgument(value: unknown, name = 'game'): Played {
  if (isFields(value) && Array.isArray(value.moves) && 'start' in value) {
    if (!isPosition(value.start)) refusePosition(`${name}.start`, value.start);
    return replay(value.start, value.moves, name);
  }
  if (isFields(value) && (isFields(value.line) || 'pdn' in value))
    return gameArgument(mainLine(pdnArgument(value, name)), name);
  if (isFields(value) && 'start' in value) refuse(`${name}.moves`, 'a list of moves', value.moves);
  const position = isPosition(value) ? value : isSetup(value) ? toPosition(value) : refusePosition(name, value);
  return { game: startGame(position), position };
}

const TAGS = v.record(v.string(), v.nullish(v.union([v.string(), v.pipe(v.number(), v.finite())], 'text')));

/** Numbers become text, and a tag with no value is left out. */
export function tagsArgument(value: unknown, name = 'tags'): Record<string, string> {
  if (value === undefined || value === null) return {};
  if (!isFields(value)) refuse(name, 'an object such as { Event: "Club night" }', value);
  if (Object.values(value).every(isText)) return value as Record<string, string>;
  const tags = Object.entries(argument(name, TAGS, value)).filter(([, text]) => text !== undefined && text !== null);
  return Object.fromEntries(tags.map(([tag, text]) => [tag, String(text)]));
}

function isNode(value: unknown, start: Position, depth: number): boolean {
  if (!isFields(value)) return false;
  const { position, strength = '', nags, comments, variations } = value;
  const isOwn = (other: unknown) => isPosition(other) && other.variant === start.variant;
  return (
    isOwn(position) &&
    ('move' in value ? isMove(value.move, start) : isOwn(value.setup)) &&
    typeof strength === 'string' &&
    (strength === '' || /^[!?]+$/.test(strength)) &&
    isListOf(nags, isCount) &&
    isListOf(comments, isText) &&
    isListOf(variations, (line) => isLine(line, start, depth + 1))
  );
}

const isLine = (value: unknown, start: Position, depth: number): boolean =>
  isFields(value) &&
  depth <= MAX_NESTING + 1 &&
  isListOf(value.comments, isText) &&
  isListOf(value.afterword ?? [], isText) &&
  isListOf(value.nodes, (node) => isNode(node, start, depth));

/** A game of PDN, or the reader's result that holds one. Any other game gets no tags or notes. */
export function pdnArgument(value: unknown, name = 'game'): PdnGame {
  if (isFields(value) && typeof value.reason === 'string') {
    throw new InputError(`The argument "${name}" is a game that could not be read: ${value.reason}`);
  }
  if (isFields(value) && 'pdn' in value) return pdnArgument(value.pdn, `${name}.pdn`);
  if (!isFields(value) || !('line' in value) || 'moves' in value) return toPdnGame(gameArgument(value, name).game);
  if (!isPosition(value.start)) refusePosition(`${name}.start`, value.start);
  if (!isLine(value.line, value.start, 0))
    refuse(`${name}.line`, 'a line of moves such as parsePdn or toPdnGame makes', value.line);
  const { firstPly = 0 } = value;
  if (!Number.isSafeInteger(firstPly) || Number(firstPly) < 0)
    refuse(`${name}.firstPly`, 'a whole number from 0 up', firstPly);
  const tags = tagsArgument(value.tags, `${name}.tags`);
  return (tags === value.tags ? value : { ...value, tags }) as unknown as PdnGame;
}

/** Text, or its bytes in UTF-8. */
export function textArgument(value: unknown, name = 'text'): string {
  if (typeof value === 'string') return value;
  if (!(value instanceof Uint8Array)) refuse(name, 'text', value);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(value);
  } catch {
    throw new InputError(
      `The argument "${name}" is bytes that are not UTF-8. Decode them, or give them to readPositions.`,
    );
  }
}
