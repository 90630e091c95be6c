import { warnOfMissingLetters } from '../../drawing/lettering.ts';
import { isPlaced, type Layout, type Rotation } from '../rules/layout.ts';
import { chooseTileSize, type DrawOptions } from './options.ts';
import { type Layer, Painter, type Scene, shownRotation } from './painter.ts';

/**
 * A tileset picture for a map editor. Buildings stay upright and scenery runs across edges, so every rotation and
 * every look of a tile is an entry of its own. The set's loose tiles come first, to paint with.
 */
export interface Atlas {
  readonly tileSize: number;
  readonly columns: number;
  /** In pixels. There is no margin and no spacing. */
  readonly width: number;
  readonly height: number;
  /** What each entry shows. */
  readonly tiles: readonly { readonly tile: string; readonly rotation: Rotation }[];
  /** The entry for each cell, `ids[y][x]`, or null where there is no tile. */
  readonly ids: readonly (readonly (number | null)[])[];
  /** The atlas's own picture. */
  readonly scene: Scene;
}

const ROTATIONS: readonly Rotation[] = [0, 90, 180, 270];

export function planAtlas(layout: Layout, options: DrawOptions = {}): Atlas {
  const painter = new Painter(layout.set, options.images);
  warnOfMissingLetters(painter.writingOn(layout.set.tiles.map(({ name }) => name)), options.onWarning);
  const entries: { tile: string; rotation: Rotation; layers: Layer[] }[] = [];
  const idsByLook = new Map<string, number>();
  const idOf = (tile: string, rotation: Rotation, layers: Layer[]) => {
    const look = JSON.stringify(layers.map(({ key }) => key));
    const id = idsByLook.get(look) ?? entries.push({ tile, rotation, layers }) - 1;
    idsByLook.set(look, id);
    return id;
  };
  for (const { name, rotate } of layout.set.tiles) {
    for (const rotation of rotate === false ? ROTATIONS.slice(0, 1) : ROTATIONS)
      idOf(name, rotation, [painter.tile(name, rotation)]);
  }
  const scene = painter.scene(layout);
  const ids = layout.cells.map((row, y) =>
    row.map((cell, x) => (isPlaced(cell) ? idOf(cell.tile, shownRotation(cell), scene(x, y)) : null)),
  );

  const columns = ROTATIONS.length * Math.ceil(Math.sqrt(entries.length) / ROTATIONS.length);
  const rows = Math.ceil(entries.length / columns);
  const tileSize = chooseTileSize({ width: columns, height: rows, set: layout.set }, options.tileSize);
  return {
    tileSize,
    columns,
    width: columns * tileSize,
    height: rows * tileSize,
    tiles: entries.map(({ tile, rotation }) => ({ tile, rotation })),
    ids,
    scene: (x, y) => entries[y * columns + x]?.layers ?? [],
  };
}
