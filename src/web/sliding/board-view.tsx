import { Component } from 'preact';
import { useMemo } from 'preact/hooks';
import { boardExtent, CELL, cellOrigin, drawFrame, drawTile } from '../../sliding/diagram.ts';
import { cellsByTile, type Position } from '../../sliding/position.ts';

interface TileProps {
  label: number;
  cell: number;
  goal: Position;
  highlighted: boolean;
}

class Tile extends Component<TileProps> {
  // A move changes a few tiles of up to ten thousand.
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
  /** Cells to ring, each with the class `sliding-` and its name. */
  marks?: Record<string, number | undefined>;
}

/** The game's own drawing, with each tile kept as one element so that it slides from state to state. */
export function BoardView({ position, goal, highlight, marks = {} }: BoardViewProps) {
  const { width, height, tiles } = position;
  const extent = boardExtent(position);
  const frame = useMemo(() => drawFrame({ width, height }).xml, [width, height]);
  return (
    <svg key={`${width}x${height}`} viewBox={`0 0 ${extent.width} ${extent.height}`} aria-hidden="true">
      <g dangerouslySetInnerHTML={{ __html: frame }} />
      {[...cellsByTile(tiles)].map(
        (cell, label) =>
          label > 0 && <Tile key={label} label={label} cell={cell} goal={goal} highlighted={label === highlight} />,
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
