import { InputError, type Warning } from '../../core/errors.ts';
import { capitalised, quote } from '../../core/phrases.ts';
import { cleanText } from '../../core/text.ts';
import { geometryOf } from '../rules/geometry.ts';
import {
  colourOf,
  EMPTY,
  isCrowningSquare,
  isKing,
  type KingRun,
  kingOf,
  manOf,
  type Position,
  pieceAt,
  positionOf,
  type Square,
  withKingRuns,
} from '../rules/position.ts';
import { type Colour, chooseRuleset, type Ruleset, rulesOf, type Variant } from '../rules/variants.ts';
import { formatSquare, latinised, parseSquare } from './square.ts';

/** How to read a position or a game. */
export interface ParseOptions {
  /** By default English, or for PDN the one that its tags give or its moves fit. */
  variant?: Variant;
  /** Told of what was read but may be a mistake. */
  onWarning?(warning: Warning): void;
}

const EXAMPLE = 'A FEN is the side to move, then each side\'s squares: "B:W21,K30:B1,2".';
export const ASSUMED_ENGLISH =
  'This is read as English, though squares with letters usually mean Russian, Brazilian or Czech. Name the variant (--variant russian).';
const COLOURS = new Map<string, Colour>([
  ['W', 'white'],
  ['B', 'black'],
]);

/** Puts a square or a range, such as `K1-4`, on the board. */
function readItem(ruleset: Ruleset, item: string, colour: Colour, board: string[]): void {
  const [, crown, first, last] = /^(k?)(?:([a-j]?\d+)(?:-k?(\d+))?)$/i.exec(item) ?? [];
  if (!first) throw new InputError(`${quote(item)} in the FEN is not a square. ${EXAMPLE}`);
  const from = parseSquare(ruleset, first);
  const to = last ? parseSquare(ruleset, last) : from;
  if (to < from) throw new InputError(`The range ${item} in the FEN runs backward. Write ${last}-${first}.`);
  for (let square = from; square <= to; square++) {
    if (board[square - 1] !== EMPTY) {
      throw new InputError(`The FEN names square ${last ? square : first} twice. A square holds one piece.`);
    }
    board[square - 1] = crown ? kingOf(colour) : manOf(colour);
  }
}

function readSide(ruleset: Ruleset, field: string, board: string[]): void {
  const colour = COLOURS.get(field[0].toUpperCase());
  if (!colour) throw new InputError(`${quote(field)} in the FEN must start with W or B. ${EXAMPLE}`);
  for (const item of field.slice(1).replaceAll(';', ',').split(',')) {
    // Most items are a plain number, which needs no pattern.
    const index = item.length < 3 && item[0] > '0' ? Number(item) - 1 : -1;
    if (index >= 0 && board[index] === EMPTY) board[index] = manOf(colour);
    else if (item !== '') readItem(ruleset, item, colour, board);
  }
}

/** lidraughts' last field in Frisian: Black's run, then White's, each as its moves and its king's square: `+0+246`. */
const KING_RUNS = /^\+([0-3])(\d\d)?\+([0-3])(\d\d)?$/;

export function readKingRuns(position: Position, field: string, onWarning?: ParseOptions['onWarning']): Position {
  const { kingStepLimit, title } = rulesOf(position);
  if (kingStepLimit === Infinity) {
    const subject = `${quote(field)} in the FEN counts kings' moves, which ${title} does not`;
    throw new InputError(`${subject}. Choose the variant frisian or frysk.`);
  }
  const [, ...parts] = KING_RUNS.exec(field) ?? [];
  if (parts.length === 0) {
    const form = "for Black and then White, a + and up to 3 moves, then the king's square in two digits: +0+246";
    throw new InputError(`${quote(field)} in the FEN is not a count of kings' moves. Write, ${form}.`);
  }
  const runOf = (colour: Colour, moves: string, square?: string): KingRun | undefined => {
    const kings = geometryOf(position).squares.filter((at) => pieceAt(position, at) === kingOf(colour));
    const king = square ? kings.find((at) => at === Number(square)) : kings.length === 1 && kings[0];
    if (moves === '0') return undefined;
    if (king) return { square: king, moves: Number(moves) };
    onWarning?.({ message: `${quote(field)} in the FEN names no ${colour} king, so that side's count is ignored.` });
    return undefined;
  };
  return withKingRuns(position, {
    black: runOf('black', parts[0], parts[1]),
    white: runOf('white', parts[2], parts[3]),
  });
}

const writeKingRun = (run?: KingRun) => (run ? `+${run.moves}${String(run.square).padStart(2, '0')}` : '+0');

/** A FEN's last field, if any king's moves are being counted. */
export const formatKingRuns = ({ kingRuns }: Position): string | undefined =>
  kingRuns && writeKingRun(kingRuns.black) + writeKingRun(kingRuns.white);

