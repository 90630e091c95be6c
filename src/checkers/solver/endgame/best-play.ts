// Best play from the endgame tables. They hold each position's value in theory. In a game, a repetition or a count of
// moves may cut a win short, and an AND/OR search over the won positions finds what is left of it.
//
// The winner gains nothing by repeating, so only the positions that are one short of drawing can draw. The counts of
// moves are part of each state, which leaves the search no cycles.
import { WIN } from '../../../kernels/checkers/constants.ts';
import { countMove, type DrawCounts, drawByCount, pliesLeft } from '../../rules/draws.ts';
import { gameEnd, startGame } from '../../rules/game.ts';
import { legalMoves } from '../../rules/moves.ts';
import { type Move, type Position, play } from '../../rules/position.ts';
import { rulesOf } from '../../rules/variants.ts';
import { pliesOf, seenFrom } from '../scores.ts';
import {
  bareRoot,
  isCutShort,
  isDrawnByRule,
  onceMoreDraws,
  type Root,
  rootAfter,
  type Variation,
} from '../search/root.ts';
import type { Tablebase } from './tablebase.ts';

/** A drawn ending has no last move, so its line shows this many. */
const DRAWN_LINE_PLIES = 6;
/** The states to try when the best move is in doubt, which takes a tenth of a second, and when only its proof is. */
const MOST_STATES = { forMove: 4000, forProof: 400 };
/** Stands for no limit on a win's length. */
const EVER = Infinity;
/** The recursion goes no deeper. */
const MOST_PLIES = 600;

/** The share of a position's moves that lose. */
function shareOfLosingMoves(tables: Tablebase, position: Position): number {
  const moves = legalMoves(position);
  return moves.length === 0 ? 1 : moves.filter((move) => tables.score(play(position, move)) > 0).length / moves.length;
}

/** The quickest win or the slowest loss. Among equal moves, the one that leaves the most ways to go wrong. */
function bestMove(tables: Tablebase, root: Root): Move {
  const options = legalMoves(root.position).map((move) => {
    const next = rootAfter(root, move);
    // The tables know nothing of the game so far, in which a move may end it as a draw.
    return { move, next, worth: isDrawnByRule(next) ? 0 : seenFrom(1, 0 - tables.score(next.position)) };
  });
  const highest = Math.max(...options.map(({ worth }) => worth));
  const equals = options.filter(({ worth }) => worth === highest);
  const pressures = equals.length === 1 ? [0] : equals.map(({ next }) => shareOfLosingMoves(tables, next.position));
  return equals[pressures.indexOf(Math.max(...pressures))].move;
}

/** The exact score and best play of a position, in theory. Only the first move has an eye on the game so far. */
export function bestLine(tables: Tablebase, start: Root): Variation {
  const score = tables.score(start.position);
  const line: Move[] = [];
  for (let root = start; legalMoves(root.position).length > 0 && (score !== 0 || line.length < DRAWN_LINE_PLIES); ) {
    const move = bestMove(tables, root);
    line.push(move);
    root = bareRoot(play(root.position, move));
    if (gameEnd(startGame(root.position))) break;
  }
  return { score, line, isProven: true };
}

interface State {
  position: Position;
  counts: DrawCounts;
  /** Whether there has been a move since the root after which no earlier position can recur. */
  hasProgressed: boolean;
  /** In theory. Positive where the winner is to move. */
  score: number;
}

const idOf = ({ turn, board }: Position) => turn + board;

/** The plies that may be played before any count of moves can draw, in this ending or in a later one. */
function pliesInHand({ position, counts }: Pick<State, 'position' | 'counts'>): number {
  const { idle, ending } = pliesLeft(counts, position);
  return Math.min(idle, ending, 1 + 2 * Math.min(...Object.values(rulesOf(position).endgameMoves)));
}

class WinSearch {
  /** Once this is set, the answers mean nothing. */
  hasGivenUp = false;
  readonly #tables: Tablebase;
  readonly #drawing: Set<string>;
  readonly #known = new Map<string, boolean>();
  #statesLeft: number;
  #depth = 0;

  constructor(tables: Tablebase, root: Root, states: number) {
    this.#tables = tables;
    this.#statesLeft = states;
    this.#drawing = new Set(onceMoreDraws(root).map(idOf));
  }

