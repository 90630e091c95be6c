// JCloisterZone's tile definitions. A <pack> of 2016 has counts on its tiles. Today's <defs> has <tile-set> blocks
// that count tiles by id, among them tiles that another file defines.

import { InputError } from '../../core/errors.ts';
import { quote, someOf } from '../../core/phrases.ts';
import { LABEL, linkedSides, opposite, SIDE_LETTERS, SIDES } from '../rules/sides.ts';
import type { Edges, TileSet, TileType } from '../rules/tile-set.ts';
import { baseSet } from '../rules/tile-set.ts';
import { compact } from './json.ts';
import { withinPool } from './merge.ts';
import { chooseSet, type Reading } from './reading.ts';
import { checkNamesDiffer, checkTileCount, distinctTags } from './tile-fields.ts';
import { childOf, childrenOf, textOf, type Xml, type XmlElement } from './xml.ts';

const LABELS = new Map<string, string>([
  ['city', LABEL.city],
  ['road', LABEL.road],
  ['river', LABEL.river],
]);

/** Where farmers and wagons may go, which has no bearing on a layout. */
const PLAY_ONLY = ['farm', 'field', 'wagon-move', 'position'];
const PLAY_ONLY_ATTRIBUTES = ['id', 'count', 'group', 'max', 'city', 'castle-base', 'wagon-move', 'x', 'y'];

const TAG_NAMES = new Map([
  ['cloister', 'monastery'],
  ['pennant', 'arms'],
  ['pennants', 'arms'],
  ['pig', 'pig-herd'],
]);

/** The tags that the art or the rules know. */
const MODELLED_TAGS = [
  'monastery',
  'arms',
  'river',
  'spring',
  'lake',
  'bridge',
  'inn',
  'cathedral',
  'garden',
  'volcano',
];

const MOST_ARMS = 9;

function attributeTags(element: XmlElement): string[] {
  return Object.entries(element.attributes)
    .filter(([name, value]) => !PLAY_ONLY_ATTRIBUTES.includes(name) && !/^(no|false|0|)$/i.test(value.trim()))
    .flatMap(([name, value]) => {
      if (TAG_NAMES.get(name) === 'arms')
        return Array(Math.min(Number.parseInt(value.match(/\d+/)?.[0] ?? '1', 10), MOST_ARMS)).fill(name);
      // A road that names both its sides only passes under something, and stays one road.
      if (name === 'tunnel' && sidesOf(element).length > 1) return [];
      return name === 'resource' ? value.trim() : name;
    });
}

const sidesOf = (feature: XmlElement) =>
  SIDES.filter((side) => textOf(feature).toUpperCase().includes(SIDE_LETTERS[side]));

function featureTags(element: XmlElement): string[] {
  const tags = childrenOf(element).flatMap((child) => {
    if (LABELS.has(child.name) || PLAY_ONLY.includes(child.name)) return attributeTags(child);
    // The attributes of other features are details, such as the direction of a flier.
    return TAG_NAMES.get(child.name) === 'monastery' || child.name === 'monastery'
      ? [child.name, ...attributeTags(child)]
      : [child.name];
  });
  return [...tags, ...attributeTags(element)].map((tag) => TAG_NAMES.get(tag) ?? tag);
}

function riverTags(element: XmlElement, edges: Edges, joins: number[][]): string[] {
  const river = joins.find(([side]) => edges[side] === LABEL.river);
  if (!river) return [];
  const group = element.attributes.group ?? '';
  if (river.length === 1) {
    if (/spring|start/.test(group) || childOf(element, 'position')) return ['river', 'spring'];
    return edges.includes(LABEL.city) && !group.includes('lake') ? ['river'] : ['river', 'lake'];
  }
  const isStraight = river.length === 2 && river[1] === opposite(river[0]);
  const isSpanned = joins.some((sides) => sides !== river && (sides.length > 1 || edges[sides[0]] === LABEL.road));
  return isStraight && isSpanned ? ['river', 'bridge'] : ['river'];
}

function readFeatures(element: XmlElement, subject: string, xml: Xml): { edges: Edges; joins: number[][] } {
  const edges: [string, string, string, string] = [LABEL.field, LABEL.field, LABEL.field, LABEL.field];
  const joins: number[][] = [];
  for (const feature of childrenOf(element)) {
    const label = LABELS.get(feature.name);
    if (!label) continue;
    const sides = (textOf(feature).match(/[^\s,]+/g) ?? []).map((word) => {
      const side = word.length === 1 ? SIDE_LETTERS.indexOf(word.toUpperCase()) : -1;
      if (side < 0 || edges[side] !== LABEL.field) {
        const mistake = side < 0 ? 'is not a side. Write N, E, S or W' : 'is taken already. Name each side once';
        throw new InputError(`${subject}: ${quote(word)} in <${feature.name}> ${mistake}.`, xml.placeOf(feature));
      }
      edges[side] = label;
      return side;
    });
    if (sides.length > 0) joins.push(sides.sort());
  }
  return { edges, joins: joins.sort(([first], [second]) => first - second) };
}