/** Tells of each man who stands on his own crowning row, as some published problems have. */
export function warnOfUncrownedMen(position: Position, onWarning?: ParseOptions['onWarning']): void {
  const { squares, size } = geometryOf(position);
  const { board } = position;
  const [low, high] = rulesOf(position).lowNumbers === 'black' ? 'wb' : 'bw';
  const perRow = board.length / size;
  if (board.lastIndexOf(low, perRow - 1) === -1 && !board.includes(high, board.length - perRow)) return;
  for (const square of squares) {
    const piece = pieceAt(position, square);
    if (!piece || isKing(piece) || !isCrowningSquare(position, colourOf(piece), square)) continue;
    const man = `${capitalised(colourOf(piece))}'s man on ${formatSquare(position, square)}`;
    onWarning?.({ message: `${man} stands on his crowning row. He is read as a man; K in a FEN marks a king.` });
  }
}

/** The FEN without a tag, quotes, spaces or a final dot. */
function bareFen(text: string): string {
  if (/^[\w:,?-]*$/.test(text)) return text;
  return latinised(cleanText(text))
    .trim()
    .replace(/^\[\s*FEN\s*(.*)\]$/is, '$1')
    .replace(/(\d)\s+(?=k?[a-j]?\d)/gi, '$1,')
    .replace(/[\s"']/g, '')
    .replace(/\.$/, '');
}

export function readFen(ruleset: Ruleset, text: string, onWarning?: ParseOptions['onWarning']): Position {
  let [mover, ...fields] = bareFen(text).split(':');
  if (!/^[WB?]$/i.test(mover) || fields.length === 0) throw new InputError(`${quote(text)} is not a FEN. ${EXAMPLE}`);
  const board = geometryOf(ruleset).squares.map(() => EMPTY);
  const kingRuns = fields.at(-1)?.startsWith('+') ? fields.pop() : undefined;
  // Some sites add the move counters H and F, which a position doesn't hold.
  const sides = fields.filter((field) => !/^([HF]\d+)?$/i.test(field));
  // Some programs put a turn of their own before a whole FEN.
  if (sides.length === 3 && /^[WB]$/i.test(sides[0]) && sides[1][0].toUpperCase() !== sides[2][0].toUpperCase()) {
    mover = sides.splice(0, 1)[0].toUpperCase();
    onWarning?.({ message: `The FEN gives the side to move twice. The second is taken: ${COLOURS.get(mover)}.` });
  }
  for (const field of sides) readSide(ruleset, field, board);
  if (sides.length < 2) {
    onWarning?.({
      message: `The FEN lists ${sides.length === 0 ? 'no side' : 'one side only'}, so it may be cut short.`,
    });
  } else if (sides.length === 2 && sides[0][0].toUpperCase() === sides[1][0].toUpperCase()) {
    onWarning?.({ message: `Both sides of the FEN start with ${sides[0][0]}, so all its pieces are of one colour.` });
  }
  const position = positionOf(ruleset, COLOURS.get(mover.toUpperCase()) ?? rulesOf(ruleset).firstMover, board.join(''));
  warnOfUncrownedMen(position, onWarning);
  return kingRuns ? readKingRuns(position, kingRuns, onWarning) : position;
}

export const hasAlgebraicSquares = (fen: string): boolean => /(?:[,kк]|:\s*[wb])\s*[a-hасе][1-8]/i.test(fen);

/** The rules for text outside PDN. Where PDN would infer another variant than the default, that is warned of. */
function assumeRuleset({ variant, onWarning }: ParseOptions, isAlgebraic: boolean): Ruleset {
  if (isAlgebraic && !variant) onWarning?.({ message: ASSUMED_ENGLISH });
  return chooseRuleset(variant, isAlgebraic);
}

/** Reads a FEN, with numbers, ranges or algebraic squares. With `?` for the turn, the variant's first mover moves. */
export function parseFen(text: string, options: ParseOptions = {}): Position {
  return readFen(assumeRuleset(options, hasAlgebraicSquares(text)), text, options.onWarning);
}

export function writeFen(position: Position, nameOf: (square: Square) => string): string {
  const { board, kingRuns } = position;
  let [white, black] = ['', ''];
  for (let square = 1; square <= board.length; square++) {
    const piece = pieceAt(position, square);
    if (!piece) continue;
    const item = isKing(piece) ? `,K${nameOf(square)}` : `,${nameOf(square)}`;
    if (colourOf(piece) === 'white') white += item;
    else black += item;
  }
  const runs = kingRuns ? `:${formatKingRuns(position)}` : '';
  return `${position.turn === 'white' ? 'W' : 'B'}:W${white.slice(1)}:B${black.slice(1)}${runs}`;
}

/** Writes a FEN with its squares as ascending numbers: `B:W21,K30:B1,2`. */
export const formatFen = (position: Position): string => writeFen(position, String);
