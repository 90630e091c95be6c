import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { InputError, type Place } from '../../core/errors.ts';
import { withCommas } from '../../core/phrases.ts';
import { cleanText, placeAt } from '../../core/text.ts';

export type { XmlElement };

export interface Xml {
  root: XmlElement;
  placeOf(element: XmlElement): Place;
}

function rootOf(text: string): XmlElement {
  // Blank lines before the declaration are not XML; spaces in its place keep every line's number.
  const { root } = parseXml(
    text.replace(/^\s*<\?xml[^>]*>/, (declaration) => declaration.replace(/[^\n]/g, ' ')),
    { includeOffsets: true },
  );
  if (!root) throw new InputError('The XML holds no element.');
  return root;
}

/** A parsed element takes a kilobyte. Only a map in Tiled's oldest encoding has many: one a cell. */
const MOST_TAGS = { map: 1_100_000, other: 200_000 };

function checkTagCount(text: string): void {
  const most = /<map\s/.test(text.slice(0, 4096)) ? MOST_TAGS.map : MOST_TAGS.other;
  for (let count = 0, at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at + 1)) {
    if (++count <= most) continue;
    throw new InputError(
      `The XML has over ${withCommas(most)} tags; the limits are 4,096 tile types and 500x500 cells. Leave some out, or save a map's layers as CSV.`,
    );
  }
}

export function readXml(text: string): Xml {
  checkTagCount(text);
  try {
    const hasCurlyQuotes = /=\s*[“”]/.test(text) && !/=\s*"/.test(text);
    return {
      root: rootOf(hasCurlyQuotes ? cleanText(text) : text),
      placeOf: ({ start }) => ({ line: placeAt(text, start).line }),
    };
  } catch (error) {
    if (error instanceof RangeError) throw new InputError('The XML is nested too deeply. Check its closing tags.');
    if (!(error instanceof XmlError)) throw error;
    const cause = error.message.replace(/ \(line \d+, column \d+\).*/s, '').slice(0, 200);
    throw new InputError(`This is not valid XML: ${cause}.`, { line: error.line, column: error.column });
  }
}

export const childrenOf = (parent: XmlElement | undefined, name?: string): XmlElement[] =>
  (parent?.children ?? []).filter(
    (child): child is XmlElement => child instanceof XmlElement && (name === undefined || child.name === name),
  );

export const childOf = (parent: XmlElement | undefined, name: string): XmlElement | undefined =>
  childrenOf(parent, name)[0];

/** An element's own text, without its children's. */
export const textOf = (element: XmlElement): string =>
  element.children.map((child) => (child instanceof XmlElement || !('text' in child) ? '' : child.text)).join('');
