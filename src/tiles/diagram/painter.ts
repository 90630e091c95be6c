// A cell is drawn as a short stack of layers. A large map has few distinct ones, so each is drawn only once.

import { InputError } from '../../core/errors.ts';
import { quote } from '../../core/phrases.ts';
import { createRandom } from '../../core/random.ts';
import { warnOfMissingLetters } from '../../drawing/lettering.ts';
import { isPlaced, type Layout, type Placement, type Rotation } from '../rules/layout.ts';
import { edgeAt, LABEL, linkedSides, SIDES } from '../rules/sides.ts';
import type { TileSet, TileType } from '../rules/tile-set.ts';
import { Canvas, hashOf } from './canvas.ts';
import { isCountryside, type LabelStyle, type Look, lookOf, styleLabels } from './labels.ts';
import { type Features, type Plan, planTile } from './landscape/plan.ts';
import { drawCorners, drawLandscape } from './landscape/tile.ts';
import { phaseAt } from './landscape/weave.ts';
import { drawAnyRotation, drawFault, drawOutline, drawVacancy, faultMarks } from './marks.ts';
import type { DrawOptions } from './options.ts';
import { drawPattern, drawWord } from './pattern.ts';
import type { Picture } from './picture.ts';
import { createPictureDrawer } from './picture.ts';
import { drawTerrain } from './terrain.ts';

export interface Layer {
  /** Unique among one painter's layers. */
  readonly key: string;
  draw(): Canvas;
  /** Set if it is a user's picture, whose pixels can be copied instead. */
  readonly source?: { readonly picture: Picture; readonly rotation: Rotation };
}

/** The layers of the cell at (x, y), from the bottom. A hole has none. */
export type Scene = (x: number, y: number) => Layer[];

const seedOf = (features: Features, phase?: number) => hashOf(JSON.stringify([features, phase]));

export const shownRotation = ({ rotation }: Placement): Rotation => (rotation === '?' ? 0 : rotation);

export class Painter {
  readonly #set: TileSet;
  readonly #tiles: Map<string, TileType>;
  readonly #images: DrawOptions['images'];
  readonly #layers = new Map<string, Layer>();
  readonly #wallEnds = new Map<Placement['tile'], number[]>();
  readonly #drawPicture = createPictureDrawer();
  readonly #look: Look;
  readonly #styles: Map<string, LabelStyle>;

  constructor(set: TileSet, images?: DrawOptions['images']) {
    this.#set = set;
    this.#tiles = new Map(set.tiles.map((tile) => [tile.name, tile]));
    this.#images = images;
    this.#look = lookOf(set);
    this.#styles = styleLabels(set, this.#look);
  }

