// Plays one line's written moves by the rules. A short capture may have several readings,
// so all are followed side by side until later moves rule them out.
import { InputError } from '../../../core/errors.ts';
import { legalMoves, movesFrom, withoutDuplicates } from '../../rules/moves.ts';
import { isSamePosition, type Move, type Position, play, positionOf, type Square } from '../../rules/position.ts';
import { readFen } from '../fen.ts';
import { formatMove } from '../format-move.ts';
import { readingsOf } from '../readings.ts';
import { explainAmbiguous, explainIllegal } from '../refusals.ts';
import { parseSquares } from '../square.ts';
import type { Token } from './lexer.ts';
import type { Remark } from './syntax.ts';
import { moveNumber, plyFrom } from './tree.ts';

/** Why a game can't be replayed. It is returned, not thrown: inferring a variant meets very many. */
export interface Failure {
  status: 'illegal' | 'invalid';
  token: Token;
  explain(): string;
}

export const isFailure = (value: object): value is Failure => 'status' in value;

/** One way to read a line so far. */
export interface Reading {
  position: Position;
  /** Undefined at the start and after a setup. */
  move?: Move;
  earlier?: Reading;
  /** How often it took a move that was whole as written for the short form of a longer one. */
  stretches: number;
  /** Another reading that came to the same position. */
  rival?: Reading;
}

/** Real games have two or three at once. The limit keeps a contrived one from taking for ever. */
const MOST_READINGS = 256;

const byStretches = (one: Reading, other: Reading) => one.stretches - other.stretches;

function unwind(last: Reading): Reading[] {
  const trail: Reading[] = [];
  for (let step: Reading | undefined = last; step; step = step.earlier) trail.push(step);
  return trail.reverse();
}

/** Of the readings that come to one position, only the likeliest is kept. */
function addReading(readings: Reading[], earlier: Reading, move: Move, stretches: number): void {
  const reading = { position: play(earlier.position, move), move, earlier, stretches, rival: undefined };
  const twin = readings.findIndex(({ position }) => isSamePosition(position, reading.position));
  if (twin === -1) readings.push(reading);
  else if (stretches < readings[twin].stretches) readings[twin] = reading;
  else if (stretches === readings[twin].stretches) readings[twin].rival ??= reading;
}

function extend(readings: Reading[], squares: Square[]): Reading[] {
  const extended: Reading[] = [];
  for (const earlier of readings) {
    if (extended.length >= MOST_READINGS) break;
    const { position, stretches } = earlier;
    const { full, partial } = readingsOf(position, movesFrom(position, squares[0]), squares);
    for (const move of full) addReading(extended, earlier, move, stretches);
    for (const move of withoutDuplicates(partial))
      addReading(extended, earlier, move, stretches + Math.sign(full.length));
  }
  return extended.length > 1 ? extended.sort(byStretches) : extended;
}

/** A setup with no sides at all, `B::`, is how PDN passes the turn. */
function setUp(before: Position, fen: string): Position {
  const position = readFen(before, fen);
  return /^.\s*::\s*$/.test(fen) ? positionOf(before, position.turn, before.board) : position;
}

const illegal = (token: Token, ply: number, why: () => string): Failure => ({
  status: 'illegal',
  token,
  explain: () => `${moveNumber(ply)} ${token.text} is illegal${why()}`,
});

function step(readings: Reading[], token: Token, ply: number): Reading[] | Failure {
  const { position } = readings[0];
  try {
    if (token.kind === 'setup') {
      const [earlier, second] = readings;
      const next = { position: setUp(position, token.text), earlier, stretches: earlier.stretches };
      return [second?.stretches === earlier.stretches ? { ...next, rival: { ...next, earlier: second } } : next];
    }
    const squares = parseSquares(position, token.text);
    const extended = extend(readings, squares);
    return extended.length > 0 ? extended : illegal(token, ply, () => `: ${explainIllegal(position, squares)}.`);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (token.kind === 'setup') return { status: 'invalid', token, explain: () => error.message };
    return illegal(token, ply, () => `. ${error.message}`);
  }
}

export const canFollow = (position: Position, token: Token): boolean =>
  !isFailure(step([{ position, stretches: 0 }], token, 0));

/** Tells of the move at which another reading parts from the chosen one. */
function doubtOf(trail: Reading[], other: Reading, tokens: Token[], isSettled: boolean): Remark {
  const theirs = unwind(other);
  const index = trail.findIndex((reading, at) => reading !== theirs[at]);
  const { position } = trail[index - 1];
  const token = tokens[index - 1];
  const { full, partial } = readingsOf(position, legalMoves(position), parseSquares(position, token.text));
  const ambiguity = `${token.text} is ambiguous: ${explainAmbiguous(position, [...full, ...partial])}.`;
  const { move = partial[0] } = trail[index];
  const message = `${ambiguity} It is read as ${formatMove(position, move)}.`;
  return { token, message, ambiguity: isSettled ? undefined : ambiguity };
}

/** The start, then the reading of each move or setup. */
export function follow(start: Position, tokens: Token[], firstPly: number, remarks: Remark[]): Reading[] | Failure {
  let readings: Reading[] = [{ position: start, stretches: 0 }];
  let ply = firstPly;
  for (const token of tokens) {
    if (token.kind === 'move') ply = plyFrom(readings[0].position, ply) + 1;
    const next = step(readings, token, ply - 1);
    if (!Array.isArray(next)) return next;
    readings = next;
  }
  const [best, second] = readings;
  const trail = unwind(best);
  const rival = trail.find((reading) => reading.rival)?.rival;
  if (second?.stretches === best.stretches) remarks.push(doubtOf(trail, second, tokens, false));
  else if (rival) remarks.push(doubtOf(trail, rival, tokens, true));
  return trail;
}
