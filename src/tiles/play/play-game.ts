import { canRedo, canUndo, type History, present, record, redo, startHistory, undo } from '../../core/history.ts';
import { Observable } from '../../core/observable.ts';
import { type EnterOptions, type Playable, type Reply, say, takeLinesInOrder } from '../../core/play.ts';
import { checkSeed, chooseSeed, mix32 } from '../../core/random.ts';
import { counted } from '../../core/words.ts';
import { createLayout } from '../rules/create-layout.ts';
import { type Fault, findFaults } from '../rules/faults.ts';
import { type Fit, findFits } from '../rules/fits.ts';
import { type Cell, isOpen, type Layout, type Placement, type Point } from '../rules/layout.ts';
import { type TilesLeft, tilesLeft } from '../rules/stock.ts';
import type { TileSet } from '../rules/tile-set.ts';
import type { Impossibility, SolveProgress } from '../solver/model/outcome.ts';
import { createSolver, type Solver } from '../solver/solver.ts';
import { someOf } from './ask-commands.ts';
import { help, runCommand } from './commands.ts';
import { type Area, cellsWhere, openPosition, type Position, withCells } from './position.ts';
import { splitWords } from './words.ts';

/** Everything that a face of the game shows, as plain data. */
export interface PlayState {
  readonly layout: Layout;
  /** The tiles that stay when the solver lays the others again. */
  readonly pinned: readonly Point[];
  /** That of the last fill. */
  readonly seed: number;
  /** The tile in the player's hand, and the cells that it fits. */
  readonly held: Placement | null;
  readonly fits: readonly Fit[];
  readonly left: readonly TilesLeft[];
  readonly faults: readonly Fault[];
  /** Why the last fill failed, until the board changes. */
  readonly impossible: Impossibility | null;
  /** Not null while the solver works. */
  readonly progress: SolveProgress | null;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

/** A game's `state` is valid options, and restores the game without its history. */
export interface PlayOptions {
  /** By default the 7×7 challenge, with only its start tile laid. */
  readonly layout?: Layout;
  /** By default every tile of an unfinished layout, and none of a finished one. */
  readonly pinned?: readonly Point[];
  readonly seed?: number;
  readonly solver?: Solver;
  /** The time limit of each fill; by default 60. */
  readonly seconds?: number;
}

const MOST_UNDOS = 500;
const MOST_FAULTS_TOLD = 4;
const EXITS = ['exit', 'quit', 'x', 'q'];

const isSame = (first: Position, second: Position): boolean =>
  first.layout.set === second.layout.set &&
  JSON.stringify([first.pinned, first.layout.rules, first.layout.height]) ===
    JSON.stringify([second.pinned, second.layout.rules, second.layout.height]) &&
  first.layout.cells.every(
    (row, y) => row === second.layout.cells[y] || JSON.stringify(row) === JSON.stringify(second.layout.cells[y]),
  );

/** Lay tiles by hand and let the solver finish. It takes lines of text; `help` lists them. */
export class PlayGame implements Playable<PlayState> {
  #history: History<Position>;
  #held: Placement | null = null;
  /** Outside the history, so that `another` after `undo` is new again. */
  #lastSeed: number;
  readonly #state: Observable<PlayState>;
  readonly #solver: Solver;
  readonly #seconds: number;
  readonly #enter = takeLinesInOrder((line, options) => this.#obey(line, options));

  constructor({
    layout = createLayout(),
    pinned,
    seed = chooseSeed(),
    solver = createSolver(),
    seconds = 60,
  }: PlayOptions = {}) {
    this.#history = startHistory(openPosition(layout, checkSeed(seed), pinned));
    this.#lastSeed = seed;
    this.#solver = solver;
    this.#seconds = seconds;
    this.#state = new Observable(this.#describe());
  }

  get state(): PlayState {
    return this.#state.value;
  }

  /** Calls `listener` after each change, until the function that it returns is called. */
  subscribe(listener: (state: PlayState) => void): () => void {
    return this.#state.subscribe(listener);
  }

  /** Obeys one line, after those before it. A mistake in it is answered with a message. */
  enter(line: string, options?: EnterOptions): Promise<Reply> {
    return this.#enter(line, options);
  }

  /** Goes on from another layout, as a step that can be undone. */
  load(layout: Layout, pinned?: readonly Point[]): void {
    this.#moveTo(openPosition(layout, this.state.seed, pinned));
  }

