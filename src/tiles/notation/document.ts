// Says what kind of file a text is, by what it holds.
import { findNodeAtLocation, type Node, parseTree } from 'jsonc-parser';
import { InputError } from '../../core/errors.ts';
import { parseJson } from '../../core/json.ts';
import { type Fields, isFields, type Locator } from '../../core/stored.ts';
import { cleanText, placeAt } from '../../core/text.ts';
import { withoutFences } from './reading.ts';
import { tiledFromXml } from './tiled/from-xml.ts';
import { readXml, type Xml } from './xml.ts';

export type Syntax = 'json' | 'xml' | 'text';

export function syntaxOf(text: string): Syntax {
  const start = withoutFences(text.slice(0, 4096)).replace(/^\s*(?:(?:\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)\s*)*/, '');
  if (/^(?:\{\s*(?:["“”'}/]|\w+\s*:|$)|\[\s*(?:[[\]{/]|$))/.test(start)) return 'json';
  return /^<(?:\?xml|(?:pack|defs|set|tileset|map)[\s/>])/.test(start.replace(/^(?:<!--(?:(?!-->).)*-->\s*)*/s, ''))
    ? 'xml'
    : 'text';
}

export type Document =
  /** A table of tiles or a grid of cells. */
  | { kind: 'text'; text: string }
  | { kind: 'jcloisterzone' | 'wfc'; xml: Xml }
  /** Our own JSON. */
  | { kind: 'set' | 'layout'; value: unknown; at: Locator }
  /** Tiled's, from either of its formats. */
  | { kind: 'tileset' | 'map'; value: Fields; at: Locator };

/** Parses the text again, with offsets, only once a message needs a line. */
function jsonLocator(text: string): Locator {
  let tree: Node | undefined;
  return (path) => {
    tree ??= parseTree(/^[^"]*[“”]/.test(text) ? cleanText(text) : text);
    for (let depth = path.length; tree && depth > 0; depth--) {
      const node = findNodeAtLocation(tree, path.slice(0, depth));
      if (node) return { line: placeAt(text, node.offset).line };
    }
    return {};
  };
}

function xmlDocument(xml: Xml): Document {
  const { name } = xml.root;
  if (name === 'map' || name === 'tileset') return { kind: name, ...tiledFromXml(xml) };
  if (name === 'pack' || name === 'defs') return { kind: 'jcloisterzone', xml };
  if (name === 'set') return { kind: 'wfc', xml };
  throw new InputError(
    `This XML starts with <${name.slice(0, 60)}>. JCloisterZone's tiles start with <pack> or <defs>, WaveFunctionCollapse's with <set>, and Tiled's files with <tileset> or <map>.`,
    xml.placeOf(xml.root),
  );
}

function jsonDocument(value: unknown, at: Locator): Document {
  if (!isFields(value)) return { kind: Array.isArray(value) && Array.isArray(value[0]) ? 'layout' : 'set', value, at };
  if (value.type === 'map' || 'layers' in value) return { kind: 'map', value, at };
  if (value.type === 'tileset' || 'tilewidth' in value) return { kind: 'tileset', value, at };
  const isLayout = Object.keys(value).some((key) => /^(cells|status|width)$/i.test(key));
  return { kind: isLayout ? 'layout' : 'set', value, at };
}

export function parseDocument(text: string): Document {
  const syntax = syntaxOf(text);
  if (syntax === 'text') return { kind: 'text', text };
  return syntax === 'xml' ? xmlDocument(readXml(text)) : jsonDocument(parseJson(text), jsonLocator(text));
}
