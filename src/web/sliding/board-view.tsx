import { Component } from 'preact';
import { useMemo } from 'preact/hooks';
import { boardExtent, CELL, cellOrigin, drawFrame, drawTile } from '../../sliding/diagram/svg.ts';
import type { Position } from '../../sliding/index.ts';
import { BLANK } from '../../sliding/rules/position.ts';
import { Overview } from './overview.tsx';
import type { CellRange } from './use-visible-cells.ts';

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
    const { xml } = drawTile(label, { goal, home: goal.tiles[cell] === label, highlighted });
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
