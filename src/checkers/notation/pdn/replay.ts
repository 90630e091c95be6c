// Replays a game as written by the rules. The result is a tree of legal moves, or the reason why there is none.
import { InputError, type Place, type Warning } from '../../../core/errors.ts';
import { capitalised, quote } from '../../../core/phrases.ts';
import { placeAt } from '../../../core/text.ts';
import { positionEnd } from '../../rules/game.ts';
import { withoutDuplicates } from '../../rules/moves.ts';
import { initialPosition, isSamePosition, type Move, opponent, type Position, play } from '../../rules/position.ts';
import { type Colour, chooseRuleset, type Ruleset, rulesOf, type Variant } from '../../rules/variants.ts';
import { hasAlgebraicSquares, type ParseOptions, readFen } from '../fen.ts';
import { explainAmbiguous, explainWritten, formatMove, isBareCapture, readMove } from '../move.ts';
import { isAlgebraic } from '../square.ts';
import type { Token } from './lexer.ts';
import { orientationsOf, reorient } from './orientation.ts';
import {
  parseSyntax,
  type RawGame,
  type Remark,
  type WrittenGame,
  type WrittenLine,
  type WrittenNode,
} from './parser.ts';
import { formatScore, namesVariant, readRuleset, scoreOf, variantConflict } from './tags.ts';
import { leaderOf, moveNumber, type PdnGame, type PdnLine, type PdnNode, plyFrom } from './tree.ts';

// One line of moves. A short capture may have several readings, so this is a beam search: every reading is kept
// until a later move rules it out.

/** Why a game can't be replayed. It is returned, not thrown: inferring a variant meets very many. */
export interface Failure {
  status: 'illegal' | 'invalid';
  token: Token;
  explain(): string;
}

export const isFailure = (value: object): value is Failure => 'status' in value;

/** One way to read a line so far. */
interface Reading {
  position: Position;
  /** Undefined at the start and after a setup. */
  move?: Move;
  earlier?: Reading;
  /** How many moves were legal as written, but were read as the short form of a longer capture. Least is likeliest. */
  penalty: number;
  /** Another reading that came to the same position. */
  alternative?: Reading;
}

/** Real games have two or three at once. The limit keeps a contrived one from taking for ever. */
const MOST_READINGS = 256;

const byPenalty = (one: Reading, other: Reading) => one.penalty - other.penalty;

function unwind(last: Reading): Reading[] {
  const trail: Reading[] = [];
  for (let step: Reading | undefined = last; step; step = step.earlier) trail.push(step);
  return trail.reverse();
}

/** Of the readings that come to one position, only the likeliest is kept. */
function addReading(readings: Reading[], earlier: Reading, move: Move, penalty: number): void {
  const reading = { position: play(earlier.position, move), move, earlier, penalty, alternative: undefined };
  const same =
    readings.length === 0 ? -1 : readings.findIndex(({ position }) => isSamePosition(position, reading.position));
  if (same === -1) readings.push(reading);
  else if (penalty < readings[same].penalty) readings[same] = reading;
  else if (penalty === readings[same].penalty) readings[same].alternative ??= reading;
}

function extend(readings: Reading[], written: string): Reading[] {
  const extended: Reading[] = [];
  for (const earlier of readings) {
    if (extended.length >= MOST_READINGS) break;
    const { position, penalty } = earlier;
    const { full, partial } = readMove(position, written);
    for (const move of full) addReading(extended, earlier, move, penalty);
    for (const move of withoutDuplicates(partial))
      addReading(extended, earlier, move, penalty + Math.sign(full.length));
  }
  return extended.length > 1 ? extended.sort(byPenalty) : extended;
}

/** A setup with no sides at all, `B::`, is how PDN passes the turn. */
function setUp(before: Position, fen: string): Position {
  const position = readFen(before, fen);
  return /^.\s*::\s*$/.test(fen) ? { ...before, turn: position.turn } : position;
}

const illegal = (token: Token, ply: number, why: () => string): Failure => ({
  status: 'illegal',
  token,
  explain: () => `${moveNumber(ply)} ${token.name ?? token.text} is illegal${why()}`,
});

function step(readings: Reading[], token: Token, ply: number): Reading[] | Failure {
  const { position } = readings[0];
  try {
    if (token.kind === 'setup') {
      const [earlier, second] = readings;
      const next = { position: setUp(position, token.text), earlier, penalty: earlier.penalty };
      return [second?.penalty === earlier.penalty ? { ...next, alternative: { ...next, earlier: second } } : next];
    }
    const extended = extend(readings, token.text);
    return extended.length > 0 ? extended : illegal(token, ply, () => `: ${explainWritten(position, token.text)}.`);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (token.kind === 'setup') return { status: 'invalid', token, explain: () => error.message };
    return illegal(token, ply, () => `. ${error.message}`);
  }
}

