// The tags that depend on the variant: GameType, Variant and Result.
import { listed, quote } from '../../../core/phrases.ts';
import type { GameEnd } from '../../rules/game.ts';
import { chooseRuleset, type Ruleset, rulesOf, VARIANTS, type Variant } from '../../rules/variants.ts';

type Tags = Readonly<Record<string, string>>;

const OTHER_GAMES = new Map([
  [0, 'chess'],
  [1, 'Chinese chess'],
  [27, 'Canadian draughts'],
  [31, 'Thai draughts'],
  [41, 'Spantsiretti draughts'],
  [50, 'Othello'],
]);

/** Numbers that the standard lacks: PlayStrategy's English, and lidraughts' International from a position. */
const SITE_TYPES = new Map<number, Variant>([
  [32, 'english'],
  [99, 'international'],
]);

const OTHER_NAMES = new Map<string, Variant>([
  ['american', 'english'],
  ['american english', 'english'],
  ['english american', 'english'],
  ['american pool', 'pool'],
  ['anti', 'antidraughts'],
  ['polish', 'international'],
]);

const plainName = (name: string) =>
  name
    .toLowerCase()
    .replace(/\b(draughts|checkers)\b|[^a-z]/g, ' ')
    .replace(/ +/g, ' ')
    .trim();

/** A Variant tag may also name an opening, or say only "Standard", and then it says nothing of the rules. */
function readVariantTag(tag: string | undefined): { variant?: Variant } | undefined {
  if (!tag) return undefined;
  const name = plainName(tag);
  const variant = VARIANTS.find((known) => known === name) ?? OTHER_NAMES.get(name);
  const isOtherGame = [...OTHER_GAMES.values(), 'giveaway', 'jamaican'].some((title) => plainName(title) === name);
  return variant || isOtherGame ? { variant } : undefined;
}

const hasGameType = ({ GameType }: Tags) => GameType !== undefined && !/^[\s?]*$/.test(GameType);

export const namesVariant = (tags: Tags): boolean => hasGameType(tags) || readVariantTag(tags.Variant) !== undefined;

/** The fields of a GameType tag, in lower case. */
export function gameTypeFields({ GameType = '' }: Tags) {
  const [name, colour, width, height, notation = '', invert] = GameType.split(',').map((field) =>
    field.trim().toLowerCase(),
  );
  return { name, colour, width, height, notation, invert };
}

function unsupported(tag: string, value: string, title?: string) {
  const known = VARIANTS.map((variant) => rulesOf({ variant })).map((rules) => `${rules.gameType} ${rules.title}`);
  const subject = `${tag} ${quote(value)}${title ? `, ${title},` : ''}`;
  return { unsupported: `${subject} is not supported. The known ones are ${listed(known.sort())}.` };
}

/**
 * The rules that a game's tags name, or why they aren't known here. A standard GameType of ours comes first. Then comes
 * the Variant tag, since sites give other numbers meanings of their own.
 */
export function readRuleset(tags: Tags, isAlgebraic: boolean): Ruleset | { unsupported: string } {
  const { name, width, height, notation } = gameTypeFields(tags);
  const number = /^\d+$/.test(name) ? Number(name) : Number.NaN;
  const named = readVariantTag(tags.Variant);
  const standard = VARIANTS.find((known) => name.startsWith(known) || rulesOf({ variant: known }).gameType === number);
  if (named && !named.variant) return unsupported('Variant', tags.Variant);
  const variant = standard ?? named?.variant ?? SITE_TYPES.get(number);
  if (!variant) return unsupported('GameType', tags.GameType, OTHER_GAMES.get(number));
  if (variant === 'pool' && notation === 'a1') return unsupported('GameType', tags.GameType, 'Jamaican draughts');
  const { size, title } = rulesOf({ variant });
  if ([width, height].some((side) => Number(side) > 0 && Number(side) !== size)) {
    return unsupported('GameType', tags.GameType, `${title} on a board of ${width}x${height ?? width}`);
  }
  return chooseRuleset(variant, isAlgebraic || notation === 'a0');
}

/** A warning, if the Variant tag names other rules than those that were taken. */
export function variantConflict(tags: Tags, ruleset: Ruleset): string | undefined {
  if ((readVariantTag(tags.Variant)?.variant ?? ruleset.variant) === ruleset.variant) return undefined;
  return `The Variant tag says ${quote(tags.Variant)}, but the GameType says ${rulesOf(ruleset).title}, which is taken.`;
}

/** The number alone, or with the board after it. Pool is two games under one number, so one is always in full. */
export function formatGameType(ruleset: Ruleset, inFull = false): string {
  const { gameType, firstMover, size, notation, mirrored, lowNumbers } = rulesOf(ruleset);
  if (!inFull && !ruleset.algebraic) return String(gameType);
  const isWhite = firstMover === 'white';
  const firstSquare = notation === 'algebraic' ? 'A0' : `N${lowNumbers === firstMover ? 1 : 2}`;
  return [gameType, isWhite ? 'W' : 'B', size, size, firstSquare, Number(mirrored)].join();
}

/** The results that PDN allows for a loss, a draw and a win of the first mover. */
const resultsOf = (ruleset: Ruleset) =>
  rulesOf(ruleset).winPoints === 2 ? ['0-2', '1-1', '2-0'] : ['0-1', '1/2-1/2', '1-0'];

/** A Result tag. The first mover's score comes first, so in English `1-0` is a win for Black. */
export function formatScore(ruleset: Ruleset, end: GameEnd | undefined): string {
  if (!end) return '*';
  return resultsOf(ruleset)[end.winner === null ? 1 : end.winner === rulesOf(ruleset).firstMover ? 2 : 0];
}

const SCORES = new Map(Object.entries({ '1-0': 1, '2-0': 1, '1/2-1/2': 0.5, '1-1': 0.5, '0-1': 0, '0-2': 0 }));

/** The first mover's share of the points, on either scale. Undefined when the result doesn't say. */
export const scoreOf = (result = '*'): number | undefined => SCORES.get(result);

/** The tags with a Result that the variant allows, unless a ResultFormat overrules that. */
export function withStrictResult(tags: Tags, ruleset: Ruleset): Tags {
  if (tags.Result === undefined || tags.ResultFormat) return tags;
  const plain = tags.Result.replace(/\s/g, '')
    .replace(/[:\u2010-\u2014\u2212]/, '-')
    .replace(/^(?:(?:1\/2|½|0[.,]5)-?){1,2}$|^draw$/i, '1-1');
  const score = scoreOf(plain);
  if (score !== undefined) return { ...tags, Result: resultsOf(ruleset)[2 * score] };
  if (/^(0-0|[*?]?)$/.test(plain)) return { ...tags, Result: plain === '0-0' ? plain : '*' };
  // Some tournaments share out other points, as in 4-6. Whatever the result was, it is kept beside the tag.
  const [, first, second] = /^(\d+)-(\d+)$/.exec(plain) ?? [];
  const Result = first ? resultsOf(ruleset)[1 + Math.sign(Number(first) - Number(second))] : '*';
  return { ...tags, Result, OriginalResult: tags.Result };
}