  /** The moves that keep the result, best first in theory. */
  movesOf({ position, counts, hasProgressed, score }: State): (State & { move: Move })[] {
    return legalMoves(position)
      .flatMap((move) => {
        const next = play(position, move);
        const nextScore = this.#tables.score(next);
        if (nextScore * score >= 0) return [];
        const nextCounts = countMove(counts, position, move);
        return {
          move,
          position: next,
          counts: nextCounts,
          hasProgressed: hasProgressed || nextCounts[0] === 0,
          score: nextScore,
        };
      })
      .sort((one, other) => one.score - other.score);
  }

  isDrawn({ position, counts, score }: State): boolean {
    return pliesOf(score) > 0 && (drawByCount(counts, position) !== undefined || this.#drawing.has(idOf(position)));
  }

  /** Whether the winner in theory still wins within some plies, once a move has led to this state. */
  winsOnReaching(state: State, plies: number): boolean {
    return !this.isDrawn(state) && this.wins(state, plies);
  }

  wins(state: State, plies: number): boolean {
    const { position, counts, hasProgressed, score } = state;
    if (pliesOf(score) > plies) return false;
    const mayRepeat = this.#drawing.size > 0 && !hasProgressed;
    if (pliesOf(score) === 0 || (!mayRepeat && pliesOf(score) <= pliesInHand(state))) return true;
    const key = `${idOf(position)} ${counts} ${plies}`;
    let wins = this.#known.get(key);
    if (wins !== undefined) return wins;
    this.hasGivenUp ||= --this.#statesLeft < 0 || this.#depth > MOST_PLIES;
    if (this.hasGivenUp) return false;
    const isWon = (next: State) => this.winsOnReaching(next, plies - 1);
    this.#depth++;
    wins = score > 0 ? this.movesOf(state).some(isWon) : this.movesOf(state).every(isWon);
    this.#depth--;
    this.#known.set(key, wins);
    return wins;
  }
}

/** What is left of a win under the draw rules. Undefined if that takes too long to find. */
function searchWin(
  tables: Tablebase,
  root: Root,
  { score, line: [usual] }: Variation,
  states: number,
): Variation | undefined {
  const search = new WinSearch(tables, root, states);
  const drawnBy = (move: Move) => ({ score: 0, line: [move], isProven: true });
  let state: State = { ...root, hasProgressed: false, score };
  const drawing = score < 0 && search.movesOf(state).find((next) => search.isDrawn(next));
  if (drawing) return drawnBy(drawing.move);
  let length = pliesOf(score);
  if (!search.wins(state, length) && !search.wins(state, EVER)) {
    const saving = score < 0 ? search.movesOf(state).find((next) => !search.winsOnReaching(next, EVER)) : undefined;
    return search.hasGivenUp ? undefined : drawnBy(saving?.move ?? usual);
  }
  while (!search.hasGivenUp && !search.wins(state, length)) length += 2;

  const line: Move[] = [];
  for (let left = length; left > 0; left--) {
    const isBest = (next: State) =>
      next.score < 0 ? search.winsOnReaching(next, left - 1) : !search.winsOnReaching(next, left - 3);
    const best = search.movesOf(state).find(isBest);
    if (!best || search.hasGivenUp) return undefined;
    line.push(best.move);
    state = best;
  }
  return { score: Math.sign(score) * (WIN - length), line, isProven: true };
}

/** Like `bestLine`, for a game under its draw rules. Undefined if they leave the best move in doubt. */
export function bestLineInGame(tables: Tablebase, root: Root): Variation | undefined {
  if (isDrawnByRule(root)) return { score: 0, line: [], isProven: true };
  const theory = bestLine(tables, root);
  const mayRepeat = onceMoreDraws(root).length > 0;
  if (theory.score === 0 || (!mayRepeat && pliesOf(theory.score) <= pliesInHand(root))) return theory;
  if (mayRepeat || isCutShort(root, theory.line)) return searchWin(tables, root, theory, MOST_STATES.forMove);
  // With no proof either way, the tables still play better than a search, so long as their own line is in time.
  return searchWin(tables, root, theory, MOST_STATES.forProof) ?? { ...theory, isProven: false };
}