const canFollow = (position: Position, token: Token): boolean => !isFailure(step([{ position, penalty: 0 }], token, 0));

/** Tells of the move at which another reading parts from the chosen one. */
function ambiguityWarning(trail: Reading[], other: Reading, tokens: Token[], isSettled: boolean): Remark {
  const theirs = unwind(other);
  const index = trail.findIndex((reading, at) => reading !== theirs[at]);
  const { position } = trail[index - 1];
  const token = tokens[index - 1];
  const { full, partial } = readMove(position, token.text);
  const ambiguity = `${token.name ?? token.text} is ambiguous: ${explainAmbiguous(position, [...full, ...partial])}.`;
  const { move = partial[0] } = trail[index];
  const message = `${ambiguity} It is read as ${formatMove(position, move)}.`;
  return { token, message, ambiguity: isSettled ? undefined : ambiguity };
}

/** The start, then the reading of each move or setup. */
function follow(start: Position, tokens: Token[], firstPly: number, context: ReplayContext): Reading[] | Failure {
  const { remarks, leader } = context;
  let readings: Reading[] = [{ position: start, penalty: 0 }];
  let ply = firstPly;
  for (const token of tokens) {
    if (token.kind === 'move') ply = plyFrom(readings[0].position, ply, leader) + 1;
    const next = step(readings, token, ply - 1);
    if (!Array.isArray(next)) return next;
    readings = next;
  }
  const [best, second] = readings;
  const trail = unwind(best);
  const alternative = trail.find((reading) => reading.alternative)?.alternative;
  if (second?.penalty === best.penalty) remarks.push(ambiguityWarning(trail, second, tokens, false));
  else if (alternative) remarks.push(ambiguityWarning(trail, alternative, tokens, true));
  return trail;
}

// A line with its variations.

interface ReplayContext {
  /** Gains what should be warned of. */
  remarks: Remark[];
  leader: Colour;
  textOf(line: WrittenLine): string;
}

function nodeOf({ move, position }: Reading, written?: WrittenNode, variations: PdnLine[] = []): PdnNode {
  const { strength, nags = [], comments = [] } = written ?? {};
  if (!move) return { setup: position, position, nags, comments, variations };
  const node = { move, position, nags, comments, variations };
  return strength ? { ...node, strength } : node;
}

/** Whether a variation starts with the reply to a move, and not with a move in its place as it should. */
const startsWithReply = ({ nodes: [first] }: WrittenLine, before: Position, after: Position) =>
  first !== undefined && !canFollow(before, first.token) && canFollow(after, first.token);

function replayAll(start: Position, lines: WrittenLine[], ply: number, context: ReplayContext): PdnLine[] | Failure {
  const replayed: PdnLine[] = [];
  for (const written of lines) {
    const line = replayLine(start, written, ply, context);
    if (isFailure(line)) return line;
    replayed.push(line);
  }
  return replayed;
}

function replayLine(
  start: Position,
  written: WrittenLine,
  firstPly: number,
  context: ReplayContext,
): PdnLine | Failure {
  const tokens = written.nodes.map(({ token }) => token);
  const trail = follow(start, tokens, firstPly, context);
  if (isFailure(trail)) return trail;
  const nodes: PdnNode[] = [];
  let ply = firstPly;
  // Variations that were written ahead of the move that they replace.
  let early = written.openers;
  for (const [index, node] of written.nodes.entries()) {
    const before = trail[index].position;
    const reading = trail[index + 1];
    if (reading.move) ply = plyFrom(before, ply, context.leader);
    const replacing = early.slice();
    early = [];
    for (const line of node.variations)
      (startsWithReply(line, before, reading.position) ? early : replacing).push(line);
    const variations = replayAll(before, replacing, ply, context);
    if (!Array.isArray(variations)) return variations;
    if (reading.move) ply++;
    if (index === tokens.length - 1) {
      // There is no next move for them to replace, so they repeat the last.
      const sequels = replayAll(reading.position, early.splice(0), ply, context);
      if (isFailure(sequels)) return sequels;
      for (const line of sequels) variations.push({ ...line, nodes: [nodeOf(reading), ...line.nodes] });
    }
    nodes.push(nodeOf(reading, node, variations));
  }
  // With no move at all to hang on, a variation is kept as text.
  const comments = [...written.comments, ...early.flatMap((line) => [context.textOf(line), ...line.afterword])];
  return written.afterword.length > 0 ? { comments, nodes, afterword: written.afterword } : { comments, nodes };
}

// A whole game: its start, its moves and its result.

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
  const move = raw.tokens.find(({ kind, text }) => kind === 'move' && !isBareCapture(text));
  return move ? isAlgebraic(move.text) : hasAlgebraicSquares(written.tags.FEN ?? '');
}

export const isTagged = ({ written }: ParsedGame): boolean => namesVariant(written.tags);

