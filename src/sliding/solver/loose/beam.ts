// Beam searches of growing width for a loose goal. Each tile carries its home, and swaps it with an equal tile's when
// that brings the two nearer, so a solution need not take any one tile to any one cell.
import type { Search } from '../../../core/search.ts';
import { nearestHomes } from '../../rules/homes.ts';
import { ANY, BLANK, type Position } from '../../rules/position.ts';
import { columnsOf, rowsOfCells } from '../puzzle.ts';
import { push, runsFrom, type State, StateSet, stateOf } from './states.ts';

const NO_HOME = 0xffff;
/** A tile's step towards its home takes several steps of the blank. */
const STEP_WEIGHT = 4;
const STRAY_WEIGHT = 1;
/** A beam is given up when its states hold this many cells in all. */
const MOST_CELLS_KEPT = 2 ** 25;
const CELLS_A_CHECKPOINT = 100_000;
/** A beam that has got no nearer for this many moves, and a few times the board's side, is lost. */
const PATIENCE = 40;

/** The last move of a way from the start. */
interface Trail {
  slide: number;
  before?: Trail;
}

interface Node {
  state: State;
  homes: Uint16Array;
  blank: number;
  score: number;
  trail?: Trail;
}

function slidesOf(last: Trail | undefined): number[] {
  const slides: number[] = [];
  for (let trail = last; trail; trail = trail.before) slides.push(trail.slide);
  return slides.reverse();
}

function createJudge(goal: Position) {
  const [columns, rows] = [columnsOf(goal), rowsOfCells(goal)];
  const steps = (cell: number, home: number) =>
    home === NO_HOME ? 0 : Math.abs(columns[cell] - columns[home]) + Math.abs(rows[cell] - rows[home]);
  return {
    /** Gives the tile in a cell the home of the equal tile with which it gains most. */
    rehome(state: State, homes: Uint16Array, cell: number): void {
      const home = homes[cell];
      let partner = cell;
      let most = 0;
      for (let other = 0; other < state.length; other++) {
        if (state[other] !== state[cell] || homes[other] === home) continue;
        const gain = steps(cell, home) + steps(other, homes[other]) - steps(cell, homes[other]) - steps(other, home);
        if (gain > most) [partner, most] = [other, gain];
      }
      homes[cell] = homes[partner];
      homes[partner] = home;
    },

    /** It is 0 only at the goal. */
    score(homes: Uint16Array, blank: number): number {
      let sum = 0;
      let nearest = Infinity;
      for (let cell = 0; cell < homes.length; cell++) {
        if (cell === blank || homes[cell] === cell || homes[cell] === NO_HOME) continue;
        sum += STEP_WEIGHT * steps(cell, homes[cell]) + STRAY_WEIGHT;
        nearest = Math.min(nearest, steps(blank, cell));
      }
      return sum === 0 ? steps(blank, homes[blank]) : sum + nearest;
    },
  };
}

/** The best so far, which the beams try to beat. */
export interface Incumbent {
  readonly length: number;
  offer(slides: number[]): void;
  /** Told that no solution is shorter than the best. */
  prove(): void;
}

export function* searchBeams(position: Position, goal: Position, isMulti: boolean, best: Incumbent): Search<never> {
  const cells = goal.tiles.length;
  const runs = runsFrom(position, isMulti);
  const { rehome, score } = createJudge(goal);
  const state = stateOf(position, goal);
  const homes = Uint16Array.from(nearestHomes(position, goal), (home) => (goal.tiles[home] === ANY ? NO_HOME : home));
  const root = { state, homes, blank: state.indexOf(BLANK), score: Infinity };
  let steps = 0;

  /** Yields the children of a layer that no earlier one had. */
  function* expand(layer: Node[], seen: StateSet): Search<never, Node[]> {
    const children: Node[] = [];
    const siblings = new StateSet(cells);
    const most = layer.reduce((sum, { blank }) => sum + runs(blank).length, 0);
    const room = new Uint16Array(2 * cells * (most + 1));
    for (const parent of layer) {
      for (const run of runs(parent.blank)) {
        if (Math.abs(parent.trail?.slide ?? 0) === Math.abs(run.slide) && parent.trail?.slide !== run.slide) continue;
        const at = 2 * cells * children.length;
        const state = room.subarray(at, at + cells);
        state.set(parent.state);
        push(state, parent.blank, run);
        if (seen.indexOf(state) >= 0 || !siblings.add(state)) continue;
        const [homes, blank] = [room.subarray(at + cells, at + 2 * cells), parent.blank + run.slide];
        homes.set(parent.homes);
        push(homes, parent.blank, run);
        for (let cell = parent.blank; cell !== blank; cell += run.step) rehome(state, homes, cell);
        const trail = { slide: run.slide, before: parent.trail };
        children.push({ state, homes, blank, score: score(homes, blank), trail });
      }
      if (++steps * cells < CELLS_A_CHECKPOINT) continue;
      yield { steps };
      steps = 0;
    }
    return children;
  }

  /** Says whether a wider beam could do better. */
  function* searchBeam(width: number): Search<never, boolean> {
    const seen = new StateSet(cells);
    let record = { score: Infinity, depth: 0 };
    let isWhole = true;
    for (let depth = 1, layer: Node[] = [root]; depth < best.length && layer.length > 0; depth++) {
      for (const node of layer) seen.add(node.state);
      if (seen.size * cells > MOST_CELLS_KEPT) return false;
      if (!isWhole && depth > record.depth + PATIENCE + 2 * (goal.width + goal.height)) return true;
      const children = (yield* expand(layer, seen)).sort((one, other) => one.score - other.score);
      const [first] = children;
      if (first?.score === 0) best.offer(slidesOf(first.trail));
      if (first?.score < record.score) record = { score: first.score, depth };
      isWhole &&= children.length <= width;
      layer = children.slice(0, width);
    }
    // A beam that dropped nothing was a breadth-first search.
    if (isWhole) best.prove();
    return !isWhole;
  }

  for (let width = 8; yield* searchBeam(width); width *= 3) yield { steps: 0 };
}
