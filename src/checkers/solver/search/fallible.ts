// A weaker level plays as people do: it weighs every move, but looks only a little way ahead,
// misjudges by a little, and now and then forgets to ask what the reply could take.
import type { Random } from '../../../core/random.ts';
import type { Search } from '../../../core/search.ts';
import type { Handicap } from '../levels.ts';
import { INFINITE, isDecisive, seenFrom } from '../scores.ts';
import type { AlphaBeta } from './alpha-beta.ts';
import { deepen, type Finding } from './deepen.ts';
import { isDrawnByRule, type Root, rootAfter } from './root.ts';

function* judgeReply(search: AlphaBeta, next: Root, depth: number, isCareless: boolean): Search<never, Finding> {
  const { board } = next;
  const reply: Finding = { score: 0, depth: -1, line: [] };
  if (board.generate() > 0) {
    if (isDrawnByRule(next)) return reply;
    if (isCareless) return { ...reply, score: search.evaluate({ board, quietPlies: 0 }) };
  }
  search.setRoot(next);
  // Only a search of some depth sees that a side with pieces left has no move.
  while (reply.depth < (board.count === 0 ? 1 : depth)) yield* deepen(search, reply);
  return reply;
}

/** Keeps `finding` at the move that it likes best so far. */
export function* chooseFallibly(
  search: AlphaBeta,
  root: Root,
  { depth, doubt, oversight }: Handicap,
  random: Random,
  finding: Finding,
): Search<never> {
  const isCareless = random.fraction() < oversight;
  const count = root.board.generate();
  let favourite = -2 * INFINITE;
  finding.line = [0];
  for (let index = 0; index < count; index++) {
    const reply = yield* judgeReply(search, rootAfter(root, index), depth - 1, isCareless);
    const score = seenFrom(1, 0 - reply.score);
    // With Gumbel noise, a move's chance falls by a factor of e for each `doubt` that it loses.
    const noise = -Math.log(-Math.log(random.fraction() || 0.5));
    const appeal = isDecisive(score) ? score : score + doubt * noise;
    if (appeal <= favourite) continue;
    favourite = appeal;
    Object.assign(finding, { score, depth, line: [index, ...reply.line] });
  }
}
