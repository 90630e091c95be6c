import { createRandom } from '../../../core/random.ts';
import type { Size } from '../../../core/size.ts';
import { encloses } from '../../../drawing/geometry.ts';
import { lookOf } from '../../../tiles/diagram/labels.ts';
import { blob } from '../../../tiles/diagram/landscape/curves.ts';
import { type Cell, createLayout, type Layout, type TileSet } from '../../../tiles/index.ts';
import { middleOf } from '../../../tiles/rules/create-layout.ts';
import { LABEL } from '../../../tiles/rules/sides.ts';

export type Shape = 'rectangle' | 'island';

/** A coast takes more field edges than a box has for so many cells. */
const SPARE_FOR_A_COAST = 1.5;
const COAST_ROUGHNESS = 0.2;

/** Infinite if some tile is unlimited. */
export const tilesInABox = ({ tiles }: TileSet): number => tiles.reduce((sum, { count = Infinity }) => sum + count, 0);

export const boxesFor = (cells: number, set: TileSet): number =>
  Math.max(1, Math.ceil(cells / (tilesInABox(set) || cells)));

/** Whether a cell is on land: inside an uneven oval that reaches all four sides. */
function island({ width, height }: Size, seed: number): (x: number, y: number) => boolean {
  const coast = blob(createRandom(seed), { x: 0, y: 0 }, 1, 1, COAST_ROUGHNESS);
  const stretched = (axis: 'x' | 'y', side: number) => {
    const [least, most] = [Math.min, Math.max].map((pick) => pick(...coast.map((spot) => spot[axis])));
    return (cell: number) => least + ((most - least) * (cell + 0.8)) / (side + 0.6);
  };
  const [across, down] = [stretched('x', width), stretched('y', height)];
  return (x, y) => encloses(coast, { x: across(x), y: down(y) });
}

/** An empty map with the tiles and rules of another, and boxes enough. An island of countryside has fields all round. */
export function newMap({ set, rules }: Layout, size: Size, shape: Shape, seed: number): Layout {
  const isLand = shape === 'island' ? island(size, seed) : () => true;
  const middle = middleOf(size);
  const cells = Array.from({ length: size.height }, (_, y) =>
    Array.from(
      { length: size.width },
      (_, x): Cell => (isLand(x, y) || (x === middle[0] && y === middle[1]) ? '?' : null),
    ),
  );
  const hasFields = lookOf(set) === 'landscape' && set.tiles.some(({ edges }) => edges.includes(LABEL.field));
  const border = shape === 'island' && hasFields ? LABEL.field : null;
  const copies = boxesFor(cells.flat().filter(Boolean).length * (border ? SPARE_FOR_A_COAST : 1), set);
  const fresh = { copies, border, borders: undefined, openEdges: 0, start: rules.start && middle };
  const wrap = shape === 'island' ? undefined : rules.wrap;
  return createLayout({ set, cells, rules: { ...rules, ...fresh, wrap, paths: undefined } });
}
