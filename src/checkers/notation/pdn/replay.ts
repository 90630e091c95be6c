// From a tree of moves as written to one of legal moves.
import type { Position } from '../../rules/position.ts';
import { canFollow, type Failure, follow, isFailure, type Reading } from './follow.ts';
import type { Remark, WrittenLine, WrittenNode } from './syntax.ts';
import { type PdnLine, type PdnNode, plyFrom } from './tree.ts';

export interface ReplayContext {
  /** Gains what should be warned of. */
  remarks: Remark[];
  textOf(line: WrittenLine): string;
}

function nodeOf({ move, position }: Reading, written?: WrittenNode, variations: PdnLine[] = []): PdnNode {
  const { strength, nags = [], comments = [] } = written ?? {};
  if (!move) return { setup: position, position, nags, comments, variations };
  const node = { move, position, nags, comments, variations };
  return strength ? { ...node, strength } : node;
}

/** Whether a variation starts with the reply to a move, and not with a move in its place as it should. */
const goesOn = ({ nodes: [first] }: WrittenLine, before: Position, after: Position) =>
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

export function replayLine(
  start: Position,
  written: WrittenLine,
  firstPly: number,
  context: ReplayContext,
): PdnLine | Failure {
  const tokens = written.nodes.map(({ token }) => token);
  const trail = follow(start, tokens, firstPly, context.remarks);
  if (isFailure(trail)) return trail;
  const nodes: PdnNode[] = [];
  let ply = firstPly;
  // Variations that were written ahead of the move that they replace.
  let early = written.openers;
  for (const [index, node] of written.nodes.entries()) {
    const before = trail[index].position;
    const reading = trail[index + 1];
    if (reading.move) ply = plyFrom(before, ply);
    const replacing = early.slice();
    early = [];
    for (const line of node.variations) (goesOn(line, before, reading.position) ? early : replacing).push(line);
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
