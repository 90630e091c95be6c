// A pattern database for the sweep. Keep one label and make all the others alike: the tiles then fall into a few kinds,
// and that relaxed problem has so few states that all can be listed. A real board can be finished only if its relaxed
// state can, so the sweep follows each relaxation as it goes, and turns back as soon as one of them is stuck.
import type { Search } from '../../../core/search.ts';
import { SIDES } from '../../rules/sides.ts';
import type { PartialBoard } from '../exact/partial-board.ts';
import { ANY, beside, EMPTY, type Problem } from '../model/problem.ts';

/** An automaton over the pieces that are laid, in the sweep's order. It starts in state 0. */
export interface Relaxation {
  /** By piece. Pieces that the relaxation can't tell apart make the same move. */
  readonly moveOf: Uint16Array;
  readonly moveCount: number;
  /** By `state * moveCount + move`, the next state; 0 if the board can't be finished from there. */
  readonly next: Int32Array;
}

const MOST_STATES = 60_000;
const MOST_MOVES = 48;
const MOST_CELLS = 150;
/** With no more labels than this, each has a relaxation. With more, only those of the border. */
const FEW_LABELS = 4;
/** An edge has the label, its mate, or any other. */
const COLOURS = 3;
const STATES_BETWEEN_YIELDS = 1024;

interface Kind {
  stock: number;
  /** What one such tile adds to a state's number; 0 if they can't run out. */
  unit: number;
}

interface Move {
  readonly kind: Kind;
  /** By side, the colour that it has, and the one that it asks for. */
  readonly shows: number[];
  readonly asks: number[];
}

function findMoves({ problem, allPieces }: PartialBoard, label: number) {
  const { edges, mates, turns, most, free } = problem;
  const colourOf = (other: number) => (other === label ? 1 : other === mates[label] ? 2 : 0);
  const labelsOf = (piece: number) => SIDES.map((side) => edges[piece * 4 + side]);
  const kinds = new Map<string, Kind>();
  const numbers = new Map<string, number>();
  const moves: Move[] = [];
  const moveOf = new Uint16Array(turns.length * 4);
  for (const first of allPieces.filter((piece) => (piece & 3) === 0)) {
    const pieces = SIDES.slice(0, turns[first >> 2]).map((turn) => first + turn);
    const faces = pieces.map((piece) => labelsOf(piece).map(colourOf));
    const name = [...new Set(faces.map(String))].sort().join(' ');
    const kind = kinds.get(name) ?? { stock: 0, unit: 0 };
    kinds.set(name, kind);
    kind.stock += most[first >> 2];
    for (const [turn, shows] of faces.entries()) {
      const key = `${name}: ${shows}`;
      const asks = labelsOf(first + turn).map((own) => colourOf(mates[own]));
      if (!numbers.has(key)) numbers.set(key, moves.push({ kind, shows, asks }) - 1);
      moveOf[first + turn] = numbers.get(key) as number;
    }
  }
  let boxes = 1;
  for (const kind of [...kinds.values()].filter(({ stock }) => stock < free.length)) {
    kind.unit = boxes;
    boxes *= kind.stock + 1;
  }
  return { moves, moveOf, boxes };
}

/** By depth, the sides of empty cells that a laid tile lies against, as `cell * 4 + side`. */
function findFrontiers(problem: Problem, order: Int32Array): number[][] {
  const isLaid = new Uint8Array(problem.given.length);
  const frontiers: number[][] = [[]];
  for (const cell of order) {
    isLaid[cell] = 1;
    const opened = SIDES.flatMap((side) => {
      const other = beside(problem, cell, side);
      return problem.given[other] === EMPTY && !isLaid[other] ? other * 4 + (side ^ 2) : [];
    });
    frontiers.push([...frontiers[frontiers.length - 1].filter((at) => at >> 2 !== cell), ...opened]);
  }
  return frontiers;
}

/** A state is one number: the tiles used of each kind, and above those the colour asked for at each side of the frontier. */
class StateLister {
  readonly next: number[] = [];
  /** Those of the latest depth. */
  states = [0];
  count = 1;
  readonly #board: PartialBoard;
  readonly #found: ReturnType<typeof findMoves>;
  readonly #asked: Uint8Array;

