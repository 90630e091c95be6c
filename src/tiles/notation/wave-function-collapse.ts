// The tileset XML of WaveFunctionCollapse (github.com/mxgmn/WaveFunctionCollapse). A tile has a symmetry, which says
// how many ways it can lie. A neighbour says that one tile may be left of another, and stands for that pair turned
// and mirrored in every way too.
//
// A way to lie is a variant, numbered as there: 0 to 3 are quarter turns anticlockwise, and 4 to 7 those mirrored. Any
// side of a variant is the east side of some other, so the variants also serve as the names of the sides.
import { InputError } from '../../core/errors.ts';
import { quote } from '../../core/phrases.ts';
import type { Size } from '../../core/size.ts';
import type { Rotation } from '../rules/layout.ts';
import { distinctTurns, SIDE_NAMES } from '../rules/sides.ts';
import type { TileSet, TileType } from '../rules/tile-set.ts';
import { compact } from './json.ts';
import { NOTHING } from './neighbours.ts';
import { baseName, resolvePath, withoutExtension } from './paths.ts';
import { chooseSet, type Reading } from './reading.ts';
import { checkTileCount, mapEdges, numberIn } from './tile-fields.ts';
import { childOf, childrenOf, type Xml, type XmlElement } from './xml.ts';

/** By variant, what it becomes when it is turned once, and when it is mirrored. */
const SYMMETRIES = new Map([
  ['X', { turned: [0], mirrored: [0] }],
  ['I', { turned: [1, 0], mirrored: [0, 1] }],
  ['\\', { turned: [1, 0], mirrored: [1, 0] }],
  ['L', { turned: [1, 2, 3, 0], mirrored: [1, 0, 3, 2] }],
  ['T', { turned: [1, 2, 3, 0], mirrored: [0, 3, 2, 1] }],
  ['F', { turned: [1, 2, 3, 0, 7, 4, 5, 6], mirrored: [4, 5, 6, 7, 0, 1, 2, 3] }],
]);

/** By variant: one join, turned as that variant is. */
const STRAIGHT_JOINS = ['NS', 'EW'];
const BENT_JOINS = ['NE', 'NW', 'SW', 'ES', 'NE', 'ES', 'SW', 'NW'];

const WHOLE_SET = 'all';

class Variant {
  readonly tile: string;
  readonly number: number;
  turned: Variant = this;
  mirrored: Variant = this;
  /** The variants whose east sides may lie against this one's. */
  readonly partners = new Set<Variant>();

  constructor(tile: string, number: number) {
    this.tile = tile;
    this.number = number;
  }

  /** As the number after a name in the file moves it. */
  moved(action: number): Variant {
    if (action >= 4) return this.moved(action - 4).mirrored;
    return action === 0 ? this : this.turned.moved(action - 1);
  }

  /** The variant whose east side is this side. */
  side(side: number): Variant {
    return this.moved((side + 3) & 3);
  }
}

interface Tile {
  readonly weight: number;
  readonly variants: Variant[];
}

const subsetsOf = (root: XmlElement) => childrenOf(childOf(root, 'subsets'), 'subset');

export function wfcSetNames(root: XmlElement): string[] {
  const names = subsetsOf(root).map(({ attributes }) => attributes.name ?? '');
  return names.length > 0 ? [WHOLE_SET, ...names] : [];
}

function readTiles({ root, placeOf }: Xml): Map<string, Tile> {
  const tiles = new Map<string, Tile>();
  const elements = childrenOf(childOf(root, 'tiles'), 'tile');
  checkTileCount(elements.length);
  for (const element of elements) {
    const { name = '', symmetry: letter = 'X', weight: typed = '1' } = element.attributes;
    const refusal = (mistake: string) => new InputError(`Tile ${quote(name)} ${mistake}.`, placeOf(element));
    const symmetry = SYMMETRIES.get(letter);
    const weight = Number(numberIn(typed, false));
    if (!/^\S+$/.test(name)) throw refusal('needs a name of one word');
    if (tiles.has(name)) throw refusal('is in the set twice. Rename one');
    if (!symmetry) throw refusal(`has the symmetry ${quote(letter)}. Write X, I, \\, L, T or F`);
    if (!(weight >= 0 && weight < Infinity)) throw refusal(`has the weight ${quote(typed)}. Write a number from 0 up`);
    const variants = symmetry.turned.map((_, number) => new Variant(name, number));
    for (const variant of variants) {
      variant.turned = variants[symmetry.turned[variant.number]];
      variant.mirrored = variants[symmetry.mirrored[variant.number]];
    }
    tiles.set(name, { weight, variants });
  }
  return tiles;
}

function readPairs({ root, placeOf }: Xml, tiles: Map<string, Tile>, isChosen: (name: string) => boolean): void {
  for (const element of childrenOf(childOf(root, 'neighbors'), 'neighbor')) {
    const words = ['left', 'right'].map((side) => (element.attributes[side] ?? '').trim().split(/\s+/));
    if (!words.every(([name]) => isChosen(name))) continue;
    const [left, right] = words.map(([name, action = '0', ...more]) => {
      const tile = tiles.get(name);
      if (tile && /^[0-7]$/.test(action) && more.length === 0) return tile.variants[0].moved(Number(action));
      throw new InputError(
        `A neighbor has ${quote([name, ...(tile ? [action, ...more] : [])].join(' '))}. Give it a left and a right, each a tile of the set and perhaps a number from 0 to 7.`,
        placeOf(element),
      );
    });
    // The pair itself, and the pair upside down. Every other image of it has the same two sides as one of these.
    for (const [one, other] of [
      [left, right.moved(2)],
      [left.moved(6), right.moved(4)],
    ]) {
      one.partners.add(other);
      other.partners.add(one);
    }
  }
}

