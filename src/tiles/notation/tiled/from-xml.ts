// Turns Tiled's XML into the shape of its JSON. One reader then serves both, and a .tmx can be saved as a .tmj
// with its objects, images and properties intact.

import { InputError } from '../../../core/errors.ts';
import type { Fields, Locator } from '../../../core/stored.ts';
import { checkLayoutSize } from '../../rules/create-layout.ts';
import { compact } from '../json.ts';
import { childOf, childrenOf, textOf, type Xml, type XmlElement } from '../xml.ts';

const NUMBERS =
  /^(?:(?:tile|image)?(?:width|height)|(?:offset|parallax|parallaxorigin|skew|start)?[xy]|(?:nextlayer|nextobject|tile|firstg|g)?id|tile(?:count)?|spacing|margin|columns|probability|opacity|rotation|duration|pixelsize|hexsidelength|compressionlevel)$/;
const BOOLEANS =
  /^(?:visible|locked|infinite|repeat[xy]|[hv]flip|rotate|preferuntransformed|wrap|bold|italic|underline|strikeout|kerning)$/;

export const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);
const DEEPEST_NESTING = 100;

const sources = new WeakMap<object, XmlElement>();

/** Text that is no number stays text, for the schema to refuse. */
const numberIn = (text: string) => (text.trim() !== '' && Number.isFinite(Number(text)) ? Number(text) : text);
const numbersIn = (list: string) => list.split(',').map(numberIn);

function typed(name: string, text: string): unknown {
  if (BOOLEANS.test(name)) return /^(1|true)$/i.test(text.trim());
  return NUMBERS.test(name) ? numberIn(text) : text;
}

function checkDepth(depth: number): void {
  if (depth > DEEPEST_NESTING) throw new InputError(`The file is nested over ${DEEPEST_NESTING} deep. Flatten it.`);
}

function propertyValue(property: XmlElement, depth: number): unknown {
  checkDepth(depth);
  const { type, value = textOf(property) } = property.attributes;
  if (type === 'list') return childrenOf(property, 'item').map((item) => toProperty(item, depth + 1));
  if (type === 'class') {
    const members = childrenOf(childOf(property, 'properties'), 'property');
    return Object.fromEntries(members.map((member) => [member.attributes.name, propertyValue(member, depth + 1)]));
  }
  if (type === 'bool') return value === 'true' || value === '1';
  return ['int', 'float', 'object'].includes(type) ? numberIn(value) : value;
}

function toProperty(property: XmlElement, depth = 0): Fields {
  return { type: 'string', ...property.attributes, value: propertyValue(property, depth) };
}

/** An element's attributes and properties, between `defaults` and the `parts` that its children make. */
function convert(element: XmlElement, parts: Fields = {}, defaults: Fields = {}): Fields {
  const attributes = Object.entries(element.attributes).map(([name, text]) => [name, typed(name, text)]);
  const properties = listOf(childOf(element, 'properties'), 'property', toProperty);
  const fields = { ...defaults, ...Object.fromEntries(attributes), ...compact({ properties, ...parts }) };
  sources.set(fields, element);
  return fields;
}

function listOf(parent: XmlElement | undefined, name: string, change: (element: XmlElement) => Fields = convert) {
  const children = childrenOf(parent, name);
  return children.length > 0 ? children.map((child) => change(child)) : undefined;
}

const oneOf = (parent: XmlElement, name: string, change?: (element: XmlElement) => Fields) =>
  listOf(parent, name, change)?.[0];

function imageFields(parent: XmlElement): Fields {
  const { source, width, height, trans } = childOf(parent, 'image')?.attributes ?? {};
  return {
    image: source,
    imagewidth: width && numberIn(width),
    imageheight: height && numberIn(height),
    transparentcolor: trans && `#${trans.replace('#', '')}`,
  };
}

function toObject(object: XmlElement): Fields {
  const points = (name: string) =>
    childOf(object, name)
      ?.attributes.points?.trim()
      .split(/\s+/)
      .map(numbersIn)
      .map(([x, y]) => ({ x, y }));
  const shapes = ['ellipse', 'capsule', 'point'].map((shape) => [shape, childOf(object, shape) && true]);
  const text = oneOf(object, 'text', (element) => convert(element, { text: textOf(element) }));
  // What an instance of a template leaves out, it takes from the template.
  const defaults = object.attributes.template ? {} : { name: '', width: 0, height: 0, rotation: 0, visible: true };
  const parts = { ...Object.fromEntries(shapes), polygon: points('polygon'), polyline: points('polyline'), text };
  return convert(object, parts, defaults);
}

