// A game's tags as a heading. Files write "?" or nothing for what they don't know.
import { capitalised } from '../../../core/phrases.ts';
import { printable } from '../../../core/text.ts';
import { initialPosition, isSamePosition, opponent } from '../../rules/position.ts';
import { type Colour, rulesOf } from '../../rules/variants.ts';
import { scoreOf } from './tags.ts';
import type { PdnGame } from './tree.ts';

export type Tags = PdnGame['tags'];

const LONGEST_LABEL = 200;

export function known(value = ''): string {
  return /^[\s?.*-]*$/.test(value.slice(0, LONGEST_LABEL)) ? '' : printable(value.slice(0, LONGEST_LABEL).trim());
}

const playerOf = (tags: Tags, side: 'Black' | 'White') => (tags[side] === side ? '' : known(tags[side]));

export const resultOf = (tags: Tags): string => known(tags.Result).replaceAll('1/2', '½');

/** The players, event, site and date, as far as they are known. The first mover is named first, as in the result. */
export function headingOf(tags: Tags, firstMover: Colour): string[] {
  const players = [playerOf(tags, 'Black'), playerOf(tags, 'White')];
  if (firstMover === 'white') players.reverse();
  const pairing = players.some(Boolean) ? players.map((name) => name || '?').join(' – ') : '';
  const date = known(tags.Date).replace(/[.-]\?\?/g, '');
  return [pairing, known(tags.Event), known(tags.Site), date].filter(Boolean);
}

/** A tag's value, whatever the case of its name. */
export function tagOf(tags: Tags, name: string): string | undefined {
  const wanted = name.toLowerCase();
  for (const key in tags) if (key.length === wanted.length && key.toLowerCase() === wanted) return tags[key];
  return undefined;
}

/** Who won, by the Result tag: null for a draw, and undefined if it does not say. */
export function winnerOf({ tags, start }: PdnGame): Colour | null | undefined {
  const score = scoreOf(tags.Result);
  if (score === undefined) return undefined;
  const { firstMover } = rulesOf(start);
  return score === 0.5 ? null : score === 1 ? firstMover : opponent(firstMover);
}

export const isProblem = ({ start }: PdnGame): boolean => !isSamePosition(start, initialPosition(start));

/** What a problem asks, in a book's words: "White to play and win". */
export function stipulationOf(turn: Colour, winner: Colour | null | undefined): string {
  const opening = `${capitalised(turn)} to play`;
  if (winner === undefined) return opening;
  if (winner === null || winner === turn) return `${opening} and ${winner ? 'win' : 'draw'}`;
  return `${opening}, ${capitalised(winner)} wins`;
}
