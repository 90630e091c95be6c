// A game in progress: its history, the tile in hand and the solver. The commands work on this.

import type { Undoable } from '../../core/commands.ts';
import { type History, present, record, redo, startHistory, undo } from '../../core/history.ts';
import { Observable } from '../../core/observable.ts';
import { counted, withCommas } from '../../core/phrases.ts';
import { type Reply, say } from '../../core/play.ts';
import { mix32 } from '../../core/random.ts';
import type { Cell, Layout, Placement } from '../rules/layout.ts';
import { hasOpenCell, isOpen } from '../rules/layout.ts';
import { type CountingSolver, counterFor, type Solver } from '../solver/create-solver.ts';
import type { SolveProgress } from '../solver/model/method.ts';
import type { Area, Position } from './position.ts';
import { cellsWhere, changedCells, EVERYWHERE, isSame, withCells, withoutLooseTiles } from './position.ts';
import type { PlayState, Solutions } from './state.ts';
import { stateOf } from './state.ts';

const MOST_UNDOS = 500;
const MOST_FAULTS_TOLD = 4;

/** The first few of some sentences or items, and how many more there are. */
export function firstFew(items: string[], most = 30): string[] {
  return items.length > most + 1 ? [...items.slice(0, most), `… and ${withCommas(items.length - most)} more.`] : items;
}

/** A layout with cells to fill, and what is known of the ways to. */
interface Puzzle {
  readonly layout: Layout;
  solutions?: Solutions;
}

export class Session implements Undoable {
  readonly state: Observable<PlayState>;
  readonly counter: CountingSolver;
  /** The time limit of each search. */
  readonly seconds: number;
  #history: History<Position>;
  /** Outside the history, so that `another` after `undo` is new again. */
  #lastSeed: number;
  readonly #solver: Solver;
  /** A filled position shares the puzzle of the one that it was filled from. */
  readonly #puzzles = new WeakMap<Position, Puzzle>();

