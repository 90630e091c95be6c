// A mistake is measured in the share of the points that it gives away, not in men: losing one more
// man in a lost game costs nothing, and half a man in a level one costs much.
import { capitalised } from '../../core/phrases.ts';
import { formatMove, parseMove } from '../notation/move.ts';
import { gameOf, lineOf, type PdnGame, type PdnNode } from '../notation/pdn/tree.ts';
import { currentPosition, type Game, gameEnd, playMove, startGame } from '../rules/game.ts';
import { legalMoves } from '../rules/moves.ts';
import { isSamePosition, type Move, type Position, play } from '../rules/position.ts';
import { MAX_DEPTH } from './levels.ts';
import { expectation, formatScore, isDecisive, seenFrom } from './scores.ts';
import type { AnnotateOptions, AnnotateResult, Mistake, SolveOptions, SolveResult } from './types.ts';

export const DEFAULT_DEPTH = 16;
const LINE_PLIES = 8;
/** A move that seems to lose this share is searched again, with more plies or time. */
const SUSPECT_LOSS = 0.1;
const SECOND_LOOK = { plies: 6, timeFactor: 4 };

const GRADES = [
  { loss: 0.38, mark: '??', name: 'Blunder' },
  { loss: 0.25, mark: '?', name: 'Mistake' },
  { loss: 0.16, mark: '?!', name: 'Inaccuracy' },
] as const;

export const OWN_COMMENT = new RegExp(`^(${GRADES.map(({ name }) => name).join('|')}): (Black|White) goes from `);

/** `solve`, with no check of its arguments. */
type Solve = (game: Game, options: SolveOptions) => Promise<SolveResult>;

type Judgement = Pick<Mistake, 'score' | 'bestScore' | 'line'> & { loss: number };

/** The move beside the engine's. Undefined if they are the same, or if the search was stopped. */
async function compare(solve: Solve, game: Game, move: Move, limits: SolveOptions) {
  const position = currentPosition(game);
  const best = await solve(game, limits);
  if (best.move === null || isSamePosition(play(position, parseMove(position, best.move)), play(position, move))) {
    return undefined;
  }
  const reply = await solve(playMove(game, move), { ...limits, depth: limits.depth && Math.max(1, limits.depth - 1) });
  if (limits.signal?.aborted) return undefined;
  const score = seenFrom(1, 0 - reply.score);
  return { score, bestScore: best.score, line: best.line, loss: expectation(best.score) - expectation(score) };
}

async function judge(solve: Solve, game: Game, move: Move, limits: SolveOptions): Promise<Judgement | undefined> {
  const position = currentPosition(game);
  if (legalMoves(position).length === 1) return undefined;
  // Players go on past a draw that nobody claims.
  const context = gameEnd(game) ? startGame(position) : game;
  const first = await compare(solve, context, move, limits);
  if (!first || first.loss < SUSPECT_LOSS) return undefined;
  return compare(solve, context, move, {
    ...limits,
    depth: limits.depth && Math.min(limits.depth + SECOND_LOOK.plies, MAX_DEPTH),
    seconds: limits.seconds && limits.seconds * SECOND_LOOK.timeFactor,
  });
}

function movesOf(start: Position, line: string[]): Move[] {
  let position = start;
  return line.map((written) => {
    const move = parseMove(position, written);
    position = play(position, move);
    return move;
  });
}

const describeEstimate = (score: number) =>
  isDecisive(score) ? `a forced ${score > 0 ? 'win' : 'loss'}` : formatScore(score);

/** The author's own mark stays, and a game that was annotated before gains nothing twice. */
function marked(
  node: PdnNode,
  before: Position,
  name: string,
  { player, mark, score, bestScore, line }: Mistake,
): PdnNode {
  if (node.comments.some((comment) => OWN_COMMENT.test(comment))) return node;
  const comment = `${name}: ${capitalised(player)} goes from ${describeEstimate(bestScore)} to ${describeEstimate(score)}. ${line[0]} was better.`;
  const better = lineOf(before, movesOf(before, line));
  const isGiven = node.variations.some(
    ({ nodes }) => nodes[0] && isSamePosition(nodes[0].position, better.nodes[0].position),
  );
  return {
    ...node,
    strength: node.strength ?? mark,
    comments: [...node.comments, comment],
    variations: isGiven ? node.variations : [...node.variations, better],
  };
}

export async function annotateWith(
  solve: Solve,
  game: PdnGame,
  { seconds, depth = seconds === undefined ? DEFAULT_DEPTH : undefined, signal, onProgress }: AnnotateOptions = {},
): Promise<AnnotateResult> {
  const limits: SolveOptions = {
    seconds,
    depth,
    signal,
    onProgress: (progress) => 'table' in progress && onProgress?.(progress),
  };
  const nodes = [...game.line.nodes];
  const plies = nodes.filter((node) => 'move' in node).length;
  const mistakes: Mistake[] = [];
  let ply = 0;
  for (const [index, node] of nodes.entries()) {
    if (signal?.aborted) break;
    if (!('move' in node)) continue;
    const before = nodes[index - 1]?.position ?? game.start;
    const judgement = await judge(solve, gameOf(game.start, nodes.slice(0, index)), node.move, limits);
    ply++;
    onProgress?.({ ply, plies });
    const grade = judgement && GRADES.find(({ loss }) => judgement.loss >= loss);
    if (!grade) continue;
    const { score, bestScore } = judgement;
    const line = judgement.line.slice(0, LINE_PLIES);
    const mistake = {
      ply,
      player: before.turn,
      move: formatMove(before, node.move),
      mark: grade.mark,
      score,
      bestScore,
      line,
    };
    mistakes.push(mistake);
    nodes[index] = marked(node, before, grade.name, mistake);
  }
  return { game: { ...game, line: { ...game.line, nodes } }, mistakes, ended: signal?.aborted ? 'stopped' : 'done' };
}
