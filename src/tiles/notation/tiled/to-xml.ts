// Writes a map or a tileset, in the shape of Tiled's JSON, as Tiled's XML. It undoes from-xml.ts. Tiled reads the
// children of an element in order, so a picture comes before its tiles, and colours before the tiles that have them.
import { type Fields, isFields } from '../../../core/stored.ts';
import { LAYER_TYPES } from './from-xml.ts';
import { propertyListOf } from './schema.ts';

/** Lines of XML. */
type Lines = string[];

/** Characters that XML can't hold at all are replaced. */
const escaped = (text: string, marks: RegExp) =>
  text.replace(/[\ufffe\uffff]|[^\P{Cc}\n\r\t]|\p{Cs}/gu, '\ufffd').replace(marks, (mark) => {
    return { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }[mark] ?? `&#${mark.charCodeAt(0)};`;
  });

/** Every field that is no list or object is an attribute. Children are elements, or text. */
function tag(name: string, fields: Fields, ...children: (Lines | string)[]): Lines {
  const attributes = Object.entries(fields)
    .filter(([key, value]) => /^[a-z]\w*$/i.test(key) && ['string', 'number', 'boolean'].includes(typeof value))
    .map(
      ([key, value]) => ` ${key}="${escaped(String(typeof value === 'boolean' ? +value : value), /[&<>"\n\r\t]/g)}"`,
    );
  const opening = name + attributes.join('');
  const [text] = children;
  if (typeof text === 'string') return [`<${opening}>${escaped(text, /[&<>\r]/g)}</${name}>`];
  const inner = children.flat();
  return inner.length > 0 ? [`<${opening}>`, ...inner.map((line) => ` ${line}`), `</${name}>`] : [`<${opening}/>`];
}

const itemsOf = (list: unknown): Fields[] => [list].flat().filter(isFields);
const each = (list: unknown, write: (fields: Fields) => Lines): Lines => itemsOf(list).flatMap(write);
const wrapped = (name: string, lines: Lines): Lines => (lines.length > 0 ? tag(name, {}, lines) : []);

/** For an element that has no children but its properties. */
const plain =
  (name: string) =>
  (fields: Fields): Lines =>
    tag(name, fields, properties(fields));

/** JSON does not say what types the members of a class have. Tiled takes them from the class. */
function memberOf([name, value]: [string, unknown]): Fields {
  if (typeof value === 'number') return { name, type: Number.isInteger(value) ? 'int' : 'float', value };
  if (typeof value === 'object') return { name, type: Array.isArray(value) ? 'list' : 'class', value };
  return { name, type: typeof value === 'boolean' ? 'bool' : 'string', value };
}

function property({ name, type, value, ...rest }: Fields, element = 'property'): Lines {
  const fields = { name, type: type === 'string' ? undefined : type, ...rest };
  if (Array.isArray(value))
    return tag(
      element,
      fields,
      each(value, (item) => property(item, 'item')),
    );
  if (isFields(value)) return tag(element, fields, properties({ properties: Object.entries(value).map(memberOf) }));
  return tag(element, { ...fields, value: String(value ?? '') });
}

const properties = (holder: Fields): Lines =>
  wrapped(
    'properties',
    each(propertyListOf(holder), (one) => property(one)),
  );

/** The fields of a picture as an element, and the other fields. */
function takeImage({ image, imagewidth, imageheight, transparentcolor, ...rest }: Fields): [Lines, Fields] {
  const trans = typeof transparentcolor === 'string' ? transparentcolor.replace('#', '') : undefined;
  return [image ? tag('image', { source: image, trans, width: imagewidth, height: imageheight }) : [], rest];
}

function object({ ellipse, capsule, point, ...fields }: Fields): Lines {
  const shapes = Object.entries({ ellipse, capsule, point }).flatMap(([shape, is]) => (is ? tag(shape, {}) : []));
  const lines = ['polygon', 'polyline'].flatMap((shape) => {
    const points = itemsOf(fields[shape]).map(({ x, y }) => `${x},${y}`);
    return points.length > 0 ? tag(shape, { points: points.join(' ') }) : [];
  });
  const text = each(fields.text, ({ text, ...style }) => tag('text', style, String(text ?? '')));
  return tag('object', fields, properties(fields), shapes, lines, text);
}