/** Sides with the same partners share a label: the name of a tile that has it all round, or else one such as `road.n`. */
function labelSides(tiles: Tile[]): Map<Variant, string> {
  const numbers = new Map(tiles.flatMap(({ variants }) => variants).map((variant, place) => [variant, place]));
  const keys = new Map(
    [...numbers.keys()].map((variant) => [
      variant,
      [...variant.partners]
        .map((other) => numbers.get(other))
        .sort()
        .join(),
    ]),
  );
  const names = new Map<string | undefined, string>();
  for (const { variants } of tiles.toSorted((first, second) => first.variants.length - second.variants.length)) {
    const key = keys.get(variants[0]);
    if (!names.has(key) && variants.every((variant) => keys.get(variant) === key)) names.set(key, variants[0].tile);
  }
  for (const { variants } of tiles) {
    for (const variant of variants.filter(({ number }) => number % 4 === 0)) {
      for (const [side, name] of SIDE_NAMES.entries()) {
        const key = keys.get(variant.side(side));
        if (!names.has(key)) names.set(key, `${variant.tile}${variant.number > 0 ? '.4' : ''}.${name[0]}`);
      }
    }
  }
  return new Map([...keys].map(([variant, key]) => [variant, names.get(key) as string]));
}

/** Pictures are in a folder with the file's name; in the older form, beside a file that is called `data.xml`. */
function pictureFile(file: string, name: string): string {
  const set = withoutExtension(baseName(file));
  return resolvePath(file, `${set === 'data' ? '' : `${set}/`}${name}.png`);
}

/** A tile is one type that turns, and its mirror image another. If each variant has its own picture, each is a type. */
function typesOf(
  { weight, variants }: Tile,
  labels: Map<Variant, string>,
  isUnique: boolean,
  file?: string,
): TileType[] {
  const shown = variants.filter(({ number }) => isUnique || number % 4 === 0);
  const turns = variants.length / shown.length;
  const nameOf = (number: number) =>
    (isUnique ? variants.length > 1 : number > 0) ? `${variants[0].tile}.${number}` : variants[0].tile;
  return shown.map((variant) => {
    const { tile, number } = variant;
    const mirrored = variant.mirrored.number;
    const turn = isUnique ? 0 : (((-mirrored & 3) * 90) as Rotation);
    const picture = file === undefined ? undefined : pictureFile(file, isUnique ? `${tile} ${number}` : tile);
    const type = compact({
      name: nameOf(number),
      weight: weight * turns,
      edges: mapEdges(['', '', '', ''], (_, side) => labels.get(variant.side(side)) as string),
      rotate: isUnique ? false : undefined,
      reflection: { tile: nameOf(isUnique ? mirrored : mirrored & 4), ...(turn > 0 && { turn }) },
      image: picture === undefined ? undefined : { file: picture, ...(!isUnique && number > 0 && { mirror: true }) },
    });
    // A crossing may have the same edges at each turn and yet look different, which a join tells the solver.
    const faces = Math.min(4, variants.length);
    const join = (faces === 2 ? STRAIGHT_JOINS : BENT_JOINS)[number];
    return distinctTurns({ ...type, rotate: true }) < faces ? { ...type, joins: [join] } : type;
  });
}

/** The file does not tell its pictures' size, so whoever has them does. A crop keeps pixel art crisp. */
export function withPictureSize(set: TileSet, { width, height }: Size): TileSet {
  const crop = { x: 0, y: 0, width, height };
  const tiles = set.tiles.map((tile) => (tile.image ? { ...tile, image: { ...tile.image, crop } } : tile));
  return { ...set, tileSize: width, tiles };
}

/** `name` is that of a subset. With none it reads every tile. */
export function readWfc(xml: Xml, name: string | undefined, context: Reading): TileSet {
  const names = wfcSetNames(xml.root);
  const subset =
    name === undefined || names.length === 0 ? undefined : subsetsOf(xml.root)[chooseSet(names, name, context) - 1];
  const members = subset && new Set(childrenOf(subset, 'tile').map(({ attributes }) => attributes.name));
  const isChosen = (tile: string) => members?.has(tile) ?? true;
  const all = readTiles(xml);
  readPairs(xml, all, isChosen);
  const tiles = [...all].flatMap(([tileName, tile]) => (isChosen(tileName) ? [tile] : []));
  const labels = labelSides(tiles);
  const pairs = new Map<string, [string, string]>();
  for (const [{ partners }, label] of labels) {
    for (const other of partners.size > 0 ? [...partners].map((partner) => labels.get(partner) as string) : [NOTHING]) {
      if (!pairs.has(`${other} ${label}`)) pairs.set(`${label} ${other}`, [label, other]);
    }
  }
  const isUnique = xml.root.attributes.unique?.toLowerCase() === 'true';
  return compact({
    name: subset?.attributes.name,
    pairs: [...pairs.values()],
    tiles: tiles.flatMap((tile) => typesOf(tile, labels, isUnique, context.file)),
  });
}
