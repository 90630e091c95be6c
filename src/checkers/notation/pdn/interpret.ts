// From one game as written to its result: legal, with its tree, or the reason why not.
import { InputError, type Place, type Warning } from '../../../core/errors.ts';
import { placeAt } from '../../../core/text.ts';
import { capitalised, quote } from '../../../core/words.ts';
import { legalMoves } from '../../rules/moves.ts';
import { initialPosition, opponent, type Position } from '../../rules/position.ts';
import { chooseRuleset, type Ruleset, rulesOf, type Variant } from '../../rules/variants.ts';
import { hasAlgebraicSquares, type ParseOptions, readFen } from '../fen.ts';
import { isAlgebraic } from '../square.ts';
import { canFollow, type Failure, isFailure } from './follow.ts';
import { formatScore, readGameType, scoreOf } from './game-type.ts';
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

/** Reads the FEN that a game starts from. If it leaves the turn open, the first move settles it. */
export function readStart(
  ruleset: Ruleset,
  fen: string,
  { written }: ParsedGame,
  onWarning: ParseOptions['onWarning'],
): Position {
  const start = readFen(ruleset, fen, onWarning);
  const first = written.line.nodes[0]?.token;
  if (!first || !fen.trim().startsWith('?') || canFollow(start, first)) return start;
  const passed = { ...start, turn: opponent(start.turn) };
  return canFollow(passed, first) ? passed : start;
}

function startOf(ruleset: Ruleset, parsed: ParsedGame, remarks: Remark[]): Position | Failure {
  const { fenTag } = parsed.written;
  if (!fenTag) return initialPosition(ruleset);
  try {
    return readStart(ruleset, fenTag.text, parsed, ({ message }) => remarks.push({ message, token: fenTag }));
  } catch (error) {
    if (error instanceof InputError) return { status: 'invalid', token: fenTag, explain: () => error.message };
    throw error;
  }
}

/** A fragment may be numbered from the middle of a game, and a message must name a move as the file does. */
function firstPlyOf({ tokens }: RawGame): number {
  const first = tokens.find(({ kind }) => kind === 'number' || kind === 'move');
  const number = first?.kind === 'number' ? Number.parseInt(first.text, 10) : 1;
  return number > 1 && number < 1e6 ? 2 * (number - 1) : 0;
}

/** Replays a game from a position, or from the start that its tags give under some rules. */
export function replayGame(parsed: ParsedGame, from: Ruleset | Position, remarks: Remark[]): PdnGame | Failure {
  const { raw, written } = parsed;
  const { fault, tags } = written;
  if (fault) return { status: 'invalid', token: fault.token, explain: () => fault.message };
  const start = 'board' in from ? from : startOf(from, parsed, remarks);
  if (isFailure(start)) return start;
  const textOf = (line: WrittenLine) => raw.text.slice(line.start - raw.offset, line.end - raw.offset);
  const line = replayLine(start, written.line, firstPlyOf(raw), { remarks, textOf });
  return isFailure(line) ? line : { tags, start, line };
}

/** A result that the game's own text or last position contradicts. */
function doubtsOfResult({ raw, written }: ParsedGame, { tags, start, line }: PdnGame): Remark[] {
  const score = scoreOf(tags.Result);
  if (score === undefined) return [];
  const token = raw.tokens.findLast(({ kind }) => kind === 'result') ?? raw.tokens[0];
  if ((scoreOf(written.ending) ?? score) !== score) {
    return [
      {
        token,
        message: `The game ends with ${written.ending}, but its Result tag says ${tags.Result}. The tag is kept.`,
      },
    ];
  }
  const last = line.nodes.at(-1)?.position;
  if (!last || legalMoves(last).length > 0) return [];
  const winner = opponent(last.turn);
  const due = formatScore(start, { winner, reason: 'no move' });
  if (scoreOf(due) === score) return [];
  const order = `${capitalised(rulesOf(start).firstMover)}'s score comes first`;
  return [
    { token, message: `${capitalised(winner)} has won, but the result is ${tags.Result}. ${order}: write ${due}.` },
  ];
}

export function interpret(parsed: ParsedGame, variant: Variant): PdnResult {
  const { raw, written } = parsed;
  const source = { game: raw.game, line: raw.line, text: raw.text };
  const ruleset = rulesetOf(parsed, variant);
  if ('unsupported' in ruleset) {
    return { ...source, warnings: [], status: 'unsupported', reason: ruleset.unsupported, place: { line: raw.line } };
  }
  const remarks: Remark[] = written.prose
    .filter(({ text }) => !written.fault && /[\p{L}\d]/u.test(text))
    .map((token) => ({ token, message: `${quote(token.text)} is not a move, so it is read as a comment.` }));
  const pdn = replayGame(parsed, ruleset, remarks);
  if (!isFailure(pdn)) remarks.push(...doubtsOfResult(parsed, pdn));
  const warnings = remarks.slice(0, MOST_WARNINGS).map(({ message, token }) => ({ message, ...placeOf(raw, token) }));
  if (!isFailure(pdn)) return { ...source, warnings, status: 'legal', pdn };
  const place = placeOf(raw, pdn.token);
  return { ...source, warnings, status: pdn.status, variant: ruleset.variant, reason: pdn.explain(), place };
}