/** The rules of a game: those of its tags, else those of the variant that its file was given. */
export function rulesetOf(parsed: ParsedGame, variant: Variant): Ruleset | { unsupported: string } {
  const isAlgebraic = usesAlgebraic(parsed);
  return isTagged(parsed) ? readRuleset(parsed.written.tags, isAlgebraic) : chooseRuleset(variant, isAlgebraic);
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

/** How the first move is numbered, if it is. A fragment may start in mid-game, and a problem at `1.` whoever moves. */
function firstPlyOf({ tokens, text, offset }: RawGame): number | undefined {
  const first = tokens.find(({ kind }) => kind === 'number' || kind === 'move');
  const move = tokens.find(({ kind }) => kind === 'move');
  const number = first?.kind === 'number' ? Number.parseInt(first.text, 10) : 0;
  if (!first || !move || !(number >= 1 && number < 1e6)) return undefined;
  const isReply = /^\d+[.\s]*(?:\.\s*\.|[…-])/.test(text.slice(first.start - offset, move.start - offset));
  return 2 * (number - 1) + Number(isReply);
}

/** Replays a game from a position, or from the start that its tags give under some rules. */
export function replayGame(parsed: ParsedGame, from: Ruleset | Position, remarks: Remark[]): PdnGame | Failure {
  const { raw, written } = parsed;
  const { fault, tags } = written;
  if (fault) return { status: 'invalid', token: fault.token, explain: () => fault.message };
  const start = 'board' in from ? from : startOf(from, parsed, remarks);
  if (isFailure(start)) return start;
  const textOf = (line: WrittenLine) => raw.text.slice(line.start - raw.offset, line.end - raw.offset);
  const firstPly = firstPlyOf(raw);
  const hasOwnNumbers =
    firstPly !== undefined &&
    firstPly !== plyFrom(start, 0) &&
    written.line.nodes[0]?.token.kind === 'move' &&
    !isSamePosition(start, initialPosition(start));
  const game = hasOwnNumbers ? { tags, start, firstPly } : { tags, start };
  const least = hasOwnNumbers ? firstPly : (firstPly ?? 0) & ~1;
  const line = replayLine(start, written.line, least, { remarks, textOf, leader: leaderOf(game) });
  return isFailure(line) ? line : { ...game, line };
}

/** Replays a game in the first orientation that fits it. If none does, the failure is that which came latest. */
function replayOriented(parsed: ParsedGame, ruleset: Ruleset, remarks: Remark[]): PdnGame | Failure {
  const failures: Failure[] = [];
  for (const orientation of orientationsOf(parsed.written.tags, ruleset, usesAlgebraic(parsed))) {
    const raw = orientation && { ...parsed.raw, tokens: reorient(parsed.raw.tokens, ruleset, orientation) };
    const found: Remark[] = [];
    const pdn = replayGame(raw ? { raw, written: parseSyntax(raw) } : parsed, ruleset, found);
    if (isFailure(pdn)) {
      failures.push(pdn);
      continue;
    }
    if (orientation?.swapsPlayers && (pdn.tags.White || pdn.tags.Black)) {
      const { title, firstMover } = rulesOf(ruleset);
      const message = `In ${title} the first mover is ${capitalised(firstMover)}, so the players' colours are exchanged.`;
      remarks.push({ message, token: parsed.raw.tokens[0] });
    }
    for (const remark of found) remarks.push(remark);
    return pdn;
  }
  return failures.reduce((latest, other) => (other.token.start > latest.token.start ? other : latest));
}

/** A result that the game's own text or last position contradicts. */
function resultWarnings({ raw, written }: ParsedGame, { tags, start, line }: PdnGame): Remark[] {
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
  const end = last && positionEnd(last);
  if (!end?.winner) return [];
  const due = formatScore(start, end);
  if (scoreOf(due) === score) return [];
  const order = `${capitalised(rulesOf(start).firstMover)}'s score comes first`;
  return [
    { token, message: `${capitalised(end.winner)} has won, but the result is ${tags.Result}. ${order}: write ${due}.` },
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
  const conflict = variantConflict(written.tags, ruleset);
  if (conflict) remarks.push({ message: conflict, token: raw.tokens[0] });
  const pdn = replayOriented(parsed, ruleset, remarks);
  if (!isFailure(pdn)) remarks.push(...resultWarnings(parsed, pdn));
  const warnings = remarks.slice(0, MOST_WARNINGS).map(({ message, token }) => ({ message, ...placeOf(raw, token) }));
  if (!isFailure(pdn)) return { game: raw.game, line: raw.line, text: raw.text, warnings, status: 'legal', pdn };
  const place = placeOf(raw, pdn.token);
  return { ...source, warnings, status: pdn.status, variant: ruleset.variant, reason: pdn.explain(), place };
}