  /** Starts an empty board of the same size with another set and its own rules, as a step that can be undone. */
  loadSet(set: TileSet): void {
    const { width, height } = this.state.layout;
    this.load(createLayout({ set, width, height }));
  }

  #obey(line: string, { signal }: EnterOptions): Reply | Promise<Reply> {
    const [first = '', ...words] = splitWords(line);
    const word = first.toLowerCase();
    if (word === '') return say();
    if (EXITS.includes(word)) return { messages: [], exited: true };
    if (word === 'help' || word === '?') return say(...help());
    if (word === 'undo' || word === 'redo') return this.#step(word);

    const table = { position: present(this.#history), held: this.#held, newSeed: () => this.#newSeed() };
    const { messages = [], position, fill, held } = runCommand(word, words, table);
    if (position && fill) return this.#fill(position, fill, signal);
    if (position) return say(...messages, ...this.#moveTo(position));
    if (held !== undefined) {
      this.#held = held;
      this.#state.value = { ...this.#describe(), impossible: this.state.impossible };
    }
    return say(...messages);
  }

  #step(direction: 'undo' | 'redo'): Reply {
    const history = direction === 'undo' ? undo(this.#history) : redo(this.#history);
    if (history === this.#history) return say(`There is nothing to ${direction}.`);
    this.#history = history;
    this.#state.value = this.#describe();
    return say();
  }

  /** Returns what the player should hear of the change. */
  #moveTo(position: Position): string[] {
    if (isSame(position, present(this.#history))) return ['Nothing changed.'];
    const known = new Set(this.state.faults.map(({ reason }) => reason));
    this.#history = record(this.#history, position, MOST_UNDOS);
    this.#state.value = this.#describe();
    const reasons = this.state.faults.map(({ reason }) => reason);
    const isFinished = reasons.length === 0 && !position.layout.cells.some((row) => row.includes('?'));
    const news = reasons.filter((reason) => !known.has(reason));
    return isFinished ? ['The board is full, and no rule is broken.'] : someOf(news, MOST_FAULTS_TOLD);
  }

  async #fill(position: Position, area: Area, signal?: AbortSignal): Promise<Reply> {
    const { layout, seed } = position;
    const before = this.#history;
    const onProgress = (progress: SolveProgress | null) => {
      this.#state.value = { ...this.state, impossible: null, progress };
    };
    onProgress({ fraction: 0, unsettled: cellsWhere(layout, isOpen).length });
    const result = await this.#solver
      .solve(layout, { seed, seconds: this.#seconds, signal, onProgress })
      .finally(() => onProgress(null));
    if (this.#history !== before) return say('The board changed while the solver worked, so its result was dropped.');
    if (result.status === 'solved') {
      const isFilled = (cell: Cell, x: number, y: number) => area(x, y) && isOpen(cell);
      this.#moveTo(withCells(position, area, (cell, x, y) => (isOpen(cell) ? result.layout.cells[y][x] : cell)));
      return say(`Filled ${counted(cellsWhere(layout, isFilled).length, 'cell')} with seed ${seed}.`);
    }
    if (result.status === 'impossible') {
      this.#state.value = { ...this.state, impossible: { reason: result.reason, cells: result.cells } };
      return say(`Impossible. ${result.reason}`);
    }
    if (result.ended === 'stopped') return say('Stopped. The board is as it was.');
    return say(`No layout was found in ${counted(this.#seconds, 'second')}. Try "another", more boxes or fewer rules.`);
  }

  #newSeed(): number {
    this.#lastSeed = 1 + ((mix32(this.#lastSeed + 1) >>> 0) % 999_999_999);
    return this.#lastSeed;
  }

  #describe(): PlayState {
    const position = present(this.#history);
    const { layout } = position;
    const left = tilesLeft(layout);
    const type = left.findIndex(({ tile }) => tile === this.#held?.tile);
    if (type < 0) this.#held = null;
    return {
      ...position,
      held: this.#held,
      fits: type >= 0 && (left[type].count ?? 1) > 0 ? findFits(layout, layout.set.tiles[type]) : [],
      left,
      faults: findFaults(layout),
      impossible: null,
      progress: null,
      canUndo: canUndo(this.#history),
      canRedo: canRedo(this.#history),
    };
  }
}
