// The game tree, and how to walk and edit it. A line is a flat list, so the tree is only as deep as its brackets.
import { InputError } from '../../../core/errors.ts';
import type { Game } from '../../rules/game.ts';
import { type Colour, isSameMove, type Move, opponent, type Position, play } from '../../rules/position.ts';
import { rulesOf } from '../../rules/variants.ts';

export const MAX_NESTING = 200;

/** What was written after a move. */
export interface PdnNotes {
  /** Such as `!` or `?!`. */
  readonly strength?: string;
  /** The numbers of glyphs such as `$7`. */
  readonly nags: readonly number[];
  readonly comments: readonly string[];
  /** Lines that could have been played instead. */
  readonly variations: readonly PdnLine[];
}

/** A move, or a new position set up in mid-game, with the position that it leaves. */
export type PdnNode = ({ readonly move: Move } | { readonly setup: Position }) &
  PdnNotes & { readonly position: Position };

/** The main line, or a variation. */
export interface PdnLine {
  /** Those before the first move. */
  readonly comments: readonly string[];
  readonly nodes: readonly PdnNode[];
  /** Comments after a variation's closing bracket. */
  readonly afterword?: readonly string[];
}

/** A game as PDN holds it. The `FEN` and `GameType` tags are written from `start`. */
export interface PdnGame {
  readonly tags: Readonly<Record<string, string>>;
  readonly start: Position;
  readonly line: PdnLine;
  /** A problem's own numbering, if not the usual one: 0 when its first move is written `1.`, 1 for `1...`, 2 for `2.`. */
  readonly firstPly?: number;
}

export function lineOf(start: Position, moves: readonly Move[], comments: readonly string[] = []): PdnLine {
  let position = start;
  const nodes = moves.map((move) => {
    position = play(position, move);
    return { move, position, nags: [], comments: [], variations: [] };
  });
  return { comments, nodes };
}

/** A game with no notes yet, ready for `formatPdn`. */
export const toPdnGame = ({ start, moves }: Game, tags: Record<string, string> = {}): PdnGame => ({
  tags,
  start,
  line: lineOf(start, moves),
});

/** The game that some nodes play, from the last setup among them. */
export function gameOf(start: Position, nodes: readonly PdnNode[]): Game {
  const setup = nodes.findLastIndex((node) => 'setup' in node);
  const moves = nodes.slice(setup + 1).flatMap((node) => ('move' in node ? [node.move] : []));
  return { start: setup === -1 ? start : nodes[setup].position, moves };
}

export const countPlies = ({ nodes }: PdnLine): number => nodes.reduce((sum, node) => sum + Number('move' in node), 0);

/** The main line, or its first `plies` moves. If it sets up a new position, the game starts from there. */
export function mainLine({ start, line }: PdnGame, plies = Infinity): Game {
  let played = 0;
  const beyond = line.nodes.findIndex((node) => 'move' in node && ++played > plies);
  return gameOf(start, beyond === -1 ? line.nodes : line.nodes.slice(0, beyond));
}

/** The number that a move has when written: `3.` or `3...`. Plies count from 0, the first mover's first. */
export const moveNumber = (ply: number): string => `${(ply >> 1) + 1}${ply % 2 === 0 ? '.' : '...'}`;

/** The ply of a move from a position, given the least that it can be: a FEN may have either side to move. */
export const plyFrom = (position: Position, least: number, leader = rulesOf(position).firstMover): number =>
  (position.turn === leader) === (least % 2 === 0) ? least : least + 1;

/** The side whose moves carry the numbers. */
export function leaderOf({ start, firstPly }: Pick<PdnGame, 'start' | 'firstPly'>): Colour {
  if (firstPly === undefined) return rulesOf(start).firstMover;
  return firstPly % 2 === 0 ? start.turn : opponent(start.turn);
}

// Walking a game's tree.

/**
 * A place in a game. `[n]` is after n nodes of the main line. `[i, v, n]` is after n nodes of variation v
 * of the main line's node i, and so on for deeper ones. In a variation, n is at least 1.
 */
export type Cursor = readonly number[];

export const START: Cursor = [0];

export const countAt = (cursor: Cursor): number => cursor[cursor.length - 1];

/** The place after some number of nodes of the cursor's own line. */
const withCount = (cursor: Cursor, count: number): Cursor => cursor.with(-1, count);

/** The lines that lead to the cursor, from the main line to its own. */
function linesTo({ line }: PdnGame, cursor: Cursor): PdnLine[] {
  const lines = [line];
  for (let at = 0; at + 1 < cursor.length; at += 2) {
    lines.push(lines[at / 2].nodes[cursor[at]].variations[cursor[at + 1]]);
  }
  return lines;
}

export const lineAt = (game: PdnGame, cursor: Cursor): PdnLine => linesTo(game, cursor)[cursor.length >> 1];

/** The node that was last played. Undefined at the start. */
export const nodeAt = (game: PdnGame, cursor: Cursor): PdnNode | undefined =>
  lineAt(game, cursor).nodes[countAt(cursor) - 1];

export const positionAt = (game: PdnGame, cursor: Cursor): Position => nodeAt(game, cursor)?.position ?? game.start;

/** The moves that lead to the cursor, for the rules and the engine. */
export function gameAt(game: PdnGame, cursor: Cursor): Game {
  const played = linesTo(game, cursor).flatMap(({ nodes }, depth) => nodes.slice(0, cursor[2 * depth]));
  return gameOf(game.start, played);
}

/** The end of the cursor's line. */
export const lineEnd = (game: PdnGame, cursor: Cursor): Cursor => withCount(cursor, lineAt(game, cursor).nodes.length);