  constructor(position: Position, solver: Solver, seconds: number) {
    this.#history = startHistory(position);
    this.#lastSeed = position.seed;
    this.#solver = solver;
    this.counter = counterFor(solver);
    this.seconds = seconds;
    this.state = new Observable(stateOf(this.#history, null));
  }

  get position(): Position {
    return present(this.#history);
  }

  get layout(): Layout {
    return this.position.layout;
  }

  get held(): Placement | null {
    return this.state.value.held;
  }

  hold(held: Placement | null): void {
    this.state.value = { ...this.#stateWith(held), impossible: this.state.value.impossible };
  }

  /** The board with the cells that it asks to have filled, if there are any. */
  get puzzle(): Layout | undefined {
    const { layout } = this.#puzzleOf(this.position);
    return hasOpenCell(layout) ? layout : undefined;
  }

  /** Adds to what is known of a puzzle's solutions, and returns all of that. */
  learn(layout: Layout, tally: Omit<Solutions, 'cells'>): Solutions {
    const puzzle = this.#puzzles.get(this.position);
    const known = puzzle?.layout === layout ? puzzle.solutions : undefined;
    if (known && (known.exact || (!tally.exact && known.count >= tally.count))) return known;
    const solutions = { ...tally, cells: known?.cells ?? cellsWhere(layout, isOpen).length };
    if (puzzle?.layout === layout) {
      puzzle.solutions = solutions;
      this.state.value = { ...this.state.value, solutions };
    }
    return solutions;
  }

  undo(): boolean {
    return this.#goTo(undo(this.#history));
  }

  redo(): boolean {
    return this.#goTo(redo(this.#history));
  }

  /** Takes a step that can be undone, to a solution of `puzzle` if that is given. Returns what the player should hear. */
  moveTo(position: Position, puzzle?: Layout): string[] {
    if (isSame(position, this.position)) return ['Nothing changed.'];
    const last = this.#puzzles.get(this.position);
    if (puzzle && !hasOpenCell(position.layout)) {
      this.#puzzles.set(position, last?.layout === puzzle ? last : { layout: puzzle });
    }
    const known = new Set(this.state.value.faults.map(({ reason }) => reason));
    this.#goTo(record(this.#history, position, MOST_UNDOS));
    const reasons = this.state.value.faults.map(({ reason }) => reason);
    const isFinished = reasons.length === 0 && !position.layout.cells.some((row) => row.includes('?'));
    const news = reasons.filter((reason) => !known.has(reason));
    return isFinished ? ['The board is full, and no rule is broken.'] : firstFew(news, MOST_FAULTS_TOLD);
  }

  /**
   * Solves the whole of `position`, and moves to it with the solver's tiles in `area`. If it can't, nothing changes.
   * With `again`, `position` is the present board less some tiles, and the reply tells how many came back. With
   * `changed` it has an edit of the player's, and so is moved to even if it can't be solved.
   */
  async fill(position: Position, area: Area, signal?: AbortSignal, how?: 'again' | 'changed'): Promise<Reply> {
    const isAgain = how === 'again';
    const { layout, seed } = position;
    const before = this.#history;
    const onProgress = (progress: SolveProgress | null) => {
      this.state.value = { ...this.state.value, impossible: null, progress };
    };
    onProgress({ fraction: 0, unsettled: cellsWhere(layout, isOpen).length });
    const result = await this.#solver
      .solve(layout, { seed, seconds: this.seconds, signal, onProgress })
      .finally(() => onProgress(null));
    if (this.#history !== before) return say('The board changed while the solver worked, so its result was dropped.');
    if (result.status === 'solved') {
      const filled = cellsWhere(layout, (cell: Cell, x, y) => area(x, y) && isOpen(cell));
      const unchanged = isAgain ? filled.length - changedCells(filled, this.layout, result.layout).length : 0;
      if (isAgain && unchanged === filled.length) {
        return say(`Nothing changed: seed ${seed} laid the same tiles again. Try again, or with more cells.`);
      }
      this.moveTo(
        withCells(position, area, (cell, x, y) => (isOpen(cell) ? result.layout.cells[y][x] : cell)),
        layout,
      );
      const done = `Filled ${counted(filled.length, 'cell')} with seed ${seed}.`;
      return say(unchanged > 0 ? `${done} ${withCommas(filled.length - unchanged)} of them changed.` : done);
    }
    if (how === 'changed') this.moveTo(position);
    if (result.status === 'impossible') {
      this.state.value = { ...this.state.value, impossible: { reason: result.reason, cells: result.cells } };
      return say(`Impossible. ${result.reason}`);
    }
    if (result.ended === 'stopped')
      return say(`Stopped. ${how === 'changed' ? 'The cells are left empty' : 'The board is as it was'}.`);
    return say(`No layout was found in ${counted(this.seconds, 'second')}. Try "another", more boxes or fewer rules.`);
  }

  /** A seed that the game has not used yet. */
  newSeed(): number {
    this.#lastSeed = 1 + ((mix32(this.#lastSeed + 1) >>> 0) % 999_999_999);
    return this.#lastSeed;
  }

  #puzzleOf(position: Position): Puzzle {
    const posed = () => (hasOpenCell(position.layout) ? position : withoutLooseTiles(position, EVERYWHERE));
    const puzzle = this.#puzzles.get(position) ?? { layout: posed().layout };
    this.#puzzles.set(position, puzzle);
    return puzzle;
  }

  #stateWith(held: Placement | null): PlayState {
    const solutions = this.#puzzles.get(this.position)?.solutions;
    return { ...stateOf(this.#history, held), ...(solutions && { solutions }) };
  }

  #goTo(history: History<Position>): boolean {
    if (history === this.#history) return false;
    this.#history = history;
    this.state.value = this.#stateWith(this.held);
    return true;
  }
}
