import { Eraser } from 'lucide';
import { boardSide, centreOfCell, FRAME, turned, type View } from '../../../checkers/diagram/view.ts';
import type { Piece, Setup } from '../../../checkers/index.ts';
import { textBoardName } from '../../../checkers/notation/setup.ts';
import { formatSquare } from '../../../checkers/notation/square.ts';
import { geometryOf } from '../../../checkers/rules/geometry.ts';
import { EMPTY } from '../../../checkers/rules/position.ts';
import { rulesOf } from '../../../checkers/rules/variants.ts';
import { capitalised } from '../../../core/phrases.ts';
import { lettering } from '../../../drawing/lettering.ts';
import { PALETTE } from '../../../drawing/palette.ts';
import { element } from '../../../drawing/svg.ts';
import { announce } from '../../common/notices.ts';
import { Icon } from '../../controls/icon.tsx';
import { describePiece, Layer, PieceArt } from '../board/art.tsx';
import { Board, type Look } from '../board/board.tsx';
import { hasPieceList, withCell } from './editor.ts';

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

const STYLE = { size: 17, colour: PALETTE.maple };
const INSET = FRAME / 2 - 2;

/** A piece list's letters and rows on the frame, since they do not run the way that one would guess. */
function CellNames({ view }: { view: View }) {
  const names = Array.from({ length: rulesOf(view).size }, (_, index) => {
    const cell = { column: index, row: index };
    const [letter, row] = textBoardName(view, turned(view, cell));
    const { x, y } = centreOfCell(cell);
    return [lettering(letter, { ...STYLE, x, y: INSET }), lettering(row, { ...STYLE, x: boardSide(view) - INSET, y })];
  });
  return <Layer view={view} xml={element('g', {}, names.flat()).xml} />;
}

export const BRUSHES = ['b', 'B', 'w', 'W', EMPTY];

/** Chooses what a tap on the board puts down. */
export function Palette({ brush, onChange }: { brush: string; onChange(brush: string): void }) {
  return (
    <fieldset class="field">
      <legend class="visually-hidden">Piece to place</legend>
      <div class="segmented checkers-palette">
        {BRUSHES.map((letter) => {
          const name = letter === EMPTY ? 'Eraser' : capitalised(describePiece(letter));
          return (
            <label key={letter} title={name}>
              <input
                type="radio"
                name="checkers-brush"
                aria-label={name}
                checked={letter === brush}
                onChange={() => onChange(letter)}
              />
              {letter === EMPTY ? <Icon icon={Eraser} /> : <PieceArt piece={letter as Piece} />}
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}