/** A tag belongs to a tile's largest city or road, or the first of those. Says whether this tile needs more than that. */
function hasOddBonus(element: XmlElement): boolean {
  const hasBonus = (feature: XmlElement) =>
    attributeTags(feature).some((tag) => /^(pennants?|inn|cathedral)$/.test(tag));
  return ['city', 'road'].some((kind) => {
    const [, ...others] = childrenOf(element, kind).sort(
      (one, other) => sidesOf(other).length - sidesOf(one).length || sidesOf(one)[0] - sidesOf(other)[0],
    );
    return others.some(hasBonus);
  });
}

/** One <tile>. Each <city>, <road> and <river> lists the sides that it links; other sides are field. */
function readJczTile(element: XmlElement, xml: Xml): TileType {
  const name = element.attributes.id?.trim();
  if (!name) throw new InputError('A <tile> has no id. Give it one.', xml.placeOf(element));
  const { edges, joins } = readFeatures(element, `Tile ${quote(name)}`, xml);
  const usual = linkedSides({ name, edges }).filter(([side]) => edges[side] !== LABEL.field);
  const letters = (groups: number[][]) => groups.map((sides) => sides.map((side) => SIDE_LETTERS[side]).join(''));
  const tags = distinctTags([...featureTags(element), ...riverTags(element, edges, joins)]);
  return compact({
    name,
    edges,
    tags: tags.length > 0 ? tags : undefined,
    joins: letters(joins).join() === letters(usual).join() ? undefined : letters(joins),
  });
}

const BASE_PREFIX = 'BA/';

const REMARKS = new Map([
  ['multi-edge', 'an edge that two cities share is read as belonging to one'],
  ['ferry', 'the roads of a ferry tile are read as not linked'],
  ['tunnel', 'the roads of tunnels are read as ending there'],
  ['quarter', 'the City of Carcassonne is read as loose tiles, with fields on their inner edges'],
]);

/** Elements that stand in the root or in one wrapper, as the files differ. */
const elementsOf = (root: XmlElement, wrapper: string, name: string) =>
  [root, ...childrenOf(root, wrapper)].flatMap((parent) => childrenOf(parent, name));

const setsOf = (root: XmlElement) => elementsOf(root, 'sets', 'tile-set');

export const jczSetNames = (root: XmlElement): string[] => setsOf(root).map(({ attributes }) => attributes.id ?? '');

function countOf(element: XmlElement, name: string, xml: Xml, attribute = 'count'): number {
  const count = element.attributes[attribute] ?? '1';
  if (/^\s*\d{1,9}\s*$/.test(count)) return Number(count);
  throw new InputError(
    `Tile ${quote(name)} has the ${attribute} ${quote(count)}. Write a whole number.`,
    xml.placeOf(element),
  );
}

function readDefinitions(elements: XmlElement[], xml: Xml): TileType[] {
  if (elements.length > 0) checkTileCount(elements.length);
  const tiles = elements.map((element) => readJczTile(element, xml));
  checkNamesDiffer(tiles, (index) => xml.placeOf(elements[index]));
  return tiles;
}

function warnOfRules(parent: XmlElement, known: string[], xml: Xml, context: Reading): void {
  const others = childrenOf(parent).filter(({ name }) => !known.includes(name));
  const removals = others.filter(({ name }) => ['remove', 'discard', 'distile'].includes(name));
  if (removals.length > 0) {
    const names = someOf(removals.map(({ attributes }) => attributes.tile ?? '?'));
    context.warn(`In a game this set takes ${names} out of other sets. Here they stay in.`, xml.placeOf(removals[0]));
  }
  const strangers = others.filter((element) => !removals.includes(element));
  if (strangers.length > 0) {
    const names = someOf([...new Set(strangers.map(({ name }) => `<${name}>`))]);
    context.warn(`Ignored: ${names}.`, xml.placeOf(strangers[0]));
  }
}

