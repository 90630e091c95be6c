import type { Setup } from '../../../checkers/index.ts';
import { textBoardName } from '../../../checkers/notation/setup.ts';
import { formatSquare } from '../../../checkers/notation/square.ts';
import { geometryOf } from '../../../checkers/rules/geometry.ts';
import { EMPTY } from '../../../checkers/rules/position.ts';
import { rulesOf } from '../../../checkers/rules/variants.ts';
import { announce } from '../../common/notices.ts';
import { Board, type Look } from '../board/board.tsx';
import { describePiece } from '../board/words.ts';
import { CellNames } from './cell-names.tsx';
import { withCell } from './edits.ts';
import { hasPieceList } from './texts.ts';

interface EditBoardProps {
  setup: Setup;
  look: Look;
  /** The letter that a tap puts down. */
  brush: string;
  onChange(setup: Setup): void;
}

/** A board where anything goes: a tap puts down or takes up a piece, and a drag moves one or drops it off the edge. */
export function EditBoard({ setup, look, brush, onChange }: EditBoardProps) {
  const { size, squareAt } = geometryOf(setup);
  const placeOf = (cell: number) => ({ column: cell % size, row: Math.floor(cell / size) });
  const squareOf = (cell: number) => squareAt(cell % size, Math.floor(cell / size));
  const isFilled = (cell: number) => setup.cells[cell] !== EMPTY;

  function describe(cell: number, letter = setup.cells[cell]): string {
    const square = squareOf(cell);
    const name = square ? `square ${formatSquare(setup, square)}` : 'light';
    return `${textBoardName(setup, placeOf(cell))}, ${name}, ${describePiece(letter)}`;
  }

  function onTap(cell: number): void {
    const letter = setup.cells[cell] === brush ? EMPTY : brush;
    onChange(withCell(setup, cell, letter));
    announce(describe(cell, letter));
  }

  function onDrop(from: number, to: number | undefined): void {
    const lifted = withCell(setup, from, EMPTY);
    onChange(to === undefined ? lifted : withCell(lifted, to, setup.cells[from]));
  }

  return (
    <Board
      setup={setup}
      look={look}
      describe={describe}
      marksOf={(cell) => (isFilled(cell) && !squareOf(cell) ? ['stray'] : [])}
      gestures={{ canLift: isFilled, onTap, onDrop }}
    >
      {look.numbers && hasPieceList(setup) && rulesOf(setup).notation === 'numeric' && (
        <CellNames view={{ ...setup, bottom: look.bottom }} />
      )}
    </Board>
  );
}
