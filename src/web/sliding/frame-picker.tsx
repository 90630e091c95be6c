import { useMemo, useRef, useState } from 'preact/hooks';
import type { Size } from '../../core/size.ts';
import type { Frame } from '../../sliding/index.ts';
import { range } from '../../sliding/rules/position.ts';
import { preventFling } from '../common/fling.ts';
import { ARROW_STEPS } from './arrange-board.tsx';
import { pictureOf } from './pictures.ts';

interface Point {
  x: number;
  y: number;
}

/** As shares of the picture's longer side: how near a corner a press takes it, and how far a key moves the frame. */
const REACH = 0.05;
const KEY_STEP = 0.02;

const frameBetween = (one: Point, other: Point): Frame => ({
  x: Math.min(one.x, other.x),
  y: Math.min(one.y, other.y),
  width: Math.abs(one.x - other.x),
  height: Math.abs(one.y - other.y),
});

/** Each is opposite the one two places on. */
const cornersOf = ({ x, y, width, height }: Frame): Point[] => [
  { x, y },
  { x: x + width, y },
  { x: x + width, y: y + height },
  { x, y: y + height },
];

function gridLines({ x, y, width, height }: Frame, size: Size): string {
  const columns = range(size.width + 1).map((line) => `M${x + (line * width) / size.width} ${y}v${height}`);
  const rows = range(size.height + 1).map((line) => `M${x} ${y + (line * height) / size.height}h${width}`);
  return [...columns, ...rows].join('');
}

interface FramePickerProps {
  picture: HTMLCanvasElement;
  size: Size;
  frame?: Frame;
  onChange(frame: Frame): void;
}

/** A screenshot, on which a frame is dragged out, or mended by its corners or with the keys. */
export function FramePicker({ picture, size, frame, onChange }: FramePickerProps) {
  const { width, height } = picture;
  const { url } = useMemo(() => pictureOf(picture), [picture]);
  const anchor = useRef<Point | undefined>(undefined);
  const [dragged, setDragged] = useState<Frame>();
  const longer = Math.max(width, height);
  const all = { x: 0, y: 0, width, height };
  const shown = dragged ?? frame;

  function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
    const box = (currentTarget as Element).getBoundingClientRect();
    const within = (share: number) => Math.max(0, Math.min(1, share));
    return {
      x: within((clientX - box.left) / box.width) * width,
      y: within((clientY - box.top) / box.height) * height,
    };
  }

  function onPointerDown(event: PointerEvent): void {
    const point = pointOf(event);
    const corners = frame ? cornersOf(frame) : [];
    const taken = corners.findIndex(({ x, y }) => Math.hypot(x - point.x, y - point.y) < REACH * longer);
    anchor.current = taken < 0 ? point : corners[(taken + 2) % 4];
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }

  function drop(made?: Frame): void {
    anchor.current = undefined;
    setDragged(undefined);
    // A click is no frame.
    if (made && Math.min(made.width, made.height) > REACH * longer) onChange(made);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!Object.hasOwn(ARROW_STEPS, event.key)) return;
    event.preventDefault();
    const [right, down] = ARROW_STEPS[event.key].map((steps) => steps * KEY_STEP * longer);
    const old = frame ?? all;
    const resized = { ...old, width: old.width + right, height: old.height + down };
    drop(event.shiftKey ? resized : { ...old, x: old.x + right, y: old.y + down });
  }

  return (
    <div
      class="sliding-shot"
      style={{ '--shape': width / height }}
      role="application"
      aria-label="The screenshot, with a frame round the puzzle"
      aria-description="Arrow keys move the frame, and with Shift they change its size."
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys
      tabIndex={0}
      onKeyDown={onKeyDown}
      onPointerDown={onPointerDown}
      onPointerMove={(event) => anchor.current && setDragged(frameBetween(anchor.current, pointOf(event)))}
      onPointerUp={(event) => drop(anchor.current && frameBetween(anchor.current, pointOf(event)))}
      onPointerCancel={() => drop()}
      onTouchMove={preventFling}
    >
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <image href={url} width={width} height={height} />
        {shown && (
          <>
            <path
              class="sliding-outside"
              d={[all, shown].map((box) => `M${box.x} ${box.y}h${box.width}v${box.height}h${-box.width}z`).join('')}
            />
            <path class="sliding-grid" d={gridLines(shown, size)} />
            {cornersOf(shown).map(({ x, y }, corner) => (
              <circle key={corner} cx={x} cy={y} r={longer / 60} />
            ))}
          </>
        )}
      </svg>
    </div>
  );
}
