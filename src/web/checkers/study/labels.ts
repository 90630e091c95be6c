// A game's tags as a heading. Files write "?" or nothing for what they don't know.
import type { Colour, PdnGame } from '../../../checkers/index.ts';
import { printable } from '../../../core/text.ts';

export type Tags = PdnGame['tags'];

const LONGEST_LABEL = 200;

function known(value = ''): string {
  return /^[\s?.*-]*$/.test(value.slice(0, LONGEST_LABEL)) ? '' : printable(value.slice(0, LONGEST_LABEL).trim());
}

const playerOf = (tags: Tags, side: 'Black' | 'White') => (tags[side] === side ? '' : known(tags[side]));

export const resultOf = (tags: Tags): string => known(tags.Result).replaceAll('1/2', '½');

/** The first mover is named first, as in the result. A problem has no players, and goes by its event. */
export function labelOf(tags: Tags, firstMover: Colour): { title: string; details: string } {
  const players = [playerOf(tags, 'Black'), playerOf(tags, 'White')];
  if (firstMover === 'white') players.reverse();
  const pairing = players.some(Boolean) ? players.map((name) => name || '?').join(' – ') : '';
  const date = known(tags.Date).replace(/[.-]\?\?/g, '');
  const [title = 'Untitled game', ...rest] = [pairing, known(tags.Event), known(tags.Site), date].filter(Boolean);
  return { title, details: rest.join(' · ') };
}
