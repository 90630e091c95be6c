// One position in any notation: a piece list, a FEN, moves, a FEN and moves, or a game of PDN or JSON.
import { InputError } from '../../core/errors.ts';
import { counted, quote } from '../../core/phrases.ts';
import { finish } from '../../core/search.ts';
import { currentPosition, type Game, startGame } from '../rules/game.ts';
import { initialPosition, type Position, startPosition } from '../rules/position.ts';
import { chooseRuleset, rulesOf } from '../rules/variants.ts';
import { type Notation, notationOf, splitFen } from './detect.ts';
import { ASSUMED_ENGLISH, hasAlgebraicSquares, parseFen, warnOfUncrownedMen } from './fen.ts';
import { parseRecord } from './json.ts';
import type { Token } from './pdn/lexer.ts';
import { parseSyntax, type Remark, splitGames } from './pdn/parser.ts';
import { inferVariant, parsePdn } from './pdn/pdn.ts';
import { isFailure, type ParsedGame, placeOf, readStart, replayGame, usesAlgebraic } from './pdn/replay.ts';
import { mainLine, type PdnGame } from './pdn/tree.ts';
import { type PositionOptions, parsePieces } from './piece-list.ts';
import { toPosition } from './setup.ts';

const severalGames = (count: number) =>
  new InputError(`This holds ${counted(count, 'game')}, and one position is needed. Give one game.`);

export function parseOnePdn(text: string, options: PositionOptions): PdnGame {
  const results = parsePdn(text, options);
  if (results.length !== 1) throw severalGames(results.length);
  const [result] = results;
  if (result.status !== 'legal') throw new InputError(result.reason, result.place);
  for (const warning of result.warnings) options.onWarning?.(warning);
  return result.pdn;
}

const FORMS = 'Give moves (11-15 23-19), a FEN (B:W21,K30:B1,2) or pieces ("WHITE B2" "BLACK A3").';

/** For moves that are not English, when no variant was chosen. */
function suggestVariant(parsed: ParsedGame): string {
  const variant = finish(inferVariant([parsed]));
  const fits = !isFailure(replayGame(parsed, chooseRuleset(variant, usesAlgebraic(parsed)), []));
  // A slip in an English game is often legal in Pool or Italian, so only other squares are a sign.
  const isForeign = usesAlgebraic(parsed) || variant === 'international';
  return fits && isForeign ? ` If this is ${rulesOf({ variant }).title} checkers, choose the variant ${variant}.` : '';
}

function parseMoves(text: string, { variant, onWarning }: PositionOptions): Game {
  const { fen, rest } = splitFen(text);
  if (rest.trim() === '') return startGame(fen ? parseFen(fen, { variant, onWarning }) : startPosition(variant));
  const games = [...splitGames(rest)];
  const parsed = games.at(0) && { raw: games[0], written: parseSyntax(games[0]) };
  if (games.length > 1 && !parsed?.written.fault) throw severalGames(games.length);
  if (!parsed || (!fen && parsed.raw.tokens.every(({ kind }) => kind === 'comment'))) {
    if (fen) return startGame(parseFen(fen, { variant, onWarning }));
    throw new InputError(`${quote(text.trim())} is not a position. ${FORMS}`);
  }
  const isAlgebraic = hasAlgebraicSquares(fen ?? '') || usesAlgebraic(parsed);
  const ruleset = chooseRuleset(variant, isAlgebraic);
  const start = fen ? readStart(ruleset, fen, parsed, onWarning) : initialPosition(ruleset);

  const errorAt = (message: string, token: Token) =>
    new InputError(message, text.trim().includes('\n') ? placeOf(parsed.raw, token) : {});
  const stray =
    parsed.written.prose[0] ?? parsed.raw.tokens.find(({ kind, text }) => kind === 'number' && /^\d+$/.test(text));
  if (stray) throw errorAt(`${quote(stray.text)} is not a move. ${FORMS}`, stray);
  const remarks: Remark[] = [];
  const pdn = replayGame(parsed, start, remarks);
  if (isFailure(pdn)) throw errorAt(pdn.explain() + (variant || fen ? '' : suggestVariant(parsed)), pdn.token);
  for (const { message, ambiguity, token } of remarks) {
    if (ambiguity) throw errorAt(ambiguity, token);
    onWarning?.({ message });
  }
  if (isAlgebraic && !variant) onWarning?.({ message: ASSUMED_ENGLISH });
  return mainLine(pdn);
}

export function parseGameAs(notation: Notation, text: string, options: PositionOptions): Game {
  if (notation === 'pdn') return mainLine(parseOnePdn(text, options));
  if (notation === 'json') return mainLine(parseRecord(text, options));
  if (notation !== 'pieces') return parseMoves(text, options);
  const position = toPosition(parsePieces(text, options));
  warnOfUncrownedMen(position, options.onWarning);
  return startGame(position);
}

/** Reads a piece list, a FEN, a FEN followed by moves, moves from the start, or one game of PDN or JSON. */
export function parseGame(text: string, options: PositionOptions = {}): Game {
  return parseGameAs(notationOf(text), text, options);
}

/** Like `parseGame`, for the position at the end. */
export const parsePosition = (text: string, options?: PositionOptions): Position =>
  currentPosition(parseGame(text, options));
