import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { present } from '../../core/history.ts';
import { movableTiles, type Position } from '../../sliding/index.ts';
import { BLANK, blankCell, highestTile, range } from '../../sliding/rules/position.ts';
import {
  DIRECTION_NAMES,
  type Direction,
  MutablePosition,
  slideDirection,
  slideLength,
  tilesInMove,
} from '../../sliding/rules/slide.ts';
import { preventFling } from '../common/fling.ts';
import { announce } from '../common/notices.ts';
import { useLatest } from '../common/use-latest.ts';
import { useShortcuts } from '../common/use-shortcuts.ts';
import { aspectRatio, BoardView, cellAt, useVisibleCells } from './board-view.tsx';
import { lessonMarks } from './lesson.tsx';
import { describeBoard, describeSlide } from './spoken.ts';
import type { SlidingPlay } from './use-puzzle.ts';
import type { TilePicture } from './work.ts';

const MS_FOR_NEXT_DIGIT = 700;

/**
 * Takes a tile's number typed anywhere on the page, as soon as no further digit could belong to it,
 * after a pause, or before whatever the player does next. Returns the digits that are waiting.
 */
function useTypedTile(highest: number, onTile: (tile: string) => void): string {
  const [shown, setShown] = useState('');
  // Keys can come faster than redraws.
  const digits = useRef('');
  const latest = useLatest(onTile);

  function hold(waiting: string): void {
    digits.current = waiting;
    setShown(waiting);
  }

  function send(): void {
    if (digits.current) latest.current(digits.current);
    hold('');
  }

  function add(digit: number): void {
    if (Number(digits.current + digit) > highest) send();
    hold(digits.current + digit);
    if (Number(digits.current) === 0 || Number(digits.current) * 10 > highest) send();
  }

  useShortcuts({
    ...Object.fromEntries(range(10).map((digit) => [digit, () => add(digit)])),
    ...(shown && { enter: send, ' ': send, escape: () => hold('') }),
  });

  useLayoutEffect(() => {
    const sendFirst = (event: Event) => {
      if (!(event instanceof KeyboardEvent && /^(\d| |Enter|Escape|Shift)$/.test(event.key))) send();
    };
    const kinds = ['keydown', 'pointerdown'];
    for (const kind of kinds) addEventListener(kind, sendFirst, { capture: true });
    return () => {
      for (const kind of kinds) removeEventListener(kind, sendFirst, { capture: true });
    };
  }, []);

  useEffect(() => {
    const timer = shown ? setTimeout(send, MS_FOR_NEXT_DIGIT) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);

  return shown;
}

const SWIPE_PIXELS = 18;

function directionOf(right: number, down: number): Direction {
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? 'R' : 'L';
  return down > 0 ? 'D' : 'U';
}

/** The console shows a click as the line that would do the same: for the blank's neighbour, just its number. */
function pushLine(position: Position, cell: number): string {
  const { width, tiles } = position;
  const tile = tiles[cell];
  if (tiles.indexOf(tile) === tiles.lastIndexOf(tile))
    return movableTiles(position).includes(tile) ? String(tile) : `push ${tile}`;
  // A repeated number would not say which tile is meant.
  const slide = slideTo(position, cell);
  return slide ? `${DIRECTION_NAMES[slideDirection(width, slide)]} ${slideLength(width, slide)}` : '';
}

function slideTo(position: Position, cell: number): number | undefined {
  const board = new MutablePosition(position);
  return board.allows(cell - board.blank) ? cell - board.blank : undefined;
}

/** A swipe toward the blank pushes the tile under the finger; any other moves whichever tile can go that way. */
function swipeLine(position: Position, cell: number, direction: Direction): string {
  const slide = slideTo(position, cell);
  const isPush = slide !== undefined && slideDirection(position.width, slide) === direction;
  return isPush ? pushLine(position, cell) : DIRECTION_NAMES[direction];
}

function useGestures({ state: { position }, enter, print }: SlidingPlay) {
  const press = useRef<{ x: number; y: number; cell: number } | undefined>(undefined);
  return {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      press.current = { x: event.clientX, y: event.clientY, cell: cellAt(position, event) ?? blankCell(position) };
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      if (!press.current) return;
      const { x, y, cell } = press.current;
      const [right, down] = [event.clientX - x, event.clientY - y];
      if (Math.hypot(right, down) < SWIPE_PIXELS) return;
      press.current = undefined;
      void enter(swipeLine(position, cell, directionOf(right, down)));
    },
    onPointerUp() {
      const cell = press.current?.cell;
      press.current = undefined;
      if (cell === undefined || position.tiles[cell] === BLANK) return;
      const line = pushLine(position, cell);
      if (line) void enter(line);
      else print("Invalid move. That tile is not in the blank's row or column.");
    },
    onPointerCancel() {
      press.current = undefined;
    },
  };
}

function useSpokenChanges({ position, start }: SlidingPlay['state']): void {
  const last = useRef({ position, start });
  useEffect(() => {
    const before = last.current;
    last.current = { position, start };
    if (before.position.tiles.join() === position.tiles.join()) return;
    announce((before.start === start && describeSlide(before.position, position)) || describeBoard(position));
  }, [position, start]);
}

/** The board that is played on: by click, swipe, arrow keys and typed numbers. Zoomed, it scrolls after the blank. */
export function PlayBoard({
  play,
  picture,
  isZoomed,
}: {
  play: SlidingPlay;
  picture?: TilePicture;
  isZoomed: boolean;
}) {
  const { position, goal, hintCell, solution, solved, moves, metric, history } = play.state;
  const { slides, played } = present(history);
  const gestures = useGestures(play);
  const typed = useTypedTile(highestTile(position), play.enter);
  const blankMarker = useRef<HTMLDivElement>(null);
  const view = useRef<HTMLDivElement>(null);
  const visible = useVisibleCells(view, position, isZoomed);
  const blank = blankCell(position);
  useSpokenChanges(play.state);
  useShortcuts(Object.fromEntries(Object.values(DIRECTION_NAMES).map((way) => [`arrow${way}`, () => play.enter(way)])));

  useLayoutEffect(() => {
    blankMarker.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [blank, isZoomed]);

  const { width, height } = position;
  const blankPlace = {
    left: `${((blank % width) / width) * 100}%`,
    top: `${(Math.floor(blank / width) / height) * 100}%`,
  };
  return (
    <div ref={view} class={isZoomed ? 'sliding-view sliding-zoomed' : 'sliding-view'}>
      <div
        class={solved && moves > 0 ? 'sliding-board sliding-won' : 'sliding-board'}
        style={{ '--shape': aspectRatio(position), '--columns': width }}
        role="application"
        aria-roledescription="sliding puzzle"
        aria-label={describeBoard(position)}
        aria-description="Arrow keys or a tile’s number slide a tile."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a screen reader passes the arrow keys on while this has the focus
        tabIndex={0}
        {...gestures}
        onTouchMove={isZoomed ? undefined : preventFling}
      >
        <BoardView
          position={position}
          goal={goal}
          visible={visible}
          picture={picture}
          isComplete={solved && moves > 0}
          marks={lessonMarks(play.state)}
          highlight={
            hintCell ?? (solution && !solved ? blank + slides[played] * tilesInMove(slides, played, metric) : undefined)
          }
        />
        {isZoomed && <div ref={blankMarker} class="sliding-blank" style={blankPlace} />}
      </div>
      {typed && <kbd class="sliding-typed">{typed}</kbd>}
    </div>
  );
}