function dataFields(data: XmlElement | undefined): Fields {
  if (!data) return {};
  const { encoding, compression } = data.attributes;
  const contentOf = (holder: XmlElement) => {
    if (!encoding) return childrenOf(holder, 'tile').map((tile) => numberIn(tile.attributes.gid ?? '0'));
    return encoding === 'csv' ? numbersIn(textOf(holder).trim().replace(/,$/, '')) : textOf(holder).trim();
  };
  const chunks = listOf(data, 'chunk', (chunk) => convert(chunk, { data: contentOf(chunk) }));
  const isEmpty = childrenOf(data).length === 0 && textOf(data).trim() === '';
  const content = chunks || isEmpty ? { chunks: chunks ?? [] } : { data: contentOf(data) };
  return { ...content, encoding: encoding === 'csv' ? undefined : encoding, compression };
}

function toLayer(layer: XmlElement, depth = 0): Fields {
  checkDepth(depth);
  const parts = {
    type: LAYER_TYPES.get(layer.name),
    ...imageFields(layer),
    ...dataFields(childOf(layer, 'data')),
    objects: layer.name === 'objectgroup' ? (listOf(layer, 'object', toObject) ?? []) : undefined,
    layers: layer.name === 'group' ? layersOf(layer, depth + 1) : undefined,
  };
  return convert(layer, parts, { name: '', x: 0, y: 0, opacity: 1, visible: true });
}

const layersOf = (parent: XmlElement, depth: number): Fields[] =>
  childrenOf(parent)
    .filter(({ name }) => LAYER_TYPES.has(name))
    .map((layer) => toLayer(layer, depth));

const toTile = (tile: XmlElement) =>
  convert(tile, {
    ...imageFields(tile),
    terrain: tile.attributes.terrain?.split(',').map((index) => (index === '' ? -1 : numberIn(index))),
    animation: listOf(childOf(tile, 'animation'), 'frame'),
    objectgroup: oneOf(tile, 'objectgroup', toLayer),
  });

/** Before Tiled 1.5 it was one hexadecimal number, with the top in its lowest digit. */
function wangIdIn(text: string): unknown[] {
  const [, digits] = /^\s*(?:0x)?([\da-f]{1,8})\s*$/i.exec(text) ?? [];
  return digits ? [...digits.padStart(8, '0')].reverse().map((digit) => Number.parseInt(digit, 16)) : numbersIn(text);
}

const toWangSet = (wangSet: XmlElement) =>
  convert(wangSet, {
    colors: listOf(wangSet, 'wangcolor'),
    cornercolors: listOf(wangSet, 'wangcornercolor'),
    edgecolors: listOf(wangSet, 'wangedgecolor'),
    wangtiles: listOf(wangSet, 'wangtile', (tile) => convert(tile, { wangid: wangIdIn(tile.attributes.wangid ?? '') })),
  });

const editorSettingsOf = (parent: XmlElement) =>
  oneOf(parent, 'editorsettings', (settings) =>
    convert(settings, { chunksize: oneOf(settings, 'chunksize'), export: oneOf(settings, 'export') }),
  );

const toTileset = (tileset: XmlElement) =>
  convert(tileset, {
    ...imageFields(tileset),
    editorsettings: editorSettingsOf(tileset),
    tileoffset: oneOf(tileset, 'tileoffset'),
    grid: oneOf(tileset, 'grid'),
    transformations: oneOf(tileset, 'transformations'),
    terrains: listOf(childOf(tileset, 'terraintypes'), 'terrain'),
    tiles: listOf(tileset, 'tile', toTile),
    wangsets: listOf(childOf(tileset, 'wangsets'), 'wangset', toWangSet),
  });

/** A `<map>` or a `<tileset>` as Tiled's JSON has it. */
export function tiledFromXml({ root, placeOf }: Xml): { value: Fields; at: Locator } {
  const [width, height] = [Number(root.attributes.width), Number(root.attributes.height)];
  // Reading the layers of a huge map takes seconds.
  if (root.name === 'map' && root.attributes.infinite !== '1' && width > 0 && height > 0)
    checkLayoutSize(width, height);
  const value =
    root.name === 'map'
      ? convert(root, {
          type: 'map',
          editorsettings: editorSettingsOf(root),
          tilesets: listOf(root, 'tileset', toTileset) ?? [],
          layers: layersOf(root, 0),
        })
      : { ...toTileset(root), type: 'tileset' };
  const at: Locator = (path) => {
    let element = root;
    let part: unknown = value;
    for (const key of path) {
      part = (part as Fields | undefined)?.[key];
      element = sources.get(part as object) ?? element;
    }
    return placeOf(element);
  };
  return { value, at };
}
