// Move pruning by a finite-state machine (Taylor and Korf). Strings of moves are listed shortest first, and one that has
// the same effect as an earlier string is refused. No optimal solution is lost: the first of them in that order holds no
// refused string, or replacing that string would give an earlier one.
//
// A state also knows the blank's cell, so it is simply a list of the moves to try, ended by 0. The first words give each
// cell's opening list.
import { mix32 } from '../../../core/random.ts';
import type { Search } from '../../../core/search.ts';
import type { Size } from '../../../core/size.ts';
import { CELL_SHIFT, LIST_SHIFT } from '../../../kernels/sliding/layout.ts';
import { NO_CELL, neighboursOf } from '../puzzle.ts';

const REFUSED = -1;
const LONGEST_LIST = 5;

/** Every allowed string of moves from every cell, shortest first. Strings 0 to cells − 1 are the empty ones. */
class Strings {
  count = 0;
  readonly cells: number;
  readonly blankCells: Uint8Array;
  /** The string without its last move, and without its first. */
  readonly prefixes: Int32Array;
  readonly suffixes: Int32Array;
  /** Each string with one more move. Past the longest, it loses its first move too. */
  readonly extensions: Int32Array;
  /** Whether a string is a prefix of a refused one, and so needs a state of its own. */
  readonly hasState: Uint8Array;
  /** The permutation that each string makes: the cell that each cell's contents came from. */
  readonly #effects: Uint8Array;
  readonly #byEffect: Int32Array;

  constructor(cells: number, capacity: number) {
    this.cells = cells;
    this.blankCells = new Uint8Array(capacity);
    this.prefixes = new Int32Array(capacity);
    this.suffixes = new Int32Array(capacity);
    this.extensions = new Int32Array(capacity * 4).fill(REFUSED);
    this.hasState = new Uint8Array(capacity).fill(1, 0, cells);
    this.#effects = new Uint8Array(capacity * cells);
    this.#byEffect = new Int32Array(capacity * 2).fill(-1);
    for (let cell = 0; cell < cells; cell++) {
      for (let each = 0; each < cells; each++) this.#effects[cell * cells + each] = each;
      this.blankCells[cell] = cell;
      this.#keepIfNew();
    }
  }

  #isSameEffect(one: number, other: number): boolean {
    const { cells } = this;
    let cell = 0;
    while (cell < cells && this.#effects[one * cells + cell] === this.#effects[other * cells + cell]) cell++;
    return cell === cells && this.blankCells[one] === this.blankCells[other];
  }

  #keepIfNew(): number {
    const { cells, count } = this;
    const table = this.#byEffect;
    let hash = this.blankCells[count];
    for (let cell = 0; cell < cells; cell++) hash = (Math.imul(hash, 41) + this.#effects[count * cells + cell]) | 0;
    let at = (mix32(hash) >>> 1) % table.length;
    for (; table[at] >= 0; at = (at + 1) % table.length) if (this.#isSameEffect(table[at], count)) return REFUSED;
    table[at] = count;
    return this.count++;
  }

  /** The string with the blank moved on to a cell, unless an earlier string does the same. */
  extend(string: number, cell: number, suffix: number): number {
    const { cells, count } = this;
    const effects = this.#effects;
    const blankCell = this.blankCells[string];
    for (let each = 0; each < cells; each++) effects[count * cells + each] = effects[string * cells + each];
    effects[count * cells + blankCell] = effects[string * cells + cell];
    effects[count * cells + cell] = effects[string * cells + blankCell];
    this.blankCells[count] = cell;
    this.prefixes[count] = string;
    this.suffixes[count] = suffix;
    const extension = this.#keepIfNew();
    if (extension === REFUSED) for (let at = string; !this.hasState[at]; at = this.prefixes[at]) this.hasState[at] = 1;
    return extension;
  }
}

function* listStrings(size: Size, capacity: number): Search<never, Strings> {
  const cells = size.width * size.height;
  const neighbours = neighboursOf(size);
  const strings = new Strings(cells, capacity);
  const extendAllWays = (string: number) => {
    for (let direction = 0; direction < 4; direction++) {
      const cell = neighbours[strings.blankCells[string] * 4 + direction];
      if (cell === NO_CELL) continue;
      const suffix = string < cells ? cell : strings.extensions[strings.suffixes[string] * 4 + direction];
      const isOpen = suffix !== REFUSED && strings.count < capacity;
      strings.extensions[string * 4 + direction] = isOpen ? strings.extend(string, cell, suffix) : suffix;
    }
  };
  for (let string = 0; string < strings.count; string++) {
    extendAllWays(string);
    if (string % 4096 === 0) yield { steps: 0 };
  }
  return strings;
}

export function* fillMoveLists(size: Size, stringCount: number, lists: Int32Array): Search<never> {
  const { count, cells, hasState, suffixes, extensions, blankCells } = yield* listStrings(size, stringCount);
  // Any other string shares the state of its longest suffix that has one, as in Aho and Corasick's automaton.
  const listOf = new Int32Array(count);
  let used = cells;
  for (let string = 0; string < count; string++) {
    const hasOwnList = hasState[string] && used + LONGEST_LIST <= lists.length;
    listOf[string] = hasOwnList ? used : listOf[suffixes[string]];
    if (!hasOwnList) hasState[string] = 0;
    else used += 1 + extensions.subarray(string * 4, string * 4 + 4).filter((next) => next !== REFUSED).length;
  }
  lists.set(listOf.subarray(0, cells));
  for (let string = 0; string < count; string++) {
    for (let direction = 0, at = listOf[string]; direction < 4 && hasState[string]; direction++) {
      const next = extensions[string * 4 + direction];
      if (next !== REFUSED) lists[at++] = (listOf[next] << LIST_SHIFT) | (blankCells[next] << CELL_SHIFT) | direction;
    }
  }
}

/** The same lists for finding every shortest solution, where only a move that undoes the last may be refused. */
export function fillPlainLists(size: Size, lists: Int32Array): void {
  const cells = size.width * size.height;
  const neighbours = neighboursOf(size);
  const listAfter = (cell: number, direction: number) => cells + (cell * 5 + direction) * LONGEST_LIST;
  for (let cell = 0; cell < cells; cell++) {
    // The opening list comes after a fifth direction, which no move undoes.
    lists[cell] = listAfter(cell, 4);
    for (let last = 0; last <= 4; last++) {
      for (let direction = 0, at = listAfter(cell, last); direction < 4; direction++) {
        const next = neighbours[cell * 4 + direction];
        if (next === NO_CELL || direction === 3 - last) continue;
        lists[at++] = (listAfter(next, direction) << LIST_SHIFT) | (next << CELL_SHIFT) | direction;
      }
    }
  }
}
