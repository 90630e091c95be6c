// Where the cells of an isometric map lie in its picture, as Tiled has them. A cell is a diamond: columns run down to
// the right and rows down to the left. A tile's picture stands on the bottom left corner of the box around its diamond,
// and may reach beyond it. Lengths are in widths of a cell.
import { checkPictureSize, MAX_PICTURE_SIDE, smallerTiles } from '../../core/limits.ts';
import type { Size } from '../../core/size.ts';
import { type Box, boxAround, type Spot } from '../../drawing/geometry.ts';
import { element } from '../../drawing/svg.ts';
import { isPlaced, type Layout, type Placement, type Point } from '../rules/layout.ts';
import type { TilesetFile } from '../rules/tile-set.ts';
import { Canvas, TILE } from './canvas.ts';
import type { DrawOptions } from './options.ts';
import { type Layer, type Scene, shownRotation } from './painter.ts';
import { cropOf } from './picture.ts';

/** A layer, stretched over a box. */
export interface Stamp extends Box {
  readonly layer: Layer;
}

const diamonds = new WeakMap<Layer, Layer>();

/** A drawing of a square cell, turned to stand on its corner. */
export function onDiamond(layer: Layer): Layer {
  function draw(): Canvas {
    const { markup, sprites } = layer.draw();
    const transform = `translate(${TILE / 2} 0) scale(${Math.SQRT1_2} ${Math.SQRT1_2}) rotate(45)`;
    const canvas = new Canvas().add(element('g', { transform }, markup));
    for (const sprite of sprites.values()) canvas.refer(sprite);
    return canvas;
  }
  const diamond = diamonds.get(layer) ?? { key: `diamond ${layer.key}`, draw };
  diamonds.set(layer, diamond);
  return diamond;
}

export class IsometricView implements Size {
  /** Of the whole picture. */
  readonly width: number;
  readonly height: number;
  readonly cellHeight: number;
  readonly #layout: Layout;
  /** In the pixels of the tiles' own pictures. */
  readonly #cellWidth: number;
  /** By a tile's name, where its picture lies from the box of its cell: as it stands, and after a quarter turn. */
  readonly #pictures = new Map<string, Box[]>();
  /** The box of a cell with the most that any picture reaches beyond it. */
  readonly #reach: Box;

  /** Nothing, unless the tiles are isometric and have their pictures. Without those they are drawn from above. */
  static of(layout: Layout, images: DrawOptions['images']): IsometricView | undefined {
    const [grid] = layout.set.tilesets ?? [];
    return grid?.isometric && images?.size ? new IsometricView(layout, grid, images) : undefined;
  }

  private constructor(
    layout: Layout,
    { cellWidth, cellHeight }: TilesetFile,
    images: NonNullable<DrawOptions['images']>,
  ) {
    this.#layout = layout;
    this.#cellWidth = cellWidth;
    this.cellHeight = cellHeight / cellWidth;
    const offsets = new Map(layout.set.tilesets?.map(({ file, offset }) => [file, offset]));
    const boxes = [{ x: 0, y: 0, width: 1, height: this.cellHeight }];
    for (const { name, image, origin, rotate } of layout.set.tiles) {
      const picture = images.get(name);
      // A tile that does not show may have no picture loaded, but counts too, so that every map has the same margins.
      const crop = picture ? cropOf(picture) : image?.crop;
      if (!crop) continue;
      const [right, down] = offsets.get(origin?.tileset ?? '') ?? [0, 0];
      const forms = [0, 90].map((rotation) => {
        const [width, height] =
          (rotation + ((picture ?? image)?.turn ?? 0)) % 180 ? [crop.height, crop.width] : [crop.width, crop.height];
        return scaled({ x: right, y: cellHeight + down - height, width, height }, 1 / cellWidth);
      });
      if (picture) this.#pictures.set(name, forms);
      boxes.push(...forms.slice(0, rotate === false ? 1 : 2));
    }
    this.#reach = boxes.reduce(boxAround);
    const steps = (layout.width + layout.height) / 2 - 1;
    this.width = steps + this.#reach.width;
    this.height = steps * this.cellHeight + this.#reach.height;
  }

