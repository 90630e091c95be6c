// From one game as written to its result: legal, with its tree, or the reason why not.
import { InputError, type Place, type Warning } from '../../core/errors.ts';
import { placeAt } from '../../core/text.ts';
import { quote } from '../../core/words.ts';
import { hasAlgebraicSquares, readFen } from '../notation/fen.ts';
import { isAlgebraic } from '../notation/square.ts';
import { initialPosition, type Position } from '../rules/position.ts';
import { chooseRuleset, type Ruleset, type Variant } from '../rules/variants.ts';
import { type Failure, isFailure } from './follow.ts';
import { readGameType } from './game-type.ts';
import type { Token } from './lexer.ts';
import { replayLine } from './replay.ts';
import type { RawGame } from './split.ts';
import type { Remark, WrittenGame, WrittenLine } from './syntax.ts';
import type { PdnGame } from './tree.ts';

/** Where a game is in its file. */
export interface PdnSource {
  /** Its number, from 1. */
  game: number;
  /** The line that it starts on. */
  line: number;
  /** The game as it was written. */
  text: string;
}

/** Why a game was not read: a move breaks the rules, the text is not PDN, or it is of another variant. */
export interface PdnRefusal {
  status: 'illegal' | 'invalid' | 'unsupported';
  /** The rules that it was tried under. */
  variant?: Variant;
  reason: string;
  place: Place;
}

/** One game of a file, read or refused. */
export type PdnResult = PdnSource & { warnings: Warning[] } & ({ status: 'legal'; pdn: PdnGame } | PdnRefusal);

export interface ParsedGame {
  raw: RawGame;
  written: WrittenGame;
}

const MOST_WARNINGS = 20;

export function usesAlgebraic({ raw, written }: ParsedGame): boolean {
  const move = raw.tokens.find(({ kind }) => kind === 'move');
  return move ? isAlgebraic(move.text) : hasAlgebraicSquares(written.tags.FEN ?? '');
}

export const gameTypeOf = ({ written }: ParsedGame): string | undefined =>
  /^[\s?]*$/.test(written.tags.GameType ?? '') ? undefined : written.tags.GameType;

/** The rules of a game: those of its tag, else those of the variant that its file was given. */
export function rulesetOf(parsed: ParsedGame, variant: Variant): Ruleset | { unsupported: string } {
  const tag = gameTypeOf(parsed);
  return tag ? readGameType(tag, usesAlgebraic(parsed)) : chooseRuleset(variant, usesAlgebraic(parsed));
}

export function placeOf({ text, line, offset }: RawGame, token: Token): Place {
  const place = placeAt(text, token.start - offset);
  return { line: line + place.line - 1, column: place.column };
}

function startOf(ruleset: Ruleset, fenTag: Token | undefined, remarks: Remark[]): Position | Failure {
  if (!fenTag) return initialPosition(ruleset);
  try {
    return readFen(ruleset, fenTag.text, ({ message }) => remarks.push({ message, token: fenTag }));
  } catch (error) {
    if (error instanceof InputError) return { status: 'invalid', token: fenTag, explain: () => error.message };
    throw error;
  }
}

/** Replays a game from a position, or from the start that its tags give under some rules. */
export function replayGame(
  { raw, written }: ParsedGame,
  from: Ruleset | Position,
  remarks: Remark[],
): PdnGame | Failure {
  const { fault, fenTag, tags } = written;
  if (fault) return { status: 'invalid', token: fault.token, explain: () => fault.message };
  const start = 'board' in from ? from : startOf(from, fenTag, remarks);
  if (isFailure(start)) return start;
  const textOf = (line: WrittenLine) => raw.text.slice(line.start - raw.offset, line.end - raw.offset);
  const line = replayLine(start, written.line, 0, { remarks, textOf });
  return isFailure(line) ? line : { tags, start, line };
}

export function interpret(parsed: ParsedGame, variant: Variant): PdnResult {
  const { raw, written } = parsed;
  const source = { game: raw.game, line: raw.line, text: raw.text };
  const ruleset = rulesetOf(parsed, variant);
  if ('unsupported' in ruleset) {
    return { ...source, warnings: [], status: 'unsupported', reason: ruleset.unsupported, place: { line: raw.line } };
  }
  const remarks = written.prose
    .filter(({ text }) => /\p{L}/u.test(text))
    .map((token) => ({ token, message: `${quote(token.text)} is not a move, so it is read as a comment.` }));
  const pdn = replayGame(parsed, ruleset, remarks);
  const warnings = remarks.slice(0, MOST_WARNINGS).map(({ message, token }) => ({ message, ...placeOf(raw, token) }));
  if (!isFailure(pdn)) return { ...source, warnings, status: 'legal', pdn };
  const place = placeOf(raw, pdn.token);
  return { ...source, warnings, status: pdn.status, variant: ruleset.variant, reason: pdn.explain(), place };
}
