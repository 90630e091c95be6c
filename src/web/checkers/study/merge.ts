// Three-way merges, since Annotate and its user write on one game at the same time.
import type { PdnGame, PdnNode, PdnNotes } from '../../../checkers/index.ts';
import { type Cursor, choicesAt, nodeAt, START, updateNode } from '../../../checkers/notation/pdn/tree.ts';
import { isSameMove, isSamePosition } from '../../../checkers/rules/position.ts';
import { commentsAt } from '../moves/describe.ts';

const isSameNode = (one: PdnNode, other: PdnNode) =>
  'move' in one && 'move' in other ? isSameMove(one.move, other.move) : isSamePosition(one.position, other.position);

/**
 * Gives `game` the notes that Annotate added to `base`. A move is found by the moves that lead to it, so its notes
 * follow it into a variation. `lost` counts the marked moves that the game does not have.
 */
export function mergeAnalysis(game: PdnGame, base: PdnGame, annotated: PdnGame): { game: PdnGame; lost: number } {
  const isSameStart = game.start.variant === base.start.variant && isSamePosition(game.start, base.start);
  let cursor: Cursor | undefined = isSameStart ? START : undefined;
  let merged = game;
  let lost = 0;
  for (const [index, before] of base.line.nodes.entries()) {
    const choices: ReturnType<typeof choicesAt> = cursor ? choicesAt(merged, cursor) : [];
    const found = choices.find(({ node }) => isSameNode(node, before));
    cursor = found?.cursor;
    const after = annotated.line.nodes[index];
    const added = after.comments.slice(before.comments.length);
    if (added.length === 0) continue;
    if (!found) {
      lost++;
      continue;
    }
    const { strength, comments, variations } = found.node;
    const lines = after.variations
      .slice(before.variations.length)
      .filter(({ nodes }) => !choices.some(({ node }) => isSameNode(node, nodes[0])));
    merged = updateNode(merged, found.cursor, {
      strength: strength ?? (before.strength ? undefined : after.strength),
      comments: [...comments, ...added.filter((comment) => !comments.includes(comment))],
      variations: [...variations, ...lines],
    });
  }
  return { game: merged, lost };
}

type Written = Pick<PdnNotes, 'comments' | 'strength'>;

/** Gives `game` what was written on a move of `base`, and keeps what Annotate has put on that move since. */
export function mergeNotes(game: PdnGame, base: PdnGame, cursor: Cursor, { comments, strength }: Written): PdnGame {
  const known = [...commentsAt(base, cursor), ...comments];
  return updateNode(game, cursor, {
    comments: [...comments, ...commentsAt(game, cursor).filter((comment) => !known.includes(comment))],
    strength: strength === nodeAt(base, cursor)?.strength ? nodeAt(game, cursor)?.strength : strength,
  });
}
