// The text of the Hub protocol, version 2, which draughts programs use to talk to an engine. A line is a command and
// its arguments: `pos pos=Wbbb…www moves="32-28 19-23"`. Squares are always their numbers.
import { InputError } from '../../core/errors.ts';
import { quote } from '../../core/phrases.ts';
import { geometryOf } from '../rules/geometry.ts';
import { legalMoves } from '../rules/moves.ts';
import { destination, EMPTY, type Move, origin, type Position, positionOf } from '../rules/position.ts';
import type { Ruleset } from '../rules/variants.ts';

export interface HubLine {
  command: string;
  /** A flag, such as `think` in `go think`, has an empty value. */
  args: Map<string, string>;
}

export function parseHubLine(line: string): HubLine {
  const [first, ...rest] = line.matchAll(/([^\s=]+)(?:\s*=\s*(?:"([^"]*)"|(\S*)))?/g);
  return {
    command: first?.[1] ?? '',
    args: new Map(rest.map(([, name, quoted, bare]) => [name, quoted ?? bare ?? ''])),
  };
}

/** Leaves out the arguments that are undefined. The protocol has no way to escape a quotation mark. */
export function formatHubLine(command: string, args: Record<string, string | number | undefined> = {}): string {
  const pairs = Object.entries(args).flatMap(([name, value]) => {
    if (value === undefined) return [];
    const text = String(value).replaceAll('"', "'");
    return `${name}=${/^[^\s=]+$/.test(text) ? text : `"${text}"`}`;
  });
  return [command, ...pairs].join(' ');
}

/** The side to move, then a letter for each square, with `e` for an empty one. */
export const formatHubPosition = ({ turn, board }: Position): string =>
  (turn === 'white' ? 'W' : 'B') + board.replaceAll(EMPTY, 'e');

export function parseHubPosition(text: string, ruleset: Ruleset): Position {
  const { length } = geometryOf(ruleset).squares;
  if (!/^[WB][wbWBe]*$/.test(text) || text.length !== 1 + length) {
    throw new InputError(
      `${quote(text)} is not a position. Give W or B, then w, b, W, B or e for each of ${length} squares.`,
    );
  }
  return positionOf(ruleset, text[0] === 'W' ? 'white' : 'black', text.slice(1).replaceAll('e', EMPTY));
}

const captureText = (from: number, to: number, taken: readonly number[]) =>
  [from, to, ...taken.toSorted((one, other) => one - other)].join('x');

/** A capture names its two ends and then the pieces that it takes, not its path. */
export const formatHubMove = (move: Move): string =>
  move.captures.length === 0 ? move.path.join('-') : captureText(origin(move), destination(move), move.captures);

/** The taken pieces may come in any order. */
export function parseHubMove(position: Position, text: string): Move {
  const [from, to, ...taken] = text.split(/[-x]/).map(Number);
  const wanted = taken.length === 0 ? `${from}-${to}` : captureText(from, to, taken);
  const moves = legalMoves(position);
  const move = moves.find((legal) => formatHubMove(legal) === wanted);
  if (move) return move;
  const choice = moves.length > 0 ? `Choose from ${moves.map(formatHubMove).join(' ')}.` : 'There is none.';
  throw new InputError(`${quote(text)} is not a legal move. ${choice}`);
}
