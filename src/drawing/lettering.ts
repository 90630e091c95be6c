// Text as stroked paths. No renderer draws <text> without a font, and ours must look the same everywhere.
import { cleanText } from '../core/text.ts';
import { GLYPHS, type Glyph, MISSING_GLYPH } from './glyphs.ts';
import { element, geometry, type Markup } from './svg.ts';

export interface LetteringStyle {
  x: number;
  /** The vertical middle of a capital. */
  y: number;
  /** A capital's height. */
  size: number;
  colour: string;
  anchor?: 'start' | 'middle' | 'end';
  /** The pen's width as a share of the size. */
  weight?: number;
  /** Longer text is drawn smaller to fit. */
  maxWidth?: number;
}

const CAPITAL_HEIGHT = 100;
const LETTER_GAP = 14;
const REGULAR_WEIGHT = 0.13;
const ANCHOR_SHARE = { start: 0, middle: 0.5, end: 1 };

function glyphsOf(text: string): Glyph[] {
  const unaccented = cleanText(text).normalize('NFKD').replace(/\p{M}/gu, '');
  return [...unaccented].map((character) => GLYPHS[character] ?? MISSING_GLYPH);
}

const widthOf = (glyphs: Glyph[], pen: number) =>
  Math.max(
    0,
    glyphs.reduce((sum, [width]) => sum + width + pen + LETTER_GAP, -LETTER_GAP),
  );

export function letteringWidth(text: string, size: number, weight = REGULAR_WEIGHT): number {
  return (widthOf(glyphsOf(text), weight * CAPITAL_HEIGHT) * size) / CAPITAL_HEIGHT;
}

export function lettering(text: string, style: LetteringStyle): Markup {
  const { x, y, size, colour, anchor = 'middle', weight = REGULAR_WEIGHT, maxWidth = Infinity } = style;
  const glyphs = glyphsOf(text);
  const pen = weight * CAPITAL_HEIGHT;
  const width = widthOf(glyphs, pen);
  const scale = Math.min(size / CAPITAL_HEIGHT, maxWidth / width);

  let left = pen / 2 - width * ANCHOR_SHARE[anchor];
  const paths = glyphs.map(([glyphWidth, d]) => {
    const path = d !== '' && element('path', { d, transform: geometry`translate(${left} ${-CAPITAL_HEIGHT / 2})` });
    left += glyphWidth + pen + LETTER_GAP;
    return path;
  });
  const stroke = { stroke: colour, 'stroke-width': pen, 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
  const transform = geometry`translate(${x} ${y}) scale(${scale.toPrecision(4)})`;
  return element('g', { transform, fill: 'none', ...stroke }, paths);
}
