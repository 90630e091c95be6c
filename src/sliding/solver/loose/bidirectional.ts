// Breadth-first search from the board and from every state that meets the goal, a whole layer at a time, until the two
// meet. No shorter way was missed by the layers before, so each state where they first meet is on a shortest one.
import type { Search } from '../../../core/search.ts';
import { BLANK, type Position } from '../../rules/position.ts';
import { goalStates, push, type Run, runsFrom, type State, StateSet, stateOf } from './states.ts';

const STEPS_A_CHECKPOINT = 2000;

/** One direction's states, in layers by their distance from its roots. */
class Side {
  readonly states: StateSet;
  /** The number of each layer's first state. */
  readonly firsts = [0];
  readonly #runs: (blank: number) => Run[];
  readonly #cells: number;

  constructor(cells: number, runs: (blank: number) => Run[]) {
    this.states = new StateSet(cells);
    this.#runs = runs;
    this.#cells = cells;
  }

  get depth(): number {
    return this.firsts.length - 1;
  }

  get frontier(): number {
    return this.states.size - this.firsts[this.depth];
  }

  /** Adds a layer, and returns the states in it that the other side has. Undefined if there is no room for it. */
  *expand(other: Side, mostStates: number, all?: boolean): Search<never, State[] | undefined> {
    const { states } = this;
    const [first, end] = [this.firsts[this.depth], states.size];
    const [parent, child] = [new Uint16Array(this.#cells), new Uint16Array(this.#cells)];
    const meetings: State[] = [];
    this.firsts.push(end);
    for (let index = first; index < end; index++) {
      const blank = states.read(index, parent).indexOf(BLANK);
      for (const run of this.#runs(blank)) {
        child.set(parent);
        push(child, blank, run);
        if (states.add(child) && other.states.indexOf(child) >= 0) meetings.push(child.slice());
      }
      if (meetings.length > 0 && !all) break;
      if (states.size + other.states.size > mostStates) return undefined;
      if (index % STEPS_A_CHECKPOINT === STEPS_A_CHECKPOINT - 1) yield { steps: STEPS_A_CHECKPOINT };
    }
    return meetings;
  }

  /** Each shortest way from a state, by default of the last layer, to a root. */
  *waysBack(state: State, depth = this.depth): Generator<number[]> {
    if (depth === 0) {
      yield [];
      return;
    }
    const blank = state.indexOf(BLANK);
    for (const run of this.#runs(blank)) {
      const before = state.slice();
      push(before, blank, run);
      const index = this.states.indexOf(before);
      if (index < 0 || index >= this.firsts[depth]) continue;
      for (const rest of this.waysBack(before, depth - 1)) yield [run.slide, ...rest];
    }
  }
}

export interface MeetingOptions {
  isMulti: boolean;
  all?: boolean;
  mostStates: number;
  /** Told of each length that no solution is shorter than. */
  onBound(length: number): void;
}

/** The slides of a shortest solution, or of each. Undefined if the states are too many. The board must be solvable. */
export function* searchBothWays(
  position: Position,
  goal: Position,
  { isMulti, all, mostStates, onBound }: MeetingOptions,
): Search<never, Iterable<number[]> | undefined> {
  const start = stateOf(position, goal);
  const runs = runsFrom(position, isMulti);
  const [forward, backward] = [new Side(start.length, runs), new Side(start.length, runs)];
  forward.states.add(start);
  for (const state of goalStates(start, goal)) {
    backward.states.add(state);
    if (backward.states.size > mostStates / 8) return undefined;
    if (backward.states.size % 100 === 0) yield { steps: 100 };
  }
  let meetings: State[] | undefined = backward.states.indexOf(start) < 0 ? [] : [start];
  while (meetings?.length === 0) {
    onBound(forward.depth + backward.depth + 1);
    const [side, other] = forward.frontier <= backward.frontier ? [forward, backward] : [backward, forward];
    if (side.frontier === 0) throw new Error('The board has no way to its goal');
    const before = side.frontier;
    meetings = yield* side.expand(other, mostStates, all);
    yield { steps: before % STEPS_A_CHECKPOINT };
  }
  function* solutions(states: State[]): Generator<number[]> {
    for (const state of states) {
      for (const back of forward.waysBack(state)) {
        const there = back.map((slide) => -slide).reverse();
        for (const onward of backward.waysBack(state)) yield [...there, ...onward];
      }
    }
  }
  return meetings && solutions(meetings);
}
