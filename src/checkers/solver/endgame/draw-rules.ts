// The table holds each position's value in theory. In a game, a third repetition or the forty-move rule may cut a win
// short. This is an AND/OR search over the table's won positions that finds what is left of the win.
//
// The winner gains nothing by repeating, so only the positions that the game has already had twice can draw. The count
// of quiet plies is part of each state, which leaves the search no cycles.
import { Board, hashOf } from '../bitboard/board.ts';
import { pliesOf, WIN } from '../scores.ts';
import { QUIET_PLIES_TO_DRAW, type Root, seenTwice } from '../search/root.ts';
import type { Variation } from '../search/root-search.ts';
import { bestLine, probe } from './table.ts';

/** Some tens of milliseconds. */
const MOST_STATES = 20_000;
/** Stands for no limit on a win's length. */
const EVER = Infinity;

interface State {
  board: Board;
  quietPlies: number;
  /** Whether there has been a capture or a man's move since the root, after which no earlier position can recur. */
  hasProgressed: boolean;
  /** Positive where the winner is to move. */
  score: number;
}

class WinSearch {
  /** Once this is set, the answers mean nothing. */
  hasGivenUp = false;
  readonly #table: Uint8Array;
  readonly #drawing: Set<string>;
  readonly #known = new Map<string, boolean>();
  #states = 0;

  constructor(table: Uint8Array, root: Root) {
    const isWinning = probe(table, root.board) > 0;
    this.#table = table;
    this.#drawing = new Set(seenTwice(root).map(({ hash, isSameTurn }) => `${hash} ${isSameTurn === isWinning}`));
  }

  /** The moves that keep the result, best first in theory. */
  movesOf({ board, quietPlies, hasProgressed, score }: State): (State & { index: number })[] {
    const moves = Array.from({ length: board.generate() }, (_, index) => {
      const next = new Board().follow(board, index);
      const quiet = board.isReversible(index) ? quietPlies + 1 : 0;
      return {
        index,
        board: next,
        quietPlies: quiet,
        hasProgressed: hasProgressed || quiet === 0,
        score: probe(this.#table, next),
      };
    });
    return moves.filter((move) => move.score * score < 0).sort((one, other) => one.score - other.score);
  }

  isDrawn({ board, quietPlies, score }: State): boolean {
    return score !== -WIN && (quietPlies >= QUIET_PLIES_TO_DRAW || this.#drawing.has(`${hashOf(board)} ${score > 0}`));
  }

  /** Whether the winner in theory still wins within some plies, once a move has led to this state. */
  winsOnReaching(state: State, plies: number): boolean {
    return !this.isDrawn(state) && this.wins(state, plies);
  }

  wins(state: State, plies: number): boolean {
    const { board, quietPlies, hasProgressed, score } = state;
    if (pliesOf(score) > plies) return false;
    const mayRepeat = this.#drawing.size > 0 && !hasProgressed;
    if (score === -WIN || (!mayRepeat && quietPlies + pliesOf(score) <= QUIET_PLIES_TO_DRAW)) return true;
    const key = `${board.own} ${board.foe} ${board.kings} ${quietPlies} ${plies}`;
    let wins = this.#known.get(key);
    if (wins !== undefined) return wins;
    this.hasGivenUp ||= ++this.#states > MOST_STATES;
    if (this.hasGivenUp) return false;
    const isWon = (next: State) => this.winsOnReaching(next, plies - 1);
    wins = score > 0 ? this.movesOf(state).some(isWon) : this.movesOf(state).every(isWon);
    this.#known.set(key, wins);
    return wins;
  }
}

/** Like `bestLine`, for a game under its draw rules. Undefined if they leave the result in doubt. */
export function bestLineInGame(table: Uint8Array, root: Root): Variation | undefined {
  const theory = bestLine(table, root);
  const { score } = theory;
  const isClear = seenTwice(root).length === 0 && root.past.length + pliesOf(score) <= QUIET_PLIES_TO_DRAW;
  if (score === 0 || isClear) return theory;

  const search = new WinSearch(table, root);
  let state: State = { board: root.board, quietPlies: root.past.length, hasProgressed: false, score };
  const drawing = score < 0 && search.movesOf(state).find((next) => search.isDrawn(next));
  if (drawing) return { score: 0, depth: 0, line: [drawing.index] };
  let length = pliesOf(score);
  if (!search.wins(state, length) && !search.wins(state, EVER)) {
    const saving = score < 0 ? search.movesOf(state).find((next) => !search.winsOnReaching(next, EVER)) : undefined;
    return search.hasGivenUp ? undefined : { score: 0, depth: 0, line: [saving?.index ?? theory.line[0]] };
  }
  while (!search.hasGivenUp && !search.wins(state, length)) length += 2;

  const line: number[] = [];
  for (let left = length; left > 0; left--) {
    const isBest = (next: State) =>
      next.score < 0 ? search.winsOnReaching(next, left - 1) : !search.winsOnReaching(next, left - 3);
    const best = search.movesOf(state).find(isBest);
    if (!best || search.hasGivenUp) return undefined;
    line.push(best.index);
    state = best;
  }
  return { score: Math.sign(score) * (WIN - length), depth: 0, line };
}
