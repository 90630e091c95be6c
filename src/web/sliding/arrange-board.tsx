import { useRef, useState } from 'preact/hooks';
import type { Position } from '../../sliding/index.ts';
import { preventFling } from '../common/fling.ts';
import { announce } from '../common/notices.ts';
import { aspectRatio, BoardView, cellAt } from './board-view.tsx';
import { withSwap } from './draft.ts';
import { describeBoard, nameCell, nameTile } from './spoken.ts';
import type { TilePicture } from './work.ts';

interface ArrangeBoardProps {
  position: Position;
  goal: Position;
  picture?: TilePicture;
  /** Cells to ring as doubtful. */
  doubted?: number[];
  onChange(position: Position): void;
}

export const ARROW_STEPS: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const within = (value: number, length: number) => Math.max(0, Math.min(length - 1, value));

/** Swaps any two cells: by picking one and then the other, with a pointer or the keys, or by dragging. */
export function ArrangeBoard({ position, goal, picture, doubted, onChange }: ArrangeBoardProps) {
  const { width, height, tiles } = position;
  const [picked, setPicked] = useState<number>();
  const [cursor, setCursor] = useState(0);
  const pressed = useRef<number | undefined>(undefined);

  function swap(one: number, other: number): void {
    setPicked(undefined);
    if (one === other) return;
    onChange(withSwap(position, one, other));
    announce(`Swapped ${nameTile(tiles[one])} and ${nameTile(tiles[other])}.`);
  }

  function pick(cell: number): void {
    setCursor(cell);
    if (picked !== undefined) {
      swap(picked, cell);
      return;
    }
    setPicked(cell);
    announce(`Picked ${nameTile(tiles[cell])}. Now pick where it goes.`);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter' || event.key === ' ') pick(cursor);
    else if (Object.hasOwn(ARROW_STEPS, event.key)) {
      const [right, down] = ARROW_STEPS[event.key];
      const cell = within(Math.floor(cursor / width) + down, height) * width + within((cursor % width) + right, width);
      setCursor(cell);
      announce(`${nameTile(tiles[cell])}, ${nameCell(position, cell)}`);
    } else return;
    event.preventDefault();
  }

  function onPointerUp(event: PointerEvent): void {
    const [from, to] = [pressed.current, cellAt(position, event)];
    pressed.current = undefined;
    if (from === undefined || to === undefined) return;
    if (from === to) pick(to);
    else swap(from, to);
  }

  return (
    <div
      class="sliding-board sliding-arranged"
      style={{ '--shape': aspectRatio(position), '--columns': width }}
      role="application"
      aria-label={`Arrange the ${describeBoard(position)}`}
      aria-description="Arrow keys move, and Enter picks two cells to swap."
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys and Enter
      tabIndex={0}
      onKeyDown={onKeyDown}
      onPointerDown={(event) => {
        pressed.current = cellAt(position, event);
      }}
      onPointerUp={onPointerUp}
      onTouchMove={preventFling}
    >
      <BoardView position={position} goal={goal} picture={picture} marks={{ doubt: doubted, cursor, picked }} />
    </div>
  );
}