  /** A tile by itself, or with the `phase` of the cell that it lies in. */
  tile(name: string, rotation: Rotation, phase?: number): Layer {
    const tile = this.#typeOf(name);
    const picture = this.#images?.get(name);
    const key = `${name}@${rotation}`;
    if (tile.blank) return this.#layer(key, () => new Canvas());
    if (picture) return this.#layer(key, () => this.#drawPicture(picture, rotation), { picture, rotation });
    if (!this.#hasLandscape(tile)) {
      const draw = this.#look === 'words' ? drawWord : this.#look === 'terrain' ? drawTerrain : drawPattern;
      const edges = SIDES.map((side) => edgeAt(tile, rotation, side));
      return this.#layer(key, () => draw(name, edges, this.#styles));
    }
    return this.#layer(`${key}~${phase}`, () => {
      const features = this.#featuresOf(tile, rotation);
      return drawLandscape(features, seedOf(features, phase), phase);
    });
  }

  /** The names and labels that are written on these tiles. Only the plain arts have any. */
  writingOn(names: Iterable<string>): string[] {
    const tiles = [...names].map((name) => this.#typeOf(name));
    const lettered = tiles.filter((tile) => !tile.blank && !this.#images?.has(tile.name) && !this.#hasLandscape(tile));
    return lettered.flatMap(({ name, edges }) =>
      this.#look === 'pattern' || this.#look === 'landscape' ? [name, ...edges] : name,
    );
  }

  /** Where the walls, roads and rivers of that tile run in the landscape. For a user's picture it is a guess. */
  plan(name: string, rotation: Rotation, phase?: number): Plan {
    const features = this.#featuresOf(this.#typeOf(name), rotation);
    return planTile(features, createRandom(seedOf(features, phase)));
  }

  scene({ cells, width }: Pick<Layout, 'cells' | 'width'>, faults?: DrawOptions['faults'], grid = false): Scene {
    const marks = faultMarks(faults, width);
    const towers = this.#towers(cells, width);
    return (x, y) => {
      const cell = cells[y][x];
      const layers: Layer[] = [];
      if (cell === '?') layers.push(this.#layer('vacant', drawVacancy));
      if (isPlaced(cell)) {
        layers.push(this.tile(cell.tile, shownRotation(cell), phaseAt(x, y)));
        const corners = SIDES.reduce<number>(
          (bits, side) => bits | (towers[cornerIndex(x, y, side, width)] << side),
          0,
        );
        if (corners) layers.push(this.#layer(`corners${corners}`, () => drawCorners(corners)));
        if (grid) layers.push(this.#layer('outline', drawOutline));
        if (cell.rotation === '?') layers.push(this.#layer('turning', drawAnyRotation));
      }
      const mark = marks.get(y * width + x);
      if (mark) layers.push(this.#layer(`fault${mark}`, () => drawFault(mark)));
      return layers;
    };
  }

  /** 1 at each corner of the grid where a wall ends. The tower there hides how the walls meet. */
  #towers(cells: Layout['cells'], width: number): Uint8Array {
    const towers = new Uint8Array((width + 1) * (cells.length + 1));
    for (const [y, row] of cells.entries()) {
      for (const [x, cell] of row.entries()) {
        if (!isPlaced(cell)) continue;
        const turns = shownRotation(cell) / 90;
        for (const side of this.#wallEndsOf(cell.tile)) towers[cornerIndex(x, y, (side + turns) & 3, width)] = 1;
      }
    }
    return towers;
  }

  /** The sides of an unrotated tile before which a wall ends. */
  #wallEndsOf(name: string): number[] {
    let ends = this.#wallEnds.get(name);
    if (ends) return ends;
    const tile = this.#typeOf(name);
    const cities = this.#hasLandscape(tile)
      ? linkedSides(tile).filter(([side]) => tile.edges[side] === LABEL.city)
      : [];
    ends = SIDES.filter((side) => cities.some((city) => city.includes(side) !== city.includes((side + 3) & 3)));
    this.#wallEnds.set(name, ends);
    return ends;
  }

  #hasLandscape(tile: TileType): boolean {
    return this.#look === 'landscape' && isCountryside(tile) && !this.#images?.has(tile.name);
  }

  #featuresOf(tile: TileType, rotation: Rotation): Features {
    const { tags = [] } = tile;
    const isSpring = tile.name === this.#set.start && tile.edges.includes(LABEL.river) && !tags.includes('lake');
    return {
      edges: SIDES.map((side) => edgeAt(tile, rotation, side)),
      groups: linkedSides(tile).map((sides) => sides.map((side) => (side + rotation / 90) & 3)),
      tags: isSpring ? [...tags, 'spring'] : tags,
    };
  }

  #typeOf(name: string): TileType {
    const tile = this.#tiles.get(name);
    if (!tile) throw new InputError(`The set has no tile named ${quote(name)}. Use one of its names.`);
    return tile;
  }

  #layer(key: string, draw: () => Canvas, source?: Layer['source']): Layer {
    const layer = this.#layers.get(key) ?? { key, draw, source };
    this.#layers.set(key, layer);
    return layer;
  }
}

/** A layout as these options ask for it. */
export function sceneOf(layout: Layout, { faults, grid, images, onWarning }: DrawOptions): Scene {
  const painter = new Painter(layout.set, images);
  const names = new Set(layout.cells.flatMap((row) => row.filter(isPlaced).map(({ tile }) => tile)));
  warnOfMissingLetters(painter.writingOn(names), onWarning);
  return painter.scene(layout, faults, grid);
}

/** The corner of the grid before a cell's side, going clockwise. */
const cornerIndex = (x: number, y: number, side: number, width: number): number =>
  (y + (side >> 1)) * (width + 1) + x + Number(side === 1 || side === 2);
