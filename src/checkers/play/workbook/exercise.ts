// An exercise is a game of PDN: its start is the position to solve, its Result says what is asked, and its moves, if
// it has any, are the author's solution. One that was made from a mistake names that move in the tag Mistake.
import { capitalised } from '../../../core/phrases.ts';
import { pdnArgument } from '../../arguments.ts';
import { formatMove } from '../../notation/move.ts';
import { headingOf, isProblem, stipulationOf, winnerOf } from '../../notation/pdn/heading.ts';
import { leaderOf, type PdnGame, type PdnNode, plyFrom } from '../../notation/pdn/tree.ts';
import { type Game, positionEnd, positionsOf } from '../../rules/game.ts';
import { type Colour, isSamePosition, type Move } from '../../rules/position.ts';
import { rulesOf } from '../../rules/variants.ts';
import { OWN_COMMENT } from '../../solver/annotate.ts';
import { ENGINE_NAME } from '../match.ts';

/** To win, to hold the draw, or only to find the best move. */
export type Aim = 'win' | 'draw' | 'best';

/** PDN's glyphs for `?`, `??` and `?!`. */
const BAD_GLYPHS = [2, 4, 6];

const isMarkedBad = ({ strength = '', nags }: PdnNode) =>
  strength.startsWith('?') || nags.some((nag) => BAD_GLYPHS.includes(nag));

const isEngine = ({ tags }: PdnGame, side: Colour) => ENGINE_NAME.test(tags[capitalised(side)] ?? '');

/** The moves that are marked as bad and have a better line beside them, except those of our own engine. */
function mistakesOf(game: PdnGame): PdnGame[] {
  const { tags, start, line } = game;
  const [name = 'Game'] = headingOf(tags, rulesOf(start).firstMover);
  let next = game.firstPly ?? 0;
  return line.nodes.flatMap((node, index) => {
    if (!('move' in node)) return [];
    const before = line.nodes[index - 1]?.position ?? start;
    const ply = plyFrom(before, next, leaderOf(game));
    next = ply + 1;
    const better = node.variations.findLast(({ nodes: [first] }) => first && 'move' in first && !isMarkedBad(first));
    if (!isMarkedBad(node) || !better || isEngine(game, before.turn)) return [];
    const own = { Event: `Move ${(ply >> 1) + 1} of ${name}`, Mistake: formatMove(before, node.move) };
    return { tags: own, start: before, line: { comments: [], nodes: better.nodes }, firstPly: ply };
  });
}

const isReviewed = ({ line }: PdnGame) =>
  line.nodes.some(({ comments }) => comments.some((comment) => OWN_COMMENT.test(comment)));

/** The exercises in a game: itself, if it is a problem, and otherwise each mistake that has a better line beside it. */
export function toExercises(game: PdnGame): PdnGame[] {
  const pdn = pdnArgument(game);
  if (!isProblem(pdn) || isReviewed(pdn)) return mistakesOf(pdn);
  return positionEnd(pdn.start) ? [] : [pdn];
}

/** What an exercise asks, and of whom. */
export interface Terms {
  side: Colour;
  /** Undefined if the file does not say. */
  aim: Aim | undefined;
  task: string;
  /** The author's solution, as far as it is meant to be right. */
  book: Game;
}

export function termsOf(exercise: PdnGame): Terms {
  const { tags, start, line } = exercise;
  const winner = tags.Mistake ? undefined : winnerOf(exercise);
  const side = winner ?? start.turn;
  const moves: Move[] = [];
  for (const node of line.nodes) {
    if (!('move' in node) || (node.position.turn !== side && isMarkedBad(node))) break;
    moves.push(node.move);
  }
  const book = { start, moves };
  if (tags.Mistake) return { side, aim: 'best', task: `Improve on ${tags.Mistake.slice(0, 80)}`, book };
  const aim = winner === undefined ? undefined : winner ? 'win' : 'draw';
  return { side, aim, task: stipulationOf(start.turn, winner), book };
}

const TASKS: Record<Aim, string> = { win: 'to play and win', draw: 'to play and draw', best: 'to find the best move' };

/** The task where the engine, and not the file, has set the aim. */
export const taskOf = (side: Colour, aim: Aim): string => `${capitalised(side)} ${TASKS[aim]}`;

/** The rest of the author's solution, if play is in it or has transposed into it. */
export function restOfBook(book: Game, game: Game): readonly Move[] | undefined {
  const positions = positionsOf(book);
  const now = positionsOf(game)[game.moves.length];
  const isNow = (position = book.start) => isSamePosition(position, now);
  const isInStep = game.moves.length < positions.length && isNow(positions[game.moves.length]);
  const at = isInStep ? game.moves.length : positions.findLastIndex((position) => isNow(position));
  return at === -1 || book.moves.length === 0 ? undefined : book.moves.slice(at);
}
