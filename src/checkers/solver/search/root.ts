// A position to search, with what the draw rules need of the game before it, and what a search makes of it.
import { countMove, type DrawCounts, drawByCount, noDrawCounts } from '../../rules/draws.ts';
import { type Game, gameEnd, startGame } from '../../rules/game.ts';
import { isSamePosition, type Move, type Position, play } from '../../rules/position.ts';
import { rulesOf } from '../../rules/variants.ts';

export interface Root {
  position: Position;
  counts: DrawCounts;
  /** The positions before this one since the last move that was not idle, oldest first. */
  past: readonly Position[];
}

/** A line of play and its score. */
export interface Variation {
  score: number;
  line: Move[];
  /** Whether the score is exact. */
  isProven: boolean;
}

export const bareRoot = (position: Position): Root => ({ position, counts: noDrawCounts(position), past: [] });

export function rootAfter({ position, counts, past }: Root, move: Move): Root {
  const next = countMove(counts, position, move);
  return { position: play(position, move), counts: next, past: next[0] > 0 ? [...past, position] : [] };
}

export const rootOf = ({ start, moves }: Game): Root => moves.reduce(rootAfter, bareRoot(start));

const timesSeen = (past: readonly Position[], position: Position) =>
  past.filter((earlier) => isSamePosition(earlier, position)).length;

/** Whether a repetition or a count of moves draws the game here. A side with no move has lost all the same. */
export function isDrawnByRule({ position, counts, past }: Root): boolean {
  const isDue = timesSeen(past, position) + 1 >= rulesOf(position).repetitions || drawByCount(counts, position);
  return Boolean(isDue) && !gameEnd(startGame(position))?.winner;
}

/** The positions that would draw the game by coming up once more. */
export function onceMoreDraws({ position, past }: Root): Position[] {
  const all = [...past, position];
  return all.filter((seen, at) => timesSeen(all.slice(0, at), seen) + 2 >= rulesOf(position).repetitions);
}

/** Whether a draw rule would end the game before the line does. */
export function isCutShort(root: Root, line: readonly Move[]): boolean {
  let next = root;
  return line.some((move) => {
    next = rootAfter(next, move);
    return isDrawnByRule(next);
  });
}