/** A line for each row. */
function cellsOf({ data, width }: Fields): string {
  if (!Array.isArray(data)) return `\n${data}\n`;
  return `\n${data.map((gid, cell) => (cell > 0 && cell % Number(width) === 0 ? `\n${gid}` : gid)).join(',')}\n`;
}

function dataOf(layer: Fields): Lines {
  const { data, chunks, compression } = layer;
  const isPacked = typeof (data ?? itemsOf(chunks)[0]?.data) === 'string';
  const format = isPacked ? { encoding: 'base64', compression: compression || undefined } : { encoding: 'csv' };
  const parts = each(chunks, (chunk) => tag('chunk', { ...chunk, data: undefined }, cellsOf(chunk)));
  return tag('data', format, data === undefined ? parts : cellsOf(layer));
}

function layer(whole: Fields): Lines {
  const [image, { type = 'tilelayer', data: _, encoding: __, compression: ___, ...fields }] = takeImage(whole);
  const name = [...LAYER_TYPES].find(([, kind]) => kind === type)?.[0];
  if (!name) return [];
  const content = name === 'layer' ? dataOf(whole) : [...each(fields.objects, object), ...each(fields.layers, layer)];
  return tag(name, { ...fields, startx: undefined, starty: undefined }, image, properties(fields), content);
}

function tile(whole: Fields): Lines {
  const [image, fields] = takeImage(whole);
  const terrain = Array.isArray(fields.terrain) ? fields.terrain.map((at) => (at < 0 ? '' : at)).join() : undefined;
  const shapes = each(fields.objectgroup, (group) => layer({ ...group, type: 'objectgroup' }));
  const animation = wrapped('animation', each(fields.animation, plain('frame')));
  return tag('tile', { ...fields, terrain }, properties(fields), image, shapes, animation);
}

/** Before Tiled 1.2 the tiles were an object, by their ids, with their properties in two more. */
function tilesOf({ tiles, tileproperties, tilepropertytypes }: Fields): unknown {
  if (Array.isArray(tiles)) return tiles;
  const [own, values, types] = [tiles, tileproperties, tilepropertytypes].map((part) => (isFields(part) ? part : {}));
  const ids = Object.keys({ ...own, ...values });
  return ids.map((id) => ({ id, ...Object(own[id]), properties: values[id], propertytypes: types[id] }));
}

const wangSet = (fields: Fields): Lines =>
  tag(
    'wangset',
    fields,
    each(fields.colors, plain('wangcolor')),
    each(fields.edgecolors, plain('wangedgecolor')),
    each(fields.cornercolors, plain('wangcornercolor')),
    each(fields.wangtiles, (marked) => tag('wangtile', { ...marked, wangid: String(marked.wangid) })),
    properties(fields),
  );

const editorSettings = ({ editorsettings }: Fields): Lines =>
  each(editorsettings, (settings) =>
    tag('editorsettings', {}, each(settings.chunksize, plain('chunksize')), each(settings.export, plain('export'))),
  );

function tileset(whole: Fields): Lines {
  const [image, fields] = takeImage(whole);
  return tag(
    'tileset',
    { ...fields, type: undefined },
    editorSettings(fields),
    ...['tileoffset', 'grid', 'transformations'].map((name) => each(fields[name], plain(name))),
    properties(fields),
    image,
    wrapped('terraintypes', each(fields.terrains, plain('terrain'))),
    each(tilesOf(fields), tile),
    wrapped('wangsets', each(fields.wangsets, wangSet)),
  );
}

const map = (fields: Fields): Lines =>
  tag(
    'map',
    { ...fields, type: undefined },
    editorSettings(fields),
    properties(fields),
    each(fields.tilesets, tileset),
    each(fields.layers, layer),
  );

export const tiledToXml = (kind: 'map' | 'tileset', fields: Fields): string =>
  `<?xml version="1.0" encoding="UTF-8"?>\n${(kind === 'map' ? map : tileset)(fields).join('\n')}\n`;
