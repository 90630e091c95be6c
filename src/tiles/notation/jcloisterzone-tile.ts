// One <tile> of JCloisterZone. Each <city>, <road> and <river> lists the sides that it links; other sides are field.
import { InputError } from '../../core/errors.ts';
import { quote } from '../../core/words.ts';
import { LABEL, linkedSides, opposite, SIDE_LETTERS, SIDES } from '../rules/sides.ts';
import type { Edges, TileType } from '../rules/tile-set.ts';
import { compact } from './fields.ts';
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
export const MODELLED_TAGS = [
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

function attributeTags({ attributes }: XmlElement): string[] {
  return Object.entries(attributes)
    .filter(([name, value]) => !PLAY_ONLY_ATTRIBUTES.includes(name) && !/^(no|false|0|)$/i.test(value.trim()))
    .map(([name, value]) => (name === 'resource' ? value.trim() : name));
}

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
export function hasOddBonus(element: XmlElement): boolean {
  const sidesOf = (feature: XmlElement) => SIDES.filter((side) => textOf(feature).includes(SIDE_LETTERS[side]));
  const hasBonus = (feature: XmlElement) =>
    attributeTags(feature).some((tag) => /^(pennants?|inn|cathedral)$/.test(tag));
  return ['city', 'road'].some((kind) => {
    const [main, ...others] = childrenOf(element, kind).sort(
      (one, other) => sidesOf(other).length - sidesOf(one).length || sidesOf(one)[0] - sidesOf(other)[0],
    );
    return Number(main?.attributes.pennants ?? main?.attributes.pennant) > 1 || others.some(hasBonus);
  });
}

export function readJczTile(element: XmlElement, xml: Xml): TileType {
  const name = element.attributes.id?.trim();
  if (!name) throw new InputError('A <tile> has no id. Give it one.', xml.placeOf(element));
  const { edges, joins } = readFeatures(element, `Tile ${quote(name)}`, xml);
  const usual = linkedSides({ name, edges }).filter(([side]) => edges[side] !== LABEL.field);
  const letters = (groups: number[][]) => groups.map((sides) => sides.map((side) => SIDE_LETTERS[side]).join(''));
  const tags = [...new Set([...featureTags(element), ...riverTags(element, edges, joins)])];
  return compact({
    name,
    edges,
    tags: tags.length > 0 ? tags : undefined,
    joins: letters(joins).join() === letters(usual).join() ? undefined : letters(joins),
  });
}
