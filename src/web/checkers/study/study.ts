import type { PdnGame, Variant } from '../../../checkers/index.ts';
import { type Cursor, type Edited, START } from '../../../checkers/notation/pdn/tree.ts';
import { InputError } from '../../../core/errors.ts';
import { canRedo, canUndo, present, record, redo, startHistory, undo } from '../../../core/history.ts';
import { Observable } from '../../../core/observable.ts';
import {
  type Collection,
  countGames,
  isBlank,
  NO_FILE,
  type Opened,
  openGame,
  type PdnFile,
  readAs,
  withGame,
  withoutGame,
} from './collection.ts';

export interface StudyState {
  collection: Collection;
  /** Which game is shown, from 0. */
  index: number;
  opened: Opened;
  cursor: Cursor;
}

const MOST_STEPS = 200;

const stateAt = (collection: Collection, index: number, cursor = START): StudyState => ({
  collection,
  index,
  opened: openGame(collection, index),
  cursor,
});

/** The cursor if it names a place in the game, and otherwise the start. */
function checked({ line }: PdnGame, cursor: Cursor): Cursor {
  let nodes = line.nodes;
  for (let at = 0; at + 1 < cursor.length; at += 2) nodes = nodes[cursor[at]]?.variations[cursor[at + 1]]?.nodes ?? [];
  return cursor.length % 2 === 1 && nodes[cursor[cursor.length - 1] - 1] ? cursor : START;
}

/** Games and a place in one of them. Every change to the games can be undone; looking around is no change. */
export class Study {
  readonly #history = new Observable(startHistory(stateAt({ file: NO_FILE, changed: new Map() }, 0)));
  /** An added game as it first was. That names it through its edits, and when a removal changes its index. */
  readonly #originals = new WeakMap<PdnGame, PdnGame>();

  get state(): StudyState {
    return present(this.#history.value);
  }

  get canUndo(): boolean {
    return canUndo(this.#history.value);
  }

  get canRedo(): boolean {
    return canRedo(this.#history.value);
  }

  /** The game being shown. Throws if it is one that could not be read. */
  get game(): PdnGame {
    const { opened } = this.state;
    if (opened.status === 'legal') return opened.pdn;
    throw new InputError("This game can't be read. Mend its text, or choose another.");
  }

  subscribe(listener: (state: StudyState) => void): () => void {
    return this.#history.subscribe(() => listener(this.state));
  }

  restore(collection: Collection, index: number, cursor: Cursor): void {
    this.#history.value = startHistory(stateAt(collection, Math.min(index, countGames(collection) - 1)));
    this.go(cursor);
  }

  go(cursor: Cursor): void {
    const { opened } = this.state;
    if (opened.status === 'legal') this.#look({ ...this.state, cursor: checked(opened.pdn, cursor) });
  }

  select(index: number): void {
    this.#look(stateAt(this.state.collection, index));
  }

  readAs(variant: Variant): void {
    const { collection, index } = this.state;
    this.#record(stateAt({ ...collection, file: readAs(collection.file, variant) }, index));
  }

  /** Takes the same file, decoded another way. */
  reread(file: PdnFile): void {
    const collection = { ...this.state.collection, file };
    this.#record(stateAt(collection, Math.min(this.state.index, countGames(collection) - 1)));
  }

  /** Adds games after the others, and shows the first of them. */
  add(games: readonly PdnGame[], cursor = START): void {
    const { collection } = this.state;
    const first = isBlank(collection) ? 0 : countGames(collection);
    const changed = new Map([...collection.changed, ...games.map((game, offset) => [first + offset, game] as const)]);
    this.#record(stateAt({ ...collection, changed }, first, checked(games[0], cursor)));
  }

  /** Removes the game that is shown, which must be one that was added. */
  remove(): void {
    const collection = withoutGame(this.state.collection, this.state.index);
    this.#record(stateAt(collection, Math.min(this.state.index, countGames(collection) - 1)));
  }

  edit({ game, cursor }: Edited): void {
    const { index, opened } = this.state;
    if (opened.status === 'legal' && opened.pdn === game) this.go(cursor);
    else this.#record(stateAt(this.#with(index, game), index, checked(game, cursor)));
  }

  /** Takes a game that has gained notes, so that every place in it still holds. What is shown stays. */
  takeNotes(at: number, game: PdnGame): void {
    const { index, cursor } = this.state;
    this.#record(stateAt(this.#with(at, game), index, cursor));
  }

  /** Returns a way to find the index of the game that is shown, later on. It gives undefined once the game is gone. */
  bookmark(): () => number | undefined {
    const { collection, index } = this.state;
    if (index < collection.file.entries.length) return () => index;
    const original = this.#originalOf(this.game);
    return () => [...this.state.collection.changed].find(([, game]) => this.#originalOf(game) === original)?.[0];
  }

  undo(): void {
    this.#history.value = undo(this.#history.value);
  }

  redo(): void {
    this.#history.value = redo(this.#history.value);
  }

  #originalOf(game: PdnGame): PdnGame {
    return this.#originals.get(game) ?? game;
  }

  #with(index: number, game: PdnGame): Collection {
    const { collection } = this.state;
    const before = collection.changed.get(index);
    if (before) this.#originals.set(game, this.#originalOf(before));
    return withGame(collection, index, game);
  }

  #look(state: StudyState): void {
    const { entries, index } = this.#history.value;
    this.#history.value = { entries: entries.with(index, state), index };
  }

  #record(state: StudyState): void {
    this.#history.value = record(this.#history.value, state, MOST_STEPS);
  }
}
