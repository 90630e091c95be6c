// What a thread does when it has no board of its own: it takes tasks from the proofs that other threads offer.
import { drive } from '../../core/search.ts';
import { help, type SharedIteration, wantsHelp } from '../../sliding/solver/table-search.ts';
import { attachTable, type Table, tableKey } from '../../sliding/solver/tables.ts';

export class Assistant {
  /** Each offer brings its table again, and attaching one adds a workspace to it. */
  readonly #tables = new Map<string, Table>();
  readonly #isBusy: () => boolean;
  #offers: SharedIteration[] = [];
  #isHelping = false;

  constructor(isBusy: () => boolean) {
    this.#isBusy = isBusy;
  }

  offer(iteration: SharedIteration): void {
    this.#offers = [...this.#offers.filter(wantsHelp), iteration];
    this.resume();
  }

  /** To be called when the thread may have become free. */
  resume(): void {
    if (this.#isHelping) return;
    this.#isHelping = true;
    // A proof's owner searches whatever is left unfinished, so a failure here costs only time.
    drive(this.#helpWhileFree()).catch(() => undefined);
  }

  *#helpWhileFree() {
    for (let offer = this.#next(); offer; offer = this.#next()) {
      const key = tableKey(offer.table.layout);
      const table = this.#tables.get(key) ?? attachTable(offer.table);
      this.#tables.set(key, table);
      for (const checkpoint of help(table, offer)) {
        yield checkpoint;
        if (this.#isBusy()) break;
      }
    }
    this.#isHelping = false;
  }

  #next(): SharedIteration | undefined {
    return this.#isBusy() ? undefined : this.#offers.find(wantsHelp);
  }
}
