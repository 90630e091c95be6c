// A plain string is always text and is escaped; only `element` makes markup.

export interface Markup {
  readonly xml: string;
}

export type Child = Markup | string | false | undefined | readonly Child[];
export type Attributes = Record<string, string | number | false | undefined>;

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

/** Escapes markup, and replaces the characters that XML can't hold at all. */
function escapeXml(text: string): string {
  return text.replace(/[&<>"'\ufffe\uffff]|[^\P{Cc}\n\t]|\p{Cs}/gu, (character) => ENTITIES[character] ?? '\ufffd');
}

/** Keeps drawings short: a thousandth of a unit is finer than any pixel. */
const rounded = (value: number): number => Math.round(value * 1000) / 1000;

/** A template tag for path data and transforms, which rounds the numbers in them. */
export function geometry(parts: TemplateStringsArray, ...values: (number | string)[]): string {
  return String.raw({ raw: parts }, ...values.map((value) => (typeof value === 'number' ? rounded(value) : value)));
}

function serialise(child: Child): string {
  if (!child) return '';
  if (typeof child === 'string') return escapeXml(child);
  return 'xml' in child ? child.xml : child.map(serialise).join('');
}

/** Attributes that are `undefined` or `false` are left out, and so are such children. */
export function element(name: string, attributes: Attributes = {}, ...children: Child[]): Markup {
  let opening = name;
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined || value === false) continue;
    opening += ` ${key}="${typeof value === 'number' ? rounded(value) : escapeXml(value)}"`;
  }
  const content = serialise(children);
  return { xml: content ? `<${opening}>${content}</${name}>` : `<${opening}/>` };
}

export interface Frame {
  /** In pixels. */
  width: number;
  height: number;
  /** By default, one unit a pixel. */
  viewBox?: string;
  /** What a screen reader says. */
  title: string;
}

export function svgDocument({ width, height, viewBox, title }: Frame, ...children: Child[]): string {
  const attributes = { width, height, viewBox: viewBox ?? geometry`0 0 ${width} ${height}`, role: 'img' };
  const root = { xmlns: 'http://www.w3.org/2000/svg', ...attributes };
  return `${element('svg', root, element('title', {}, title), children).xml}\n`;
}
