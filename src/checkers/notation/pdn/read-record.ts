// Reads back what `record.ts` writes, and any JSON object with a `fen`, such as a result of `check`.
import * as v from 'valibot';
import { InputError } from '../../../core/errors.ts';
import { parseJson } from '../../../core/json.ts';
import { initialPosition, type Position, play } from '../../rules/position.ts';
import { chooseRuleset } from '../../rules/variants.ts';
import { type ParseOptions, readFen } from '../fen.ts';
import { parseMove } from '../move.ts';
import { MAX_NESTING, type PdnGame, type PdnLine, type PdnNode } from './tree.ts';

const texts = v.optional(v.array(v.string()), []);

const NODE = v.object({
  move: v.nullable(v.string()),
  fen: v.optional(v.string(), ''),
  strength: v.optional(v.pipe(v.string(), v.regex(/^[!?]+$/))),
  nags: v.optional(v.array(v.pipe(v.number(), v.safeInteger(), v.minValue(0))), []),
  comments: texts,
  variations: v.optional(v.array(v.unknown()), []),
});

const LINE = v.object({ comments: texts, nodes: v.array(NODE), afterword: v.optional(v.array(v.string())) });

const GAME = v.object({
  version: v.optional(v.literal(1, 'This Boardwright reads version 1; a newer file needs a newer one')),
  variant: v.optional(v.string()),
  algebraic: v.optional(v.boolean()),
  tags: v.optional(v.record(v.string(), v.string()), {}),
  start: v.optional(v.string()),
  moves: v.optional(v.array(v.string())),
  fen: v.optional(v.string()),
  line: v.optional(v.unknown()),
});

function validated<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new InputError(`In the JSON, "${v.getDotPath(issue) ?? 'the game'}" is wrong. ${issue.message.slice(0, 200)}.`);
}

function readLine(start: Position, value: unknown, depth: number): PdnLine {
  if (depth > MAX_NESTING)
    throw new InputError(`Variations are nested more than ${MAX_NESTING} deep, which is the limit.`);
  const line = validated(LINE, value);
  let position = start;
  const nodes = line.nodes.map(({ move: written, fen, variations: lines, ...notes }): PdnNode => {
    const variations = lines.map((variation) => readLine(position, variation, depth + 1));
    const move = written === null ? undefined : parseMove(position, written);
    position = move ? play(position, move) : readFen(position, fen);
    return { ...(move ? { move } : { setup: position }), position, ...notes, variations };
  });
  return { ...line, nodes };
}

/** The fullest account of the game is the one that is read: `line`, else `moves`, else `fen`. */
export function parseRecord(text: string, options: ParseOptions = {}): PdnGame {
  const { variant = options.variant, algebraic, tags, start, moves, fen, line } = validated(GAME, parseJson(text));
  const nodes = moves?.map((move) => ({ move }));
  // In a result of `check`, `line` is a line of the file.
  const played = typeof line === 'object' ? line : nodes && { nodes };
  const first = played ? start : (fen ?? start);
  if (!played && first === undefined) throw new InputError('The JSON holds no position. Give it a "fen" or "moves".');
  const ruleset = chooseRuleset(variant, algebraic);
  const position = first === undefined ? initialPosition(ruleset) : readFen(ruleset, first, options.onWarning);
  return { tags, start: position, line: readLine(position, played ?? { nodes: [] }, 0) };
}
