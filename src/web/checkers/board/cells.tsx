import { useRef, useState } from 'preact/hooks';
import { type Grid, turned } from './grid.ts';

/** How a cell can be picked out, with what a screen reader says of it. */
const MARK_WORDS = {
  last: 'last move',
  movable: 'can move',
  due: 'must capture',
  chosen: 'selected',
  target: 'move here',
  end: 'the capture can end here',
  taken: 'captured',
  stray: 'not playable',
};

export type Mark = keyof typeof MARK_WORDS;

interface CellsProps {
  grid: Grid;
  describe(cell: number): string;
  marksOf(cell: number): Mark[];
  canLift(cell: number): boolean;
  /** The cell under a dragged piece. */
  hovered?: number;
  onTap(cell: number, event: MouseEvent): void;
}

/** A click must not leave the focus anywhere that would keep the arrow keys from stepping through the game. */
function dropFocus(event: MouseEvent): void {
  event.preventDefault();
  (document.activeElement as HTMLElement | null)?.blur();
}

/** The board as the pointer, the keyboard and a screen reader meet it: one tab stop, and arrow keys within. */
export function Cells({ grid, describe, marksOf, canLift, hovered, onTap }: CellsProps) {
  const { size } = grid;
  const table = useRef<HTMLTableElement>(null);
  const [focus, setFocus] = useState({ row: size - 3, column: 0 });
  const lines = Array.from({ length: size }, (_, index) => index);

  function moveFocus(event: KeyboardEvent): void {
    const { row, column } = focus;
    const [toRow, toColumn] =
      {
        ArrowUp: [row - 1, column],
        ArrowDown: [row + 1, column],
        ArrowLeft: [row, column - 1],
        ArrowRight: [row, column + 1],
        Home: [row, 0],
        End: [row, size - 1],
      }[event.key] ?? [];
    if (toRow === undefined) return;
    event.preventDefault();
    table.current?.rows[toRow]?.cells[toColumn]?.querySelector('button')?.focus();
  }

  function drawCell(row: number, column: number) {
    const cell = turned(grid, row * size + column);
    const marks = marksOf(cell);
    return (
      <td key={column}>
        <button
          type="button"
          aria-label={[describe(cell), ...marks.map((mark) => MARK_WORDS[mark])].join(', ')}
          data-marks={[...marks, canLift(cell) && 'liftable', cell === hovered && 'hovered'].filter(Boolean).join(' ')}
          tabIndex={row === focus.row && column === focus.column ? 0 : -1}
          onFocus={() => setFocus({ row, column })}
          onMouseDown={dropFocus}
          onClick={(event) => onTap(cell, event)}
        />
      </td>
    );
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's own pattern for a grid is a table
    <table ref={table} class="checkers-cells" role="grid" aria-label="Board" onKeyDown={moveFocus}>
      <tbody>
        {lines.map((row) => (
          <tr key={row}>{lines.map((column) => drawCell(row, column))}</tr>
        ))}
      </tbody>
    </table>
  );
}
