// Counts a sample's layouts without visiting each. It lays words cell by cell. How many ways there are to finish depends
// only on the domains of the squares that still have an empty cell, so it counts each such state once.
import type { Listing } from '../model/method.ts';
import { type Problem, pointOf } from '../model/problem.ts';
import { addCounts, type Count } from '../sweep/count-table.ts';
import { Wave } from './wave.ts';
import { keepLocalRules } from './wave-search.ts';

/** Of all the states that are remembered. */
const MOST_CHARACTERS = 2 ** 26;
/** A state takes time in step with the board, and a large board has more layouts than could be counted. */
const MOST_CELLS = 2500;

interface Frame {
  state: string;
  /** The trail's mark, from before any word was laid in this frame's cell. */
  readonly mark: number;
  /** The next word to try. */
  type: number;
  count: Count;
}

export class WaveCounter {
  readonly #problem: Problem;
  readonly #frames: Frame[] = [];
  #total: Count = 0;

  /** Whether each rule is about a cell and those near it. */
  static suits({ layout: { set, rules }, least, most, free, empty, openEdges }: Problem): boolean {
    const isStockFree = most.every((count, type) => least[type] === 0 && (count === 0 || count === free.length));
    const isLocal = rules.connected === null && !rules.paths && openEdges === 0 && isStockFree;
    return set.sample !== undefined && isLocal && empty.length <= MOST_CELLS;
  }

  constructor(problem: Problem) {
    this.#problem = problem;
  }

  /** So far. */
  get count(): Count {
    return this.#frames.reduce<Count>((total, { count }) => addCounts(total, count), this.#total);
  }

  *run(): Listing {
    const problem = this.#problem;
    const frames = this.#frames;
    const wave = new Wave(problem);
    if (!(yield* keepLocalRules(wave))) return;
    const along = problem.layout.width > problem.layout.height ? 0 : 1;
    const cells = problem.empty.toSorted((one, other) => pointOf(problem, one)[along] - pointOf(problem, other)[along]);
    const places = new Map([...cells].map((cell, place) => [cell, place]));
    const { grid } = wave;
    /** By square, the place of its last empty cell. */
    const lastPlaces = Int32Array.from(wave.domains, (_, square) =>
      Math.max(-1, ...grid.offsetsIn(square).map((offset) => places.get(grid.cellIn(square, offset)) ?? -1)),
    );
    const stateAt = (place: number) => `${place} ${wave.domains.filter((_, square) => lastPlaces[square] >= place)}`;
    const known = new Map<string, Count>();
    const credit = (count: Count) => {
      const frame = frames.at(-1);
      if (frame) frame.count = addCounts(frame.count, count);
      else this.#total = count;
    };
    let characters = 0;
    frames.push({ state: '', mark: wave.mark, type: 0, count: 0 });
    for (let frame = frames.at(-1); frame; frame = frames.at(-1)) {
      wave.undoTo(frame.mark);
      if (frame.type === problem.typeCount) {
        frames.pop();
        credit(frame.count);
        if (characters < MOST_CHARACTERS) known.set(frame.state, frame.count);
        characters += frame.state.length + 32;
      } else if (wave.tryToLay(cells[frames.length - 1], frame.type++)) {
        const state = stateAt(frames.length);
        const count = frames.length === cells.length ? 1 : known.get(state);
        if (count === undefined) frames.push({ state, mark: wave.mark, type: 0, count: 0 });
        else credit(count);
        wave.pool.work += 32 * grid.count;
      }
      if (wave.isYieldDue) yield { steps: wave.takeSteps() };
      // The sets get other numbers, so no state that was made before names them rightly.
      if (wave.tidy()) {
        known.clear();
        characters = 0;
        for (const each of frames) each.state = '';
      }
    }
  }
}
