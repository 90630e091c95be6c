// Text as stroked paths. No renderer draws <text> without a font, and ours must look the same everywhere.
import type { Warning } from '../core/errors.ts';
import { quote } from '../core/phrases.ts';
import { cleanText } from '../core/text.ts';
import { GLYPHS, HORN, MARKS_ABOVE, MARKS_BELOW, OGONEK, SIDE_CARON } from './alphabets.ts';
import { type Glyph, MISSING_GLYPH } from './glyphs.ts';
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

/** A path, and how far right and down it is moved. */
type Stroke = readonly [path: string, x: number, y: number];

/** A character as it is drawn: its glyph and its marks. */
interface Letter {
  width: number;
  strokes: Stroke[];
  isMissing?: boolean;
}

const SMALL_TOP = 32;
const MARK_HEIGHT = 24;
const TALL = /[\p{Lu}\p{N}bdfhkltßбф]/u;
const DOTLESS: Record<string, string> = { i: 'ı', і: 'ı', j: 'ȷ' };
const [CARON, CEDILLA, COMMA] = ['\u030c', '\u0327', '\u0326'];

/** How far right a tall letter's caron stands. */
const SIDE_CARON_AT: Record<string, number> = { d: 74, l: 22, t: 36, L: 30 };

/** A mark that is not stacked over its letter. */
function besideOrBelow(base: string, mark: string, width: number, top: number): Stroke | undefined {
  if (mark === CARON && SIDE_CARON_AT[base]) return [SIDE_CARON, SIDE_CARON_AT[base], 0];
  // Latvian writes its cedillas as commas, and g has no room below.
  if (mark === CEDILLA && base === 'g') return [SIDE_CARON, width / 2, -6];
  if (mark === CEDILLA && /[gklnr]/i.test(base)) return [MARKS_BELOW[COMMA], width / 2, 0];
  if (mark === OGONEK.mark) return [OGONEK.path, width * ('eUI'.includes(base) ? 0.7 : 1), 0];
  if (mark === HORN.mark) return [HORN.path, width, top];
  return MARKS_BELOW[mark] ? [MARKS_BELOW[mark], width / 2, 0] : undefined;
}

/** `base` has a glyph, and `marks` are combining characters. */
function withMarks(base: string, marks: string[]): Letter {
  const isDotless = marks.some((mark) => MARKS_ABOVE[mark]);
  const [width, path] = GLYPHS.get((isDotless && DOTLESS[base]) || base) as Glyph;
  const strokes: Stroke[] = [[path, 0, 0]];
  let top = TALL.test(base) ? 0 : SMALL_TOP;
  for (const mark of marks) {
    const stroke = besideOrBelow(base, mark, width, top);
    if (stroke) strokes.push(stroke);
    else if (MARKS_ABOVE[mark]) {
      strokes.push([MARKS_ABOVE[mark], 'lL'.includes(base) ? 6 : width / 2, top]);
      top -= MARK_HEIGHT;
    }
  }
  return {
    width: strokes.reduce((most, [, x]) => Math.max(most, x), width),
    strokes,
    isMissing: strokes.length <= marks.length,
  };
}

/** Characters with their marks. Those that show nothing anywhere, such as a soft hyphen, are left out. */
const charactersOf = (text: string): string[] =>
  cleanText(text)
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\s/g, ' ')
    .match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];

/** Unicode splits one character into plainer ones: é into e and an accent, … into three stops. */
function lettersOf(character: string): Letter[] {
  if (GLYPHS.has(character)) return [withMarks(character, [])];
  const parts = charactersOf(character.normalize('NFKD')).map(([base, ...marks]) => ({ base, marks }));
  if (parts.every(({ base }) => GLYPHS.has(base))) return parts.map(({ base, marks }) => withMarks(base, marks));
  return [{ width: MISSING_GLYPH[0], strokes: [[MISSING_GLYPH[1], 0, 0]], isMissing: true }];
}

const lettersIn = (text: string): Letter[] => charactersOf(text).flatMap(lettersOf);

/** Tells, in one warning, of the characters of these texts that `lettering` can't draw. */
export function warnOfMissingLetters(texts: Iterable<string>, onWarning?: (warning: Warning) => void): void {
  if (!onWarning) return;
  const characters = new Set([...new Set(texts)].flatMap(charactersOf));
  const missing = [...characters].filter((character) => lettersOf(character).some(({ isMissing }) => isMissing));
  if (missing.length === 0) return;
  onWarning({ message: `A picture can't show ${quote(missing.join(''))}. Write in Latin or Cyrillic letters.` });
}

const widthOf = (letters: Letter[], pen: number) =>
  Math.max(
    0,
    letters.reduce((sum, { width }) => sum + width + pen + LETTER_GAP, -LETTER_GAP),
  );

export function letteringWidth(text: string, size: number, weight = REGULAR_WEIGHT): number {
  return (widthOf(lettersIn(text), weight * CAPITAL_HEIGHT) * size) / CAPITAL_HEIGHT;
}

export function lettering(text: string, style: LetteringStyle): Markup {
  const { x, y, size, colour, anchor = 'middle', weight = REGULAR_WEIGHT, maxWidth = Infinity } = style;
  const letters = lettersIn(text);
  const pen = weight * CAPITAL_HEIGHT;
  const width = widthOf(letters, pen);
  const scale = Math.min(size / CAPITAL_HEIGHT, maxWidth / width);

  let left = pen / 2 - width * ANCHOR_SHARE[anchor];
  const paths = letters.map((letter) => {
    const drawn = letter.strokes.map(
      ([d, right, down]) =>
        d !== '' &&
        element('path', { d, transform: geometry`translate(${left + right} ${down - CAPITAL_HEIGHT / 2})` }),
    );
    left += letter.width + pen + LETTER_GAP;
    return drawn;
  });
  const stroke = { stroke: colour, 'stroke-width': pen, 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
  const transform = geometry`translate(${x} ${y}) scale(${scale.toPrecision(4)})`;
  return element('g', { transform, fill: 'none', ...stroke }, paths);
}