  constructor(board: PartialBoard, found: ReturnType<typeof findMoves>) {
    this.#board = board;
    this.#found = found;
    this.#asked = new Uint8Array(board.pieces.length * 4);
  }

  *lay(cell: number, before: number[], after: number[]): Search<never> {
    const { problem } = this.#board;
    const { moves, moveOf, boxes } = this.#found;
    const asked = this.#asked;
    const possible = new Set(this.#board.piecesFor(cell).map((piece) => moveOf[piece]));
    const isAllowed = moves.map((_, move) => possible.has(move));
    const met = before.filter((at) => at >> 2 === cell);
    const facing = SIDES.map((side) => beside(problem, cell, side) * 4 + (side ^ 2));
    const isFromBox = problem.givenType[cell] === ANY;
    const numbers = new Map<number, number>();
    for (const [place, state] of this.states.entries()) {
      const box = state % boxes;
      let colours = (state - box) / boxes;
      for (let index = before.length - 1; index >= 0; index--, colours = Math.floor(colours / COLOURS)) {
        asked[before[index]] = colours % COLOURS;
      }
      for (let move = 0; move < moves.length; move++) {
        const { kind, shows, asks } = moves[move];
        const unit = isFromBox ? kind.unit : 0;
        const fits = isAllowed[move] && met.every((at) => asked[at] === shows[at & 3]);
        if (!fits || (unit > 0 && Math.floor(box / unit) % (kind.stock + 1) === kind.stock)) {
          this.next.push(0);
          continue;
        }
        for (let side = 0; side < 4; side++) asked[facing[side]] = asks[side];
        const reached = after.reduce((total, at) => total * COLOURS + asked[at], 0) * boxes + box + unit;
        if (!numbers.has(reached)) numbers.set(reached, this.count++);
        this.next.push(numbers.get(reached) as number);
      }
      if (place % STATES_BETWEEN_YIELDS > 0) continue;
      if (this.count > MOST_STATES) return;
      yield { steps: 4 * moves.length * Math.min(this.states.length, STATES_BETWEEN_YIELDS) };
    }
    this.states = [...numbers.keys()];
  }
}

/** Lists the states depth by depth, and then works back to strike out those that lead to no full board. */
function* relax(board: PartialBoard, order: Int32Array, label: number): Search<never, Relaxation | undefined> {
  const found = findMoves(board, label);
  const moveCount = found.moves.length;
  const frontiers = findFrontiers(board.problem, order);
  const largest = found.boxes * COLOURS ** Math.max(...frontiers.map(({ length }) => length));
  if (found.boxes === 1 || moveCount > MOST_MOVES || !Number.isSafeInteger(largest)) return undefined;
  const lister = new StateLister(board, found);
  for (const [depth, cell] of order.entries()) {
    yield* lister.lay(cell, frontiers[depth], frontiers[depth + 1]);
    if (lister.count > MOST_STATES) return undefined;
  }
  const next = Int32Array.from(lister.next);
  const canFinish = new Uint8Array(lister.count).fill(1, lister.count - lister.states.length);
  for (let at = next.length - 1; at >= 0; at--) {
    if (next[at] > 0 && canFinish[next[at]]) canFinish[Math.floor(at / moveCount)] = 1;
    else next[at] = 0;
  }
  return { moveOf: found.moveOf, moveCount, next };
}

/** Those that are small enough to list. The board must be as it was given. */
export function* findRelaxations(board: PartialBoard, order: Int32Array): Search<never, Relaxation[]> {
  const { pairs, borders, mates } = board.problem;
  const relaxations: Relaxation[] = [];
  if (!pairs.isOneToOne || order.length > MOST_CELLS) return relaxations;
  const others = mates.length <= FEW_LABELS ? [...mates.keys()].filter((label) => label <= mates[label]) : [];
  for (const label of new Set([...borders.filter((border) => border !== ANY), ...others])) {
    const relaxation = yield* relax(board, order, label);
    if (!relaxation) continue;
    relaxations.push(relaxation);
    if (relaxation.next.subarray(0, relaxation.moveCount).every((state) => state === 0)) break;
  }
  return relaxations;
}
