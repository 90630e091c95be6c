// A game as JSON for other programs: FENs and written moves in place of our own types.

import * as v from 'valibot';
import { InputError } from '../../core/errors.ts';
import { parseJson } from '../../core/json.ts';
import { checked, storedFormat } from '../../core/stored.ts';
import { initialPosition, isSamePosition, type Position, play } from '../rules/position.ts';
import { chooseRuleset, type Ruleset } from '../rules/variants.ts';
import { ASSUMED_ENGLISH, formatFen, hasAlgebraicSquares, type ParseOptions, readFen } from './fen.ts';
import { formatMove, parseMove } from './move.ts';
import { MAX_NESTING, type PdnGame, type PdnLine, type PdnNode } from './pdn/tree.ts';

/** A move of a `GameRecord`, with the position that it leaves and its notes. */
export interface NodeRecord {
  /** Null for a position set up in mid-game. */
  move: string | null;
  fen: string;
  strength?: string;
  nags?: readonly number[];
  comments?: readonly string[];
  variations?: LineRecord[];
}

/** The main line of a `GameRecord`, or a variation. */
export interface LineRecord {
  comments?: readonly string[];
  nodes: NodeRecord[];
  afterword?: readonly string[];
}

/** A game as `convert --to json` writes it. */
export interface GameRecord extends Ruleset {
  version: 1;
  tags: PdnGame['tags'];
  start: string;
  /** The main line alone. */
  moves: string[];
  /** The position at the main line's end. */
  fen: string;
  /** Everything, with notes and variations. */
  line: LineRecord;
}

const unlessEmpty = <List extends readonly unknown[]>(list: List) => (list.length > 0 ? list : undefined);

function lineRecord(start: Position, { comments, nodes, afterword }: PdnLine): LineRecord {
  const records = nodes.map((node, index) => {
    const before = nodes[index - 1]?.position ?? start;
    return {
      move: 'move' in node ? formatMove(before, node.move) : null,
      fen: formatFen(node.position),
      strength: node.strength,
      nags: unlessEmpty(node.nags),
      comments: unlessEmpty(node.comments),
      variations: unlessEmpty(node.variations.map((variation) => lineRecord(before, variation))),
    };
  });
  return { comments: unlessEmpty(comments), nodes: records, afterword };
}

/** A game for `JSON.stringify`. `readPositions` and `parseGame` read that text back. */
export function toRecord(game: PdnGame): GameRecord {
  const line = lineRecord(game.start, game.line);
  const start = formatFen(game.start);
  const moves = line.nodes.flatMap(({ move }) => move ?? []);
  const { variant, algebraic } = game.start;
  return { version: 1, variant, algebraic, tags: game.tags, start, moves, fen: line.nodes.at(-1)?.fen ?? start, line };
}

// Reading takes what `toRecord` writes, and any JSON object with a `fen`, such as a result of `check`.

const texts = v.optional(v.array(v.string()), []);

const NODE = v.object({
  move: v.nullable(v.string()),
  fen: v.optional(v.string(), ''),
  strength: v.optional(v.pipe(v.string(), v.regex(/^[!?]+$/, 'marks such as "!" or "?!"'))),
  nags: v.optional(v.array(v.pipe(v.number(), v.safeInteger('whole numbers'), v.minValue(0, 'numbers from 0 up'))), []),
  comments: texts,
  variations: v.optional(v.array(v.unknown()), []),
});

const LINE = v.object({ comments: texts, nodes: v.array(NODE), afterword: v.optional(v.array(v.string())) });

const GAME_RECORD = storedFormat({
  name: 'JSON game',
  version: 1,
  isEditable: true,
  schema: v.object({
    variant: v.optional(v.string()),
    algebraic: v.optional(v.boolean()),
    tags: v.optional(v.record(v.string(), v.string()), {}),
    start: v.optional(v.string()),
    moves: v.optional(v.array(v.string())),
    fen: v.optional(v.string()),
    line: v.optional(v.unknown()),
  }),
});

function readLine(start: Position, value: unknown, depth: number): PdnLine {
  if (depth > MAX_NESTING)
    throw new InputError(`Variations are nested more than ${MAX_NESTING} deep, which is the limit.`);
  const line = checked(LINE, value, 'A line of the JSON game');
  let position = start;
  const nodes = line.nodes.map(({ move: written, fen, variations: lines, ...notes }): PdnNode => {
    const variations = lines.map((variation) => readLine(position, variation, depth + 1));
    const move = written === null ? undefined : parseMove(position, written);
    position = move ? play(position, move) : readFen(position, fen);
    return { ...(move ? { move } : { setup: position }), position, ...notes, variations };
  });
  return { ...line, nodes };
}

function isFenOf(position: Position, fen: string): boolean {
  try {
    return isSamePosition(position, readFen(position, fen));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** The fullest account of the game is the one that is read: `line`, else `moves`, else `fen`. */
export function parseRecord(text: string, options: ParseOptions = {}): PdnGame {
  const { variant = options.variant, algebraic, tags, start, moves, fen, line } = GAME_RECORD.read(parseJson(text));
  const nodes = moves?.map((move) => ({ move }));
  // In a result of `check`, `line` is a line of the file.
  const played = typeof line === 'object' ? line : nodes && { nodes };
  const first = played ? start : (fen ?? start);
  if (!played && first === undefined) throw new InputError('The JSON holds no position. Give it a "fen" or "moves".');
  const ruleset = chooseRuleset(variant, algebraic);
  const position = first === undefined ? initialPosition(ruleset) : readFen(ruleset, first, options.onWarning);
  if (!variant && hasAlgebraicSquares(first ?? '')) options.onWarning?.({ message: ASSUMED_ENGLISH });
  const main = readLine(position, played ?? { nodes: [] }, 0);
  const end = main.nodes.at(-1)?.position ?? position;
  if (played && fen && fen !== formatFen(end) && !isFenOf(end, fen)) {
    options.onWarning?.({
      message: 'The moves do not lead to the "fen", which is ignored. To play from a FEN, name it "start".',
    });
  }
  return { tags, start: position, line: main };
}
