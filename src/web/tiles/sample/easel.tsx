// A sample on a canvas of its own, to look at or to paint on.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { PALETTE } from '../../../drawing/palette.ts';
import type { Point, Sample } from '../../../tiles/index.ts';
import { cellName } from '../../../tiles/rules/names.ts';
import { preventFling } from '../../common/fling.ts';
import { announce } from '../../common/notices.ts';
import { cellsBetween } from '../area.ts';
import type { Art } from '../art/art.ts';
import { STEPS } from '../view/keyboard.ts';

type Rows = Sample['rows'];

const CANVAS_PIXELS = 640;
const MOST_CELL_PIXELS = 64;
/** Lines between smaller cells would hide them. */
const LEAST_RULED_PIXELS = 12;

function drawRows(pen: CanvasRenderingContext2D, art: Art, rows: Rows, size: number, isRuled: boolean) {
  const requests = new Map([...new Set(rows.flat())].map((tile) => [tile, art.request({ tile, rotation: 0 }, size)]));
  const { width, height } = pen.canvas;
  pen.clearRect(0, 0, width, height);
  for (const [y, row] of rows.entries()) {
    for (const [x, request] of row.flatMap((word) => requests.get(word) ?? []).entries()) {
      art.draw(pen, request, x * size, y * size, size);
    }
  }
  pen.fillStyle = '#8884';
  for (let x = size; isRuled && x < width; x += size) pen.fillRect(x - 1, 0, 2, height);
  for (let y = size; isRuled && y < height; y += size) pen.fillRect(0, y - 1, width, 2);
  return [...requests.values()].filter((request) => !art.has(request));
}

/** Keeps a canvas drawn, and gives the attributes that it needs. With a `cursor` it also has lines between its cells. */
function useDrawing(art: Art, rows: Rows, cursor?: Point | null) {
  const ref = useRef<HTMLCanvasElement>(null);
  const [deliveries, setDeliveries] = useState(0);
  const [columns, lines] = [rows[0].length, rows.length];
  const size = Math.min(MOST_CELL_PIXELS, Math.ceil(CANVAS_PIXELS / Math.max(columns, lines)));
  useLayoutEffect(() => {
    const pen = ref.current?.getContext('2d');
    if (!pen) return;
    const wanted = drawRows(pen, art, rows, size, cursor !== undefined && size >= LEAST_RULED_PIXELS);
    if (wanted.length > 0) {
      void Promise.all(wanted.map((request) => art.fetch(request))).then(() => setDeliveries((count) => count + 1));
    }
    for (const [colour, width] of cursor ? [['#fffdf8', 7] as const, [PALETTE.ink, 3] as const] : []) {
      Object.assign(pen, { strokeStyle: colour, lineWidth: width });
      if (cursor) pen.strokeRect(cursor[0] * size, cursor[1] * size, size, size);
    }
  }, [art, rows, cursor, deliveries]);
  return { ref, width: columns * size, height: lines * size, style: { '--shape': columns / lines } };
}

export function SamplePicture({ art, rows }: { art: Art; rows: Rows }) {
  return <canvas class="sample-picture" {...useDrawing(art, rows)} />;
}

interface EaselProps {
  art: Art;
  rows: Rows;
  /** Names a word for a screen reader. */
  nameOf(word: string): string;
  onPaint(cells: readonly Point[]): void;
  onStrokeEnd(): void;
  /** A right click takes up the word that is there. */
  onPick(word: string): void;
}

export function Easel({ art, rows, nameOf, onPaint, onStrokeEnd, onPick }: EaselProps) {
  const [cursor, setCursor] = useState<Point | null>(null);
  /** Where the brush is, while it is down. */
  const brush = useRef<Point>(undefined);
  const [columns, lines] = [rows[0].length, rows.length];
  const nearest = (x: number, y: number): Point => [
    Math.max(0, Math.min(columns - 1, Math.floor(x))),
    Math.max(0, Math.min(lines - 1, Math.floor(y))),
  ];

  function cellAt({ clientX, clientY, currentTarget }: MouseEvent & { currentTarget: HTMLElement }): Point {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return nearest(((clientX - left) / width) * columns, ((clientY - top) / height) * lines);
  }

  function lift(): void {
    if (brush.current) onStrokeEnd();
    brush.current = undefined;
  }

  function obeyKey(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if ((!step && event.key !== 'Enter' && event.key !== ' ') || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const [right, down] = step ?? [0, 0];
    const cell = cursor ? nearest(cursor[0] + right, cursor[1] + down) : nearest(0, 0);
    setCursor(cell);
    if (step || !cursor) announce(`${cellName(cell)}: ${nameOf(rows[cell[1]][cell[0]])}.`);
    else {
      onPaint([cell]);
      onStrokeEnd();
    }
  }

  return (
    // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: this role leaves the arrow keys to the sample
    <canvas
      class="sample-picture sample-easel"
      role="application"
      tabIndex={0}
      aria-label={`Sample, ${columns} by ${lines}. The arrow keys move between its cells, and Enter paints one.`}
      {...useDrawing(art, rows, cursor)}
      onKeyDown={obeyKey}
      onBlur={() => setCursor(null)}
      onPointerDown={(event) => {
        if (event.button !== 0 || !event.isPrimary) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        brush.current = cellAt(event);
        setCursor(null);
        onPaint([brush.current]);
      }}
      onPointerMove={(event) => {
        const cells = brush.current && event.isPrimary ? cellsBetween(brush.current, cellAt(event)) : [];
        if (cells.length === 0) return;
        brush.current = cells.at(-1);
        onPaint(cells);
      }}
      onPointerUp={lift}
      onPointerCancel={lift}
      onTouchMove={preventFling}
      onContextMenu={(event) => {
        event.preventDefault();
        const [x, y] = cellAt(event);
        if (!brush.current) onPick(rows[y][x]);
      }}
    />
  );
}