function readPack(elements: XmlElement[], xml: Xml, context: Reading): TileSet {
  const definitions = readDefinitions(elements, xml);
  // The abbey is such a tile: each player has one, and it fits any hole.
  const isPerPlayer = (index: number) => elements[index].attributes.count === '?';
  const leftOut = definitions.filter((_, index) => isPerPlayer(index)).map(({ name }) => quote(name));
  if (leftOut.length > 0) context.warn(`Left out ${someOf(leftOut)}: its count depends on the number of players.`);

  const placed = definitions.flatMap(({ name }, index) => {
    const position = childOf(elements[index], 'position')?.attributes;
    return position && !isPerPlayer(index) ? { name, isMiddle: !Number(position.x) && !Number(position.y) } : [];
  });
  if (placed.length > 1) {
    context.warn(`The tiles ${someOf(placed.map(({ name }) => name))} form one block in a game. Here they are loose.`);
  }
  return compact({
    start: (placed.find(({ isMiddle }) => isMiddle) ?? placed[0])?.name,
    tiles: definitions.flatMap((tile, index) =>
      isPerPlayer(index) ? [] : { ...tile, count: countOf(elements[index], tile.name, xml) },
    ),
  });
}

function readTileSet(block: XmlElement, elements: XmlElement[], xml: Xml, context: Reading): TileSet {
  const definitions = readDefinitions(elements, xml);
  const inBase = baseSet.tiles.map((tile) => ({ ...tile, name: BASE_PREFIX + tile.name }));
  const defined = new Map([...inBase, ...definitions].map((tile) => [tile.name, tile]));
  const tiles = new Map<string, TileType>();
  const missing: string[] = [];
  for (const reference of childrenOf(block, 'ref')) {
    const name = reference.attributes.tile?.trim() ?? '';
    const tile = defined.get(name);
    if (tile) tiles.set(name, { ...tile, count: (tiles.get(name)?.count ?? 0) + countOf(reference, name, xml) });
    else missing.push(quote(name));
  }
  if (missing.length > 0) {
    context.warn(`Left out ${someOf(missing)}: this file counts them but does not define them.`, xml.placeOf(block));
  }
  warnOfRules(block, ['ref', 'remove'], xml, context);
  const limits = definitions.flatMap(({ name }, index) =>
    tiles.has(name) && 'max' in elements[index].attributes ? [[name, countOf(elements[index], name, xml, 'max')]] : [],
  );
  const remove = childrenOf(block, 'remove').flatMap(({ attributes }) => attributes.tile?.trim() || []);
  const pool = compact({
    max: limits.length > 0 ? Object.fromEntries(limits) : undefined,
    remove: remove.length > 0 ? remove : undefined,
  });
  return compact({ name: block.attributes.id, pool, tiles: withinPool([...tiles.values()], pool) });
}

function warnOfTags({ tiles }: TileSet, context: Reading): void {
  const tags = [...new Set(tiles.flatMap((tile) => tile.tags ?? []))].filter((tag) => !MODELLED_TAGS.includes(tag));
  if (tags.length === 0) return;
  const remarks = tags.flatMap((tag) => REMARKS.get(tag) ?? []).map((remark) => `; ${remark}`);
  context.warn(`Kept only as tags, with no art or rules of their own: ${someOf(tags)}${remarks.join('')}.`);
}

function warnOfScoring(elements: XmlElement[], { tiles }: TileSet, xml: Xml, context: Reading): void {
  const names = new Set(tiles.map(({ name }) => name));
  const odd = elements.filter((element) => names.has(element.attributes.id?.trim()) && hasOddBonus(element));
  if (odd.length === 0) return;
  context.warn(
    `On ${someOf(odd.map(({ attributes }) => quote(attributes.id)))}, arms or an inn are read as lying on the tile's largest city or road.`,
    xml.placeOf(odd[0]),
  );
}

export function readJcz(xml: Xml, wanted: string | undefined, context: Reading): TileSet {
  const elements = elementsOf(xml.root, 'tiles', 'tile');
  const blocks = setsOf(xml.root);
  const block = blocks.length > 0 ? blocks[chooseSet(jczSetNames(xml.root), wanted, context)] : undefined;
  const set = block ? readTileSet(block, elements, xml, context) : readPack(elements, xml, context);
  if (set.tiles.length === 0) throw new InputError('This expansion has no tiles to lay. Leave the file out.');
  checkTileCount(set.tiles.length);
  warnOfScoring(elements, set, xml, context);
  warnOfRules(xml.root, ['tile', 'tiles', 'sets', 'tile-set'], xml, context);
  warnOfTags(set, context);
  return set;
}
