/** A value that tells its listeners of each change. */
export class Observable<State> {
  #value: State;
  readonly #listeners = new Set<(state: State) => void>();

  constructor(value: State) {
    this.#value = value;
  }

  get value(): State {
    return this.#value;
  }

  set value(value: State) {
    this.#value = value;
    for (const listener of [...this.#listeners]) listener(value);
  }

  /** Returns how to stop listening. */
  subscribe(listener: (state: State) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }
}
