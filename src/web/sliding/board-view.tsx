import { Component, type RefObject } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Size } from '../../core/size.ts';
import { PALETTE } from '../../drawing/palette.ts';
import { boardExtent, CELL, cellOrigin, drawFrame, drawTile, homeColour } from '../../sliding/diagram/svg.ts';
import type { Position } from '../../sliding/index.ts';
import { BLANK } from '../../sliding/rules/position.ts';

/** Columns and rows, the last of each excluded. */
export interface CellRange {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Enough for the frame's width, and for a tile that glides in from outside. */
const SPARE_CELLS = 2;

const NONE: CellRange = { left: 0, right: 0, top: 0, bottom: 0 };

function span(scrolled: number, shown: number, whole: number, cells: number): [number, number] {
  const first = Math.floor((scrolled / whole) * cells) - SPARE_CELLS;
  const last = Math.ceil(((scrolled + shown) / whole) * cells) + SPARE_CELLS;
  return [Math.max(0, first), Math.min(cells, last)];
}

/** The part of a board that is in sight in the element that scrolls it. Undefined while `isScrolling` is off. */
export function useVisibleCells(scroller: RefObject<HTMLElement | null>, size: Size, isScrolling: boolean) {
  const [visible, setVisible] = useState(NONE);
  useLayoutEffect(() => {
    const view = scroller.current;
    if (!view || !isScrolling) return undefined;
    const measure = () => {
      const [left, right] = span(view.scrollLeft, view.clientWidth, view.scrollWidth, size.width);
      const [top, bottom] = span(view.scrollTop, view.clientHeight, view.scrollHeight, size.height);
      setVisible({ left, right, top, bottom });
    };
    const resizes = new ResizeObserver(measure);
    resizes.observe(view);
    view.addEventListener('scroll', measure);
    return () => {
      resizes.disconnect();
      view.removeEventListener('scroll', measure);
    };
  }, [isScrolling, size.width, size.height]);
  return isScrolling ? visible : undefined;
}

const SHADES = 48;
const GAP = 6;
const SQUARE = `h${CELL - 2 * GAP}v${CELL - 2 * GAP}h-${CELL - 2 * GAP}z`;

export function outlinesByColour(position: Position, goal: Position): Map<string, string> {
  const tilesPerShade = Math.ceil(goal.tiles.length / SHADES);
  const outlines = new Map<string, string>();
  for (const [cell, tile] of position.tiles.entries()) {
    if (tile === BLANK) continue;
    const colour = goal.tiles[cell] === tile ? homeColour(tile - ((tile - 1) % tilesPerShade), goal) : PALETTE.maple;
    const { x, y } = cellOrigin(position, cell);
    outlines.set(colour, `${outlines.get(colour) ?? ''}M${x + GAP} ${y + GAP}${SQUARE}`);
  }
  return outlines;
}

/** Tiles too small to read, as plain squares in a few paths. Ten thousand whole tiles take seconds to paint. */
function Overview({ position, goal }: { position: Position; goal: Position }) {
  return useMemo(
    () => (
      <g>
        {[...outlinesByColour(position, goal)].map(([colour, outline]) => (
          <path key={colour} d={outline} fill={colour} />
        ))}
      </g>
    ),
    [position, goal],
  );
}

const LONGEST_READABLE_SIDE = 32;

/** Whether the tiles are too small to read when the whole board is in sight. */
export const isDense = ({ width, height }: Position): boolean => Math.max(width, height) > LONGEST_READABLE_SIDE;

interface TileProps {
  label: number;
  cell: number;
  goal: Position;
  highlighted: boolean;
}

class Tile extends Component<TileProps> {
  // A move changes a few tiles of up to a thousand.
  override shouldComponentUpdate({ cell, goal, highlighted }: TileProps): boolean {
    return cell !== this.props.cell || goal !== this.props.goal || highlighted !== this.props.highlighted;
  }

  render() {
    const { label, cell, goal, highlighted } = this.props;
    const { x, y } = cellOrigin(goal, cell);
    const { xml } = drawTile(label, { goal, cell, highlighted });
    return (
      <g
        class={highlighted ? 'sliding-tile sliding-highlighted' : 'sliding-tile'}
        data-tile={label}
        style={{ transform: `translate(${x}px, ${y}px)`, '--order': label / goal.tiles.length }}
        dangerouslySetInnerHTML={{ __html: xml }}
      />
    );
  }
}

interface BoardViewProps {
  position: Position;
  goal: Position;
  /** A tile's label. */
  highlight?: number | null;
  /** Of a zoomed board, the part to draw. */
  visible?: CellRange;
  /** Cells to ring, each with the class `sliding-` and its name. */
  marks?: Record<string, number | undefined>;
}

/** In the labels' order, since an element that changes place in the document does not glide. */
function tilesIn(
  { width, height, tiles }: Position,
  range: CellRange = { left: 0, right: width, top: 0, bottom: height },
) {
  const found = [];
  for (let row = range.top; row < Math.min(range.bottom, height); row++) {
    for (let column = range.left; column < Math.min(range.right, width); column++) {
      const cell = row * width + column;
      if (tiles[cell] !== BLANK) found.push({ label: tiles[cell], cell });
    }
  }
  return found.sort((one, other) => one.label - other.label);
}

/** The game's own drawing, with each tile kept as one element so that it slides from state to state. */
export function BoardView({ position, goal, highlight, visible, marks = {} }: BoardViewProps) {
  const { width, height } = position;
  const extent = boardExtent(position);
  const frame = useMemo(() => drawFrame({ width, height }).xml, [width, height]);
  return (
    <svg key={`${width}x${height}`} viewBox={`0 0 ${extent.width} ${extent.height}`} aria-hidden="true">
      <g dangerouslySetInnerHTML={{ __html: frame }} />
      {isDense(position) && !visible ? (
        <Overview position={position} goal={goal} />
      ) : (
        tilesIn(position, visible).map((tile) => (
          <Tile key={tile.label} {...tile} goal={goal} highlighted={tile.label === highlight} />
        ))
      )}
      {Object.entries(marks).map(
        ([name, cell]) =>
          cell !== undefined && (
            <rect
              key={name}
              class={`sliding-${name}`}
              {...cellOrigin(position, cell)}
              width={CELL}
              height={CELL}
              rx="14"
            />
          ),
      )}
    </svg>
  );
}

/** The cell under a pointer, for an element that a `BoardView` fills. */
export function cellAt(position: Position, event: MouseEvent): number | undefined {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  const scale = boardExtent(position).width / box.width;
  const first = cellOrigin(position, 0);
  const column = Math.floor(((event.clientX - box.left) * scale - first.x) / CELL);
  const row = Math.floor(((event.clientY - box.top) * scale - first.y) / CELL);
  const isInside = column >= 0 && column < position.width && row >= 0 && row < position.height;
  return isInside ? row * position.width + column : undefined;
}

export function aspectRatio(position: Position): number {
  const { width, height } = boardExtent(position);
  return width / height;
}
