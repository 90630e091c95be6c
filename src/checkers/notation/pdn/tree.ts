// A game with its variations. A line is a flat list, so the tree is only as deep as its brackets.
import type { Game } from '../../rules/game.ts';
import { type Move, type Position, play } from '../../rules/position.ts';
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
export const plyFrom = (position: Position, least: number): number =>
  (position.turn === rulesOf(position).firstMover) === (least % 2 === 0) ? least : least + 1;
