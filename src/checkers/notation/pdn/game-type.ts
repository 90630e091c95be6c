// The tags that depend on the variant: GameType and Result.
import { listed, quote } from '../../../core/words.ts';
import type { GameEnd } from '../../rules/ending.ts';
import { chooseRuleset, type Ruleset, rulesOf, VARIANTS } from '../../rules/variants.ts';

const OTHER_GAMES = new Map([
  [0, 'chess'],
  [24, 'Spanish draughts'],
  [27, 'Canadian draughts'],
  [28, 'Portuguese draughts'],
  [30, 'Turkish draughts'],
  [31, 'Thai draughts'],
  [40, 'Frisian draughts'],
  [41, 'Spantsiretti draughts'],
]);

/**
 * The rules that a GameType tag names, or why they aren't known here. Only its number is trusted:
 * some sites write the wrong orientation after it.
 */
export function readGameType(tag: string, isAlgebraic: boolean): Ruleset | { unsupported: string } {
  const [name, , , , notation = ''] = tag.split(',').map((field) => field.trim().toLowerCase());
  const number = /^\d+$/.test(name) ? Number(name) : Number.NaN;
  const variant = VARIANTS.find((known) => name.startsWith(known) || rulesOf({ variant: known }).gameType === number);
  const isJamaican = variant === 'pool' && notation === 'a1';
  if (variant && !isJamaican) return chooseRuleset(variant, isAlgebraic || notation === 'a0');
  const title = isJamaican ? 'Jamaican draughts' : OTHER_GAMES.get(number);
  const known = VARIANTS.map((variant) => rulesOf({ variant })).map((rules) => `${rules.gameType} ${rules.title}`);
  const subject = `GameType ${quote(tag)}${title ? `, ${title},` : ''}`;
  return { unsupported: `${subject} is not supported. The known ones are ${listed(known.sort())}.` };
}

/** The number alone, or with the board after it. Pool is two games under one number, so one is always in full. */
export function formatGameType(ruleset: Ruleset, inFull = false): string {
  const { gameType, firstMover, size, notation, mirrored } = rulesOf(ruleset);
  if (!inFull && !ruleset.algebraic) return String(gameType);
  const isWhite = firstMover === 'white';
  const firstSquare = notation === 'algebraic' ? 'A0' : `N${isWhite ? 2 : 1}`;
  return [gameType, isWhite ? 'W' : 'B', size, size, firstSquare, Number(mirrored)].join();
}

/** A Result tag. The first mover's score comes first, so in English `1-0` is a win for Black. */
export function formatScore(ruleset: Ruleset, end: GameEnd | undefined): string {
  if (!end) return '*';
  const [won, lost, drawn] = ruleset.variant === 'international' ? ['2-0', '0-2', '1-1'] : ['1-0', '0-1', '1/2-1/2'];
  if (end.winner === null) return drawn;
  return end.winner === rulesOf(ruleset).firstMover ? won : lost;
}

const SCORES = new Map(Object.entries({ '1-0': 1, '2-0': 1, '1/2-1/2': 0.5, '1-1': 0.5, '0-1': 0, '0-2': 0 }));

/** The first mover's share of the points, on either scale. Undefined when the result doesn't say. */
export const scoreOf = (result = '*'): number | undefined => SCORES.get(result);
