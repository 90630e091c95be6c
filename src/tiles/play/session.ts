// A game in progress: its history, the tile in hand and the solver. The commands work on this.

import type { Undoable } from '../../core/commands.ts';
import { type History, present, record, redo, startHistory, undo } from '../../core/history.ts';
import { Observable } from '../../core/observable.ts';
import { counted, withCommas } from '../../core/phrases.ts';
import { type Reply, say } from '../../core/play.ts';
import { mix32 } from '../../core/random.ts';
import type { Cell, Layout, Placement, Point } from '../rules/layout.ts';
import { isOpen, isPlaced } from '../rules/layout.ts';
import { distinctTurns } from '../rules/sides.ts';
import type { SolveProgress } from '../solver/model/method.ts';
import type { Solver } from '../solver/solver.ts';
import type { Area, Position } from './position.ts';
import { cellsWhere, isSame, withCells } from './position.ts';
import type { PlayState } from './state.ts';
import { stateOf } from './state.ts';

const MOST_UNDOS = 500;
const MOST_FAULTS_TOLD = 4;

/** The first few of some sentences or items, and how many more there are. */
export function firstFew(items: string[], most = 30): string[] {
  return items.length > most + 1 ? [...items.slice(0, most), `… and ${withCommas(items.length - most)} more.`] : items;
}

/** How many of some cells have the same tile in two layouts, lying in a way that can't be told apart. */
function countUnchanged(cells: Point[], before: Layout, after: Layout): number {
  const periods = new Map(after.set.tiles.map((tile) => [tile.name, 90 * distinctTurns(tile)]));
  return cells.filter(([x, y]) => {
    const [old, laid] = [before.cells[y][x], after.cells[y][x]];
    if (!isPlaced(old) || !isPlaced(laid) || old.tile !== laid.tile) return false;
    return old.rotation !== '?' && (old.rotation - Number(laid.rotation)) % (periods.get(old.tile) ?? 360) === 0;
  }).length;
}

export class Session implements Undoable {
  readonly state: Observable<PlayState>;
  #history: History<Position>;
  /** Outside the history, so that `another` after `undo` is new again. */
  #lastSeed: number;
  readonly #solver: Solver;
  readonly #seconds: number;

  constructor(position: Position, solver: Solver, seconds: number) {
    this.#history = startHistory(position);
    this.#lastSeed = position.seed;
    this.#solver = solver;
    this.#seconds = seconds;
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
    this.state.value = { ...stateOf(this.#history, held), impossible: this.state.value.impossible };
  }

  undo(): boolean {
    return this.#goTo(undo(this.#history));
  }

  redo(): boolean {
    return this.#goTo(redo(this.#history));
  }

  /** Takes a step that can be undone. Returns what the player should hear of it. */
  moveTo(position: Position): string[] {
    if (isSame(position, this.position)) return ['Nothing changed.'];
    const known = new Set(this.state.value.faults.map(({ reason }) => reason));
    this.#goTo(record(this.#history, position, MOST_UNDOS));
    const reasons = this.state.value.faults.map(({ reason }) => reason);
    const isFinished = reasons.length === 0 && !position.layout.cells.some((row) => row.includes('?'));
    const news = reasons.filter((reason) => !known.has(reason));
    return isFinished ? ['The board is full, and no rule is broken.'] : firstFew(news, MOST_FAULTS_TOLD);
  }

  /**
   * Solves the whole of `position`, and moves to it with the solver's tiles in `area`. If it can't, nothing changes.
   * With `isAgain`, `position` is the present board less some tiles, and the reply tells how many came back.
   */
  async fill(position: Position, area: Area, signal?: AbortSignal, isAgain = false): Promise<Reply> {
    const { layout, seed } = position;
    const before = this.#history;
    const onProgress = (progress: SolveProgress | null) => {
      this.state.value = { ...this.state.value, impossible: null, progress };
    };
    onProgress({ fraction: 0, unsettled: cellsWhere(layout, isOpen).length });
    const result = await this.#solver
      .solve(layout, { seed, seconds: this.#seconds, signal, onProgress })
      .finally(() => onProgress(null));
    if (this.#history !== before) return say('The board changed while the solver worked, so its result was dropped.');
    if (result.status === 'solved') {
      const filled = cellsWhere(layout, (cell: Cell, x, y) => area(x, y) && isOpen(cell));
      const unchanged = isAgain ? countUnchanged(filled, this.layout, result.layout) : 0;
      if (isAgain && unchanged === filled.length) {
        return say(`Nothing changed: seed ${seed} laid the same tiles again. Try again, or with more cells.`);
      }
      this.moveTo(withCells(position, area, (cell, x, y) => (isOpen(cell) ? result.layout.cells[y][x] : cell)));
      const done = `Filled ${counted(filled.length, 'cell')} with seed ${seed}.`;
      return say(unchanged > 0 ? `${done} ${withCommas(filled.length - unchanged)} of them changed.` : done);
    }
    if (result.status === 'impossible') {
      this.state.value = { ...this.state.value, impossible: { reason: result.reason, cells: result.cells } };
      return say(`Impossible. ${result.reason}`);
    }
    if (result.ended === 'stopped') return say('Stopped. The board is as it was.');
    return say(`No layout was found in ${counted(this.#seconds, 'second')}. Try "another", more boxes or fewer rules.`);
  }

  /** A seed that the game has not used yet. */
  newSeed(): number {
    this.#lastSeed = 1 + ((mix32(this.#lastSeed + 1) >>> 0) % 999_999_999);
    return this.#lastSeed;
  }

  #goTo(history: History<Position>): boolean {
    if (history === this.#history) return false;
    this.#history = history;
    this.state.value = stateOf(history, this.held);
    return true;
  }
}
