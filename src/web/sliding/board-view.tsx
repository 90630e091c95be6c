import { Component, type RefObject } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Size } from '../../core/size.ts';
import { PALETTE } from '../../drawing/palette.ts';
import { createFaces } from '../../sliding/diagram/faces.ts';
import {
  boardExtent,
  CELL,
  cellOrigin,
  drawFrame,
  drawTile,
  homeColour,
  placed,
  type TileLook,
} from '../../sliding/diagram/svg.ts';
import type { Position } from '../../sliding/index.ts';
import {
  BLANK,
  blankCell,
  cellsByTile,
  isPermutation,
  isSamePosition,
  isSameSize,
  range,
} from '../../sliding/rules/position.ts';
import { afterSlides, isOneSlide } from '../../sliding/rules/slide.ts';
import type { TilePicture } from './work.ts';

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

interface TileProps extends TileLook {
  label: number;
}

class Tile extends Component<TileProps> {
  // A move changes a few tiles of up to a thousand.
  override shouldComponentUpdate(next: TileProps): boolean {
    return (['label', 'cell', 'goal', 'highlighted', 'faces'] as const).some((name) => next[name] !== this.props[name]);
  }

  render() {
    const { label, cell, goal, highlighted } = this.props;
    const { x, y } = cellOrigin(goal, cell);
    return (
      <g
        class={highlighted ? 'sliding-tile sliding-highlighted' : 'sliding-tile'}
        data-tile={label}
        style={{ transform: `translate(${x}px, ${y}px)`, '--order': cell / goal.tiles.length }}
        dangerouslySetInnerHTML={{ __html: drawTile(label, this.props).xml }}
      />
    );
  }
}

interface BoardViewProps {
  position: Position;
  goal: Position;
  picture?: TilePicture;
  /** A tile's cell. */
  highlight?: number;
  /** Whether to complete the picture with its missing piece. */
  isComplete?: boolean;
  /** Of a zoomed board, the part to draw. */
  visible?: CellRange;
  /** Cells to ring, each with the class `sliding-` and its name. */
  marks?: Record<string, number | number[] | undefined>;
}

/** A key for the tile in each cell. Equal tiles get different ones, which follow them through each slide. */
function useTileKeys(position: Position): readonly number[] {
  const last = useRef<{ position: Position; keys: readonly number[] } | undefined>(undefined);
  return useMemo(() => {
    if (isPermutation(position.tiles)) return position.tiles;
    const before = last.current;
    let keys = before?.keys ?? [];
    if (before && isOneSlide(before.position, position)) {
      keys = afterSlides({ ...position, tiles: keys }, [blankCell(position) - blankCell(before.position)]).tiles;
    } else if (!before || !isSameSize(before.position, position) || !isSamePosition(before.position, position)) {
      const { tiles } = position;
      const byTile = range(tiles.length).sort((one, other) => tiles[one] - tiles[other]);
      // The goal in the editor may have no blank, or tiles that sort before it.
      keys = Array.from(cellsByTile(byTile), (rank, cell) => (tiles[cell] === BLANK ? BLANK : rank + 1));
    }
    last.current = { position, keys };
    return keys;
  }, [position]);
}

/** In the keys' order, since an element that changes place in the document does not glide. */
function cellsIn({ width, height, tiles }: Position, keys: readonly number[], shown?: CellRange): number[] {
  const { left, right, top, bottom } = shown ?? { left: 0, right: width, top: 0, bottom: height };
  const found = [];
  for (let row = top; row < Math.min(bottom, height); row++) {
    for (let column = left; column < Math.min(right, width); column++) {
      if (tiles[row * width + column] !== BLANK) found.push(row * width + column);
    }
  }
  return found.sort((one, other) => keys[one] - keys[other]);
}

/** The game's own drawing, with each tile kept as one element so that it slides from state to state. */
export function BoardView({ position, goal, picture, highlight, isComplete, visible, marks = {} }: BoardViewProps) {
  const { width, height } = position;
  const extent = boardExtent(position);
  const frame = useMemo(() => drawFrame({ width, height }).xml, [width, height]);
  const keys = useTileKeys(position);
  const id = useId();
  const faces = useMemo(
    () => picture && createFaces(picture.image, position, goal, { ...picture, id }),
    [picture, goal],
  );
  const blank = blankCell(position);
  return (
    <svg key={`${width}x${height}`} viewBox={`0 0 ${extent.width} ${extent.height}`} aria-hidden="true">
      <g dangerouslySetInnerHTML={{ __html: frame }} />
      <g dangerouslySetInnerHTML={{ __html: faces?.definitions.xml ?? '' }} />
      {faces && isComplete && (
        <g
          class="sliding-missing"
          dangerouslySetInnerHTML={{ __html: placed(faces.draw(BLANK, blank), cellOrigin(goal, blank)).xml }}
        />
      )}
      {isDense(position) && !visible ? (
        <Overview position={position} goal={goal} />
      ) : (
        cellsIn(position, keys, visible).map((cell) => (
          <Tile
            key={keys[cell]}
            label={position.tiles[cell]}
            {...{ cell, goal, faces }}
            highlighted={cell === highlight}
          />
        ))
      )}
      {Object.entries(marks).flatMap(([name, cells = []]) =>
        [cells]
          .flat()
          .map((cell) => (
            <rect
              key={name + cell}
              class={`sliding-${name}`}
              {...cellOrigin(position, cell)}
              width={CELL}
              height={CELL}
              rx="14"
            />
          )),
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
