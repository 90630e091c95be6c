// A game as JSON for other programs: FENs and written moves in place of our own types.

import type { Position } from '../../rules/position.ts';
import type { Ruleset } from '../../rules/variants.ts';
import { formatFen } from '../fen.ts';
import { formatMove } from '../format-move.ts';
import type { PdnGame, PdnLine } from './tree.ts';

export interface NodeRecord {
  /** Null for a position set up in mid-game. */
  move: string | null;
  fen: string;
  strength?: string;
  nags?: readonly number[];
  comments?: readonly string[];
  variations?: LineRecord[];
}

export interface LineRecord {
  comments?: readonly string[];
  nodes: NodeRecord[];
  afterword?: readonly string[];
}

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

export function toRecord(game: PdnGame): GameRecord {
  const line = lineRecord(game.start, game.line);
  const start = formatFen(game.start);
  const moves = line.nodes.flatMap(({ move }) => move ?? []);
  const { variant, algebraic } = game.start;
  return { version: 1, variant, algebraic, tags: game.tags, start, moves, fen: line.nodes.at(-1)?.fen ?? start, line };
}
