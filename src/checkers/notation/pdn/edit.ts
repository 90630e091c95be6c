// Editing a game's tree. Each edit returns a new game, which shares what did not change.
import { InputError } from '../../../core/errors.ts';
import { isSameMove, type Move } from '../../rules/position.ts';
import { back, type Cursor, choicesAt, countAt, lineAt, positionAt, withCount } from './cursor.ts';
import { lineOf, MAX_NESTING, type PdnGame, type PdnLine, type PdnNode, type PdnNotes } from './tree.ts';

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
