// Borders and paths as they are typed: `north=sky,south=rock` and `R:0,3:5,1`.
import { InputError } from '../../core/errors.ts';
import { quote } from '../../core/phrases.ts';
import type { Path, Rules } from './layout.ts';
import { SIDE_NAMES } from './sides.ts';

type Side = (typeof SIDE_NAMES)[number];

const OTHER_NAMES = ['n top up', 'e right', 's bottom down', 'w left'].map((names) => names.split(' '));

/** The side that a word such as `north`, `N` or `top` names. */
export function sideNamed(word: string): Side | undefined {
  const plain = word.trim().toLowerCase();
  return SIDE_NAMES.find((name, side) => name === plain || OTHER_NAMES[side].includes(plain));
}

/** A label with a comma or the like in it is written in quotes, as JSON writes them. */
const quoted = (label: string): string => (/[,;="]|\s\s|^\s|\s$/.test(label) ? JSON.stringify(label) : label);

export function unquote(text: string): string {
  if (!/^".*"$/.test(text)) return text;
  try {
    return JSON.parse(text);
  } catch {
    return text.slice(1, -1);
  }
}

/** A lone label among the sides, as in `F,north=C`, is for those that are not named. */
export function parseBorders(text: string): Pick<Rules, 'border' | 'borders'> {
  const labels: Partial<Record<Side | 'others', string>> = {};
  for (const part of (text.match(/(?:"(?:[^"\\]|\\.)*"|[^,;])+/g) ?? []).filter((part) => part.trim() !== '')) {
    const at = part.indexOf('=');
    const side = at < 0 ? 'others' : sideNamed(part.slice(0, at));
    const label = unquote(part.slice(at + 1).trim());
    if (!side || label === '') {
      throw new InputError(
        `${quote(part.trim())} is no side's border. Write north, east, south or west and a label, as in north=C,south=F.`,
      );
    }
    if (labels[side] !== undefined) {
      throw new InputError(`The border ${quote(text)} gives a side two labels. Give each side one.`);
    }
    labels[side] = label;
  }
  const { others = null, ...borders } = labels;
  return { border: others, borders };
}

/** Empty if there is no border. */
export const formatBorders = ({ border, borders = {} }: Pick<Rules, 'border' | 'borders'>): string =>
  [
    ...(border === null ? [] : [border]),
    ...Object.entries(borders).map(([side, label]) => `${side}=${quoted(label)}`),
  ].join();

export function parsePath(text: string): Path {
  const [, label, ...digits] =
    /^(.+?) ?: ?(\d{1,9}) ?, ?(\d{1,9}) ?: ?(\d{1,9}) ?, ?(\d{1,9})$/.exec(text.trim()) ?? [];
  if (!label) throw new InputError(`${quote(text)} is not a path. Write a label and two cells, such as R:0,3:5,1.`);
  const [x, y, toX, toY] = digits.map(Number);
  return { label: unquote(label), from: [x, y], to: [toX, toY] };
}

export const formatPath = ({ label, from, to }: Path): string => `${quoted(label)}:${from}:${to}`;