  /** Where a place on the map is, such as the top corner of a cell. */
  toPicture({ x, y }: Spot): Spot {
    return { x: (x - y + this.#layout.height) / 2 - this.#reach.x, y: ((x + y) * this.cellHeight) / 2 - this.#reach.y };
  }

  toMap(spot: Spot): Spot {
    const top = this.toPicture({ x: 0, y: 0 });
    const [across, down] = [spot.x - top.x, (spot.y - top.y) / this.cellHeight];
    return { x: down + across, y: down - across };
  }

  /** The box around a cell's diamond, or that of the picture of a tile in it. */
  boxOf([x, y]: Point, tile?: Placement): Box {
    const top = this.toPicture({ x, y });
    const own = tile && this.#pictures.get(tile.tile)?.[(shownRotation(tile) / 90) % 2];
    const box = own ?? { x: 0, y: 0, width: 1, height: this.cellHeight };
    return { x: top.x - 0.5 + box.x, y: top.y + box.y, width: box.width, height: box.height };
  }

  /** The cells that may show in a part of the picture, from the back to the front. */
  *cellsIn({ x, y, width, height }: Box): Generator<Point> {
    const { width: columns, height: rows } = this.#layout;
    const [firstLine, lastLine] = [y - this.#reach.height, y + height].map((down) => (2 * down) / this.cellHeight);
    // A cell's column less its row.
    const [least, most] = [x - this.#reach.width, x + width].map((across) => 2 * across + 1 - rows);
    for (let line = Math.max(0, Math.ceil(firstLine)); line <= Math.min(lastLine, columns + rows - 2); line++) {
      const last = Math.min(columns - 1, line, (line + most) / 2);
      for (let column = Math.max(0, line - rows + 1, Math.ceil((line + least) / 2)); column <= last; column++) {
        yield [column, line - column];
      }
    }
  }

  /** The picture's size in pixels, if a cell is `size` wide. It refuses one that is too large. */
  sizeAt(size: number): Size {
    const [width, height] = [this.width, this.height].map((side) => Math.max(1, Math.round(side * size)));
    checkPictureSize(width, height, smallerTiles(Math.floor(MAX_PICTURE_SIDE / Math.max(this.width, this.height))));
    return { width, height };
  }

  /** A box on whole pixels. Scaling softens the edges of diamonds, so they then overlap a little and leave no seams. */
  inPixels(box: Box, size: number): Box {
    const { x, y, width, height } = scaled(box, size);
    const bleed = size % this.#cellWidth === 0 ? 0 : 1;
    const [across, down] = [width, height].map((side) => Math.round(side) + 2 * bleed);
    return { x: Math.round(x) - bleed, y: Math.round(y) - bleed, width: across, height: down };
  }

  /** What to draw in a part of the picture, in order: the tiles, and then the marks, which no tall tile hides. */
  *stamps(scene: Scene, part: Box = { x: 0, y: 0, width: this.width, height: this.height }): Generator<Stamp> {
    const marks: Stamp[] = [];
    for (const point of this.cellsIn(part)) {
      const cell = this.#layout.cells[point[1]][point[0]];
      for (const [depth, layer] of scene(...point).entries()) {
        if (layer.source && isPlaced(cell)) yield { layer, ...this.boxOf(point, cell) };
        else if (depth === 0) yield { layer: onDiamond(layer), ...this.boxOf(point) };
        else marks.push({ layer: onDiamond(layer), ...this.boxOf(point) });
      }
    }
    yield* marks;
  }
}

export const scaled = ({ x, y, width, height }: Box, factor: number): Box => ({
  x: x * factor,
  y: y * factor,
  width: width * factor,
  height: height * factor,
});
