import { InputError } from '../../core/errors.ts';
import { listed } from '../../core/phrases.ts';
import { type Cell, geometryOf } from '../rules/geometry.ts';
import { EMPTY, type Piece, type Position, positionOf, withKingRuns } from '../rules/position.ts';
import { type Colour, type Ruleset, rulesOf } from '../rules/variants.ts';
import { FILES } from './square.ts';

/** Pieces that can be drawn but perhaps not played, since they may stand on light cells. */
export interface Setup extends Ruleset {
  readonly turn: Colour;
  /** A letter for every cell in reading order, with White at the bottom: a `Piece`, or `.` where there is none. */
  readonly cells: string;
  /** As in a position. A run counts only while its king is on its square. */
  readonly kingRuns?: Position['kingRuns'];
}

export function cellsOf(ruleset: Ruleset): Cell[] {
  const { size } = rulesOf(ruleset);
  return Array.from({ length: size * size }, (_, index) => ({ column: index % size, row: Math.floor(index / size) }));
}

export function piecesOf(setup: Setup): (Cell & { piece: Piece })[] {
  return cellsOf(setup).flatMap((cell, index) =>
    setup.cells[index] === EMPTY ? [] : { ...cell, piece: setup.cells[index] as Piece },
  );
}

/**
 * Turns a diagram's column into the text board's, or back. The text board's top left corner is dark,
 * so it is the mirror image of every variant's board but the Italian, Spanish and Portuguese.
 */
export function textBoardColumn(ruleset: Ruleset, column: number): number {
  const { mirrored, size } = rulesOf(ruleset);
  return mirrored ? column : size - 1 - column;
}

export const textBoardName = (ruleset: Ruleset, { column, row }: Cell): string =>
  `${FILES[textBoardColumn(ruleset, column)].toUpperCase()}${row + 1}`;

/** A position as pieces on cells, which can then be moved anywhere. */
export function toSetup(subject: Position | Setup): Setup {
  if ('cells' in subject) return subject;
  const { board, ...rest } = subject;
  const { squareAt } = geometryOf(subject);
  const letters = cellsOf(subject).map(({ column, row }) => board[(squareAt(column, row) ?? 0) - 1] ?? EMPTY);
  return { ...rest, cells: letters.join('') };
}

/** The position to play from a setup. The `InputError` names the pieces that stand on light cells. */
export function toPosition(setup: Setup): Position {
  const { squareAt, squares, cellOf, size } = geometryOf(setup);
  const strays = piecesOf(setup).filter(({ column, row }) => !squareAt(column, row));
  if (strays.length > 0) {
    const cells = listed(strays.map((cell) => textBoardName(setup, cell)).sort());
    const subject = strays.length === 1 ? `The piece on ${cells} is on a light cell` : `${cells} are light cells`;
    throw new InputError(`${subject}, so this board can be drawn but has no FEN and can't be played. Use dark cells.`);
  }
  const letters = squares.map(cellOf).map(({ column, row }) => setup.cells[row * size + column]);
  return withKingRuns(positionOf(setup, setup.turn, letters.join('')), setup.kingRuns);
}