/** One node on. At the end of a line it stays. */
export const forward = (game: PdnGame, cursor: Cursor): Cursor =>
  withCount(cursor, Math.min(countAt(cursor) + 1, lineAt(game, cursor).nodes.length));

/** One node back, which from a variation's first move leaves the variation. At the start it stays. */
export function back(cursor: Cursor): Cursor {
  let earlier = withCount(cursor, Math.max(0, countAt(cursor) - 1));
  while (earlier.length > 1 && countAt(earlier) === 0) earlier = earlier.slice(0, -2);
  return earlier;
}

/** Every way on from the cursor: the line's own next node first, then those that could replace it. */
export function choicesAt(game: PdnGame, cursor: Cursor): { node: PdnNode; cursor: Cursor }[] {
  const node = lineAt(game, cursor).nodes[countAt(cursor)];
  if (!node) return [];
  const others = node.variations.flatMap((_, variation) => choicesAt(game, [...cursor, variation, 0]));
  return [{ node, cursor: withCount(cursor, countAt(cursor) + 1) }, ...others];
}

// Editing a game's tree. Each edit returns a new game, which shares what did not change.

/** An edited game, and the place in it to show. */
export interface Edited {
  game: PdnGame;
  cursor: Cursor;
}

const withNode = (line: PdnLine, index: number, notes: Partial<PdnNotes>): PdnLine => ({
  ...line,
  nodes: line.nodes.with(index, { ...line.nodes[index], ...notes }),
});

/** Changes the cursor's own line. */
function updateLine(game: PdnGame, cursor: Cursor, change: (line: PdnLine) => PdnLine): PdnGame {
  const descend = (line: PdnLine, at: number): PdnLine => {
    if (at === cursor.length - 1) return change(line);
    const { variations } = line.nodes[cursor[at]];
    const variation = descend(variations[cursor[at + 1]], at + 2);
    return withNode(line, cursor[at], { variations: variations.with(cursor[at + 1], variation) });
  };
  return { ...game, line: descend(game.line, 0) };
}

/** Changes the notes of the node last played. At the start there are only the comments before the first move. */
export function updateNode(game: PdnGame, cursor: Cursor, notes: Partial<PdnNotes>): PdnGame {
  return updateLine(game, cursor, (line) =>
    countAt(cursor) === 0
      ? { ...line, comments: notes.comments ?? line.comments }
      : withNode(line, countAt(cursor) - 1, notes),
  );
}

/** Plays a legal move at the cursor: it follows the tree if it is there, else lengthens the line or starts a variation. */
export function addMove(game: PdnGame, cursor: Cursor, move: Move): Edited {
  const choices = choicesAt(game, cursor);
  const known = choices.find(({ node }) => 'move' in node && isSameMove(node.move, move));
  if (known) return { game, cursor: known.cursor };
  const added = lineOf(positionAt(game, cursor), [move]);
  const next = withCount(cursor, countAt(cursor) + 1);
  if (choices.length === 0) {
    const lengthened = updateLine(game, cursor, (line) => ({ ...line, nodes: [...line.nodes, ...added.nodes] }));
    return { game: lengthened, cursor: next };
  }
  if (cursor.length > 2 * MAX_NESTING) throw new InputError(`Variations can be nested at most ${MAX_NESTING} deep.`);
  const { variations } = choices[0].node;
  return {
    game: updateNode(game, next, { variations: [...variations, added] }),
    cursor: [...cursor, variations.length, 1],
  };
}

/** A line from `index` on gives way to a variation of that node, which takes over its other variations. */
function replaceTail(line: PdnLine, index: number, heir: PdnLine, others: readonly PdnLine[]): PdnLine {
  const [first, ...rest] = heir.nodes;
  const comments = [...heir.comments, ...first.comments, ...(heir.afterword ?? [])];
  const head: PdnNode = { ...first, comments, variations: [...others, ...first.variations] };
  return { ...line, nodes: [...line.nodes.slice(0, index), head, ...rest] };
}

/** Deletes the node last played and the rest of its line. Its first variation, if it has one, takes its place. */
export function deleteFrom(game: PdnGame, cursor: Cursor): Edited {
  const index = countAt(cursor) - 1;
  const line = lineAt(game, cursor);
  if (index < 0) return { game, cursor };
  const heirs = line.nodes[index].variations.filter(({ nodes }) => nodes.length > 0);
  if (index === 0 && cursor.length > 1) {
    const [owner, variation] = cursor.slice(-3);
    const edited = updateLine(game, cursor.slice(0, -2), (outer) =>
      withNode(outer, owner, { variations: outer.nodes[owner].variations.toSpliced(variation, 1, ...heirs) }),
    );
    return { game: edited, cursor: back(cursor) };
  }
  const [heir, ...others] = heirs;
  const shortened = heir ? replaceTail(line, index, heir, others) : { ...line, nodes: line.nodes.slice(0, index) };
  return { game: updateLine(game, cursor, () => shortened), cursor: back(cursor) };
}

/** Swaps the cursor's variation with the line that it branches from. On the main line it changes nothing. */
export function promoteVariation(game: PdnGame, cursor: Cursor): Edited {
  if (cursor.length === 1) return { game, cursor };
  const [index, variation, count] = cursor.slice(-3);
  const outer = cursor.slice(0, -2);
  const promoted = updateLine(game, outer, (line) => {
    const [first, ...rest] = line.nodes.slice(index);
    const demoted = { comments: [], nodes: [{ ...first, variations: [] }, ...rest] };
    return replaceTail(line, index, first.variations[variation], first.variations.with(variation, demoted));
  });
  return { game: promoted, cursor: withCount(outer, index + count) };
}
