// Input on the board: its cells, where they are on the screen, and telling taps from drags.
import { useRef, useState } from 'preact/hooks';
import { preventFling } from '../../common/fling.ts';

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

/** A place on the screen's board, in cells from its top left corner. */
export interface Point {
  x: number;
  y: number;
}

export interface Grid {
  size: number;
  /** Whether Black is at the bottom. */
  flipped: boolean;
}

/** Turns a cell into its place in the screen's reading order, or back. */
export const turned = ({ size, flipped }: Grid, index: number): number => (flipped ? size * size - 1 - index : index);

export function cornerOf(grid: Grid, cell: number): Point {
  const place = turned(grid, cell);
  return { x: place % grid.size, y: Math.floor(place / grid.size) };
}

export function cellAt(grid: Grid, { x, y }: Point): number | undefined {
  const isInside = Math.min(x, y) >= 0 && Math.max(x, y) < grid.size;
  return isInside ? turned(grid, Math.floor(y) * grid.size + Math.floor(x)) : undefined;
}

export interface Drag {
  from: number;
  point: Point;
}

/** Handlers for gestures on the board. */
export interface Gestures {
  canLift(cell: number): boolean;
  /** A piece is touched. Returning true makes that the whole of the tap, should it not become a drag. */
  onLift?(cell: number): boolean;
  /** `to` is undefined off the board. */
  onDrop(from: number, to: number | undefined): void;
  /** A click, a tap, or Enter or Space. */
  onTap(cell: number): void;
}

/** The drag threshold, in cells. Anything shorter is a tap. */
const LEAST_DRAG = 0.12;

/** Tells taps from drags. `handlers` go on the element that the cells fill, and `tap` is each cell's click. */
export function useDrag(grid: Grid, gestures: Gestures) {
  const [drag, setDrag] = useState<Drag>();
  const press = useRef<Drag & { hasMoved: boolean }>(undefined);
  const isClickSpent = useRef(false);

  function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
    const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
    return { x: ((clientX - left) / width) * grid.size, y: ((clientY - top) / width) * grid.size };
  }

  function onPointerCancel(): void {
    press.current = undefined;
    setDrag(undefined);
  }

  function onPointerDown(event: PointerEvent): void {
    onPointerCancel();
    isClickSpent.current = false;
    const point = pointOf(event);
    const from = cellAt(grid, point);
    if (event.button !== 0 || !event.isPrimary || from === undefined || !gestures.canLift(from)) return;
    (event.target as Element).setPointerCapture(event.pointerId);
    press.current = { from, point, hasMoved: false };
    isClickSpent.current = gestures.onLift?.(from) ?? false;
  }

  function onPointerMove(event: PointerEvent): void {
    if (!press.current) return;
    const point = pointOf(event);
    const { from, point: start } = press.current;
    press.current.hasMoved ||= Math.hypot(point.x - start.x, point.y - start.y) >= LEAST_DRAG;
    if (press.current.hasMoved) setDrag({ from, point });
  }

  function onPointerUp(event: PointerEvent): void {
    const held = press.current;
    const to = cellAt(grid, pointOf(event));
    onPointerCancel();
    if (!held?.hasMoved) return;
    isClickSpent.current = true;
    if (to !== held.from) gestures.onDrop(held.from, to);
  }

  function onTouchMove(event: TouchEvent): void {
    if (press.current?.hasMoved) preventFling(event);
  }

  function tap(cell: number, event: MouseEvent): void {
    const isByKeyboard = event.detail === 0;
    if (isByKeyboard || !isClickSpent.current) gestures.onTap(cell);
    isClickSpent.current = false;
  }

  return { drag, tap, handlers: { onPointerDown, onPointerMove, onPointerUp, onPointerCancel, onTouchMove } };
}
