// A position in whichever notation someone has: a piece list, a FEN, moves, a FEN and moves, or a game of PDN.
import { InputError } from '../../core/errors.ts';
import { cleanText } from '../../core/text.ts';
import { counted, quote } from '../../core/words.ts';
import { isFailure } from '../pdn/follow.ts';
import { placeOf, replayGame, usesAlgebraic } from '../pdn/interpret.ts';
import { parsePdn } from '../pdn/read.ts';
import { splitGames } from '../pdn/split.ts';
import { parseSyntax, type Remark } from '../pdn/syntax.ts';
import { mainLine, type PdnGame } from '../pdn/tree.ts';
import { currentPosition, type Game, startGame } from '../rules/game.ts';
import { initialPosition, type Position } from '../rules/position.ts';
import { chooseRuleset } from '../rules/variants.ts';
import { hasAlgebraicSquares, readFen, warnOfUncrownedMen } from './fen.ts';
import { isPieceList, type PositionOptions, parsePieces } from './piece-list.ts';
import { toPosition } from './setup.ts';

export type { PositionOptions } from './piece-list.ts';

/** A FEN runs to the first space that has no comma or colon beside it and no side's letter before it. */
const LEADING_FEN =
  /^\s*(?:FEN\s*)?["']?([WB?]\s*:(?:[^\s"'{]|(?<=[,:]|:\s?[WB]|K)[ \t]+(?!\w{1,2}[-x]\w+(?:\s|$)(?!\s*[,:])|\d+\.)|[ \t]+(?=[,:]|K?\d+(?:[ ,:]|$))){0,2000})["']?/i;

export const startsWithFen = (text: string): boolean => LEADING_FEN.test(text);

export const hasPdnTags = (text: string): boolean => /^\s*\[\s*[a-z]\w*\s*["“]/im.test(text);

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

function parseMoves(text: string, { variant, onWarning }: PositionOptions): Game {
  const [prefix = '', fen] = LEADING_FEN.exec(text) ?? [];
  // Blanking the FEN keeps the columns of the moves.
  const games = [...splitGames(prefix.replace(/./g, ' ') + text.slice(prefix.length))];
  if (games.length > 1) throw severalGames(games.length);
  const parsed = games.map((raw) => ({ raw, written: parseSyntax(raw) })).at(0);
  const ruleset = chooseRuleset(variant, hasAlgebraicSquares(prefix) || (parsed && usesAlgebraic(parsed)));
  const start = fen ? readFen(ruleset, fen, onWarning) : initialPosition(ruleset);
  if (!parsed) return startGame(start);

  const refusal = ({ message, token }: Remark) =>
    new InputError(message, text.trim().includes('\n') ? placeOf(parsed.raw, token) : {});
  const stray =
    parsed.written.prose[0] ?? parsed.raw.tokens.find(({ kind, text }) => kind === 'number' && /^\d+$/.test(text));
  if (stray) {
    const forms = 'Give moves (11-15 23-19), a FEN (B:W21,K30:B1,2) or pieces ("WHITE B2" "BLACK A3").';
    throw refusal({ message: `${quote(stray.text)} is not a move. ${forms}`, token: stray });
  }
  const remarks: Remark[] = [];
  const pdn = replayGame(parsed, start, remarks);
  if (isFailure(pdn)) throw refusal({ message: pdn.explain(), token: pdn.token });
  for (const { message, ambiguity, token } of remarks) {
    if (ambiguity) throw refusal({ message: ambiguity, token });
    onWarning?.({ message });
  }
  return mainLine(pdn);
}

/** Reads a piece list, a FEN, a FEN followed by moves, moves from the start, or one game of PDN. */
export function parseGame(text: string, options: PositionOptions = {}): Game {
  if (hasPdnTags(text)) return mainLine(parseOnePdn(text, options));
  if (!isPieceList(text)) return parseMoves(cleanText(text).replace(/^[ \t]*#.*/gm, ''), options);
  const position = toPosition(parsePieces(text, options));
  warnOfUncrownedMen(position, options.onWarning);
  return startGame(position);
}

/** Like `parseGame`, for the position at the end. */
export const parsePosition = (text: string, options?: PositionOptions): Position =>
  currentPosition(parseGame(text, options));
