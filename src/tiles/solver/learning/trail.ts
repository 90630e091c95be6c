// Unit propagation. A long clause is watched by two of its literals, and looked at only when one of those turns false.
// A limit counts its true literals as they come, so the stock is counted during the search with no clauses for it.
import { grown } from '../../../core/arrays.ts';
import { type Limit, not } from './formula.ts';

// Clauses lie end to end in one array, each after a header. A limit has a header there too, and after it the
// negations of its true literals, so that it reads as the clause which explains what it implies.
export const SIZE = 0;
/** Of a clause: how many decision levels it had when it was learned. The fewer, the more useful. 0 if it must stay. */
const GLUE = 1;
/** Of a clause: 1 if it has had a part in a conflict since the last clean-up. */
export const USED = 2;
export const HEADER = 3;
/** Of a limit: how many of its literals are true, and its place in the list of limits. */
const COUNT = -2;
const PLACE = -1;

/** As a reason. Any other is a place in the array, or `~literal` for the false literal of a clause of two. */
export const DECIDED = 0;

const NONE: number[] = [];

export class Trail {
  /** By literal: 1 true, −1 false, 0 open. */
  readonly values: Int8Array;
  /** By variable, the decision level at which it was set, and why. */
  readonly levels: Int32Array;
  readonly reasons: Int32Array;
  /** The true literals, in the order in which they were set. */
  readonly literals: Int32Array;
  size = 0;
  /** By decision level, the size of the trail before it. */
  readonly marks: number[] = [];
  arena = new Int32Array(1 << 14);
  /** Literals looked at. */
  work = 0;
  #end = 1;
  /** The literals before this have been propagated. */
  #head = 0;
  /** By true literal: what it implies by clauses of two, the limits that count it, and the clauses to look at. */
  readonly #implied: number[][];
  readonly #counters: number[][];
  /** Each clause is followed by one of its literals. If that is true, the clause need not be read. */
  readonly #watches: number[][];
  readonly #limits: Limit[] = [];
  #clauses: number[] = [];

  constructor(variableCount: number) {
    this.values = new Int8Array(2 * variableCount);
    this.levels = new Int32Array(variableCount);
    this.reasons = new Int32Array(variableCount);
    this.literals = new Int32Array(variableCount);
    this.#implied = Array.from(this.values, () => []);
    this.#counters = Array.from(this.values, () => NONE);
    this.#watches = Array.from(this.values, () => []);
  }

  /** Limits come before any clause, and before the first propagation. */
  addLimit(limit: Limit): void {
    const at = this.#allocate(2 + HEADER + limit.literals.length) + 2;
    this.arena[at + SIZE] = limit.most;
    this.arena[at + PLACE] = this.#limits.push(limit) - 1;
    for (const literal of limit.literals) this.#counters[literal] = [...this.#counters[literal], at];
  }

  /** The first two literals are watched. Returns the reason for when the clause implies the first. */
  addClause(clause: readonly number[], glue: number): number {
    if (clause.length === 2) {
      this.#implied[not(clause[0])].push(clause[1]);
      this.#implied[not(clause[1])].push(clause[0]);
      return ~clause[1];
    }
    const at = this.#allocate(HEADER + clause.length);
    this.arena[at + SIZE] = clause.length;
    this.arena[at + GLUE] = glue;
    this.arena[at + USED] = 1;
    this.arena.set(clause, at + HEADER);
    this.#clauses.push(at);
    this.#watch(at);
    return at;
  }

  assign(literal: number, reason: number): void {
    this.values[literal] = 1;
    this.values[not(literal)] = -1;
    this.levels[literal >> 1] = this.marks.length;
    this.reasons[literal >> 1] = reason;
    this.literals[this.size++] = literal;
  }

  /** Takes back every literal above a decision level. They are still in `literals`, past the new size. */
  undoTo(level: number): void {
    if (level >= this.marks.length) return;
    const { values, literals, arena } = this;
    const mark = this.marks[level];
    for (let place = this.size - 1; place >= mark; place--) {
      const literal = literals[place];
      values[literal] = 0;
      values[not(literal)] = 0;
      if (place >= this.#head) continue;
      const counters = this.#counters[literal];
      for (let index = 0; index < counters.length; index++) arena[counters[index] + COUNT]--;
    }
    this.marks.length = level;
    this.size = mark;
    this.#head = mark;
  }

  /** Sets all that follows from the trail. If that leads to a conflict, it returns a clause whose literals are false. */
  propagate(): number[] | undefined {
    while (this.#head < this.size) {
      const literal = this.literals[this.#head++];
      const conflict = this.#count(literal) ?? this.#imply(literal) ?? this.#visit(literal);
      if (conflict) return conflict;
    }
    return undefined;
  }

  /** At level 0, drops most of the learned clauses that have not been used of late. */
  forget(keptGlue: number): void {
    const { arena } = this;
    const idle = this.#clauses.filter((at) => arena[at + GLUE] > keptGlue && !arena[at + USED]);
    idle.sort((first, second) => arena[second + GLUE] - arena[first + GLUE] || first - second);
    const dropped = new Set(idle.slice(0, (idle.length * 3) >> 2));
    const kept = this.#clauses.filter((at) => !dropped.has(at));
    for (const watches of this.#watches) watches.length = 0;
    this.#end = this.#clauses[0] ?? this.#end;
    this.#clauses = kept.map((from) => {
      const length = HEADER + arena[from + SIZE];
      const at = this.#allocate(length);
      arena.copyWithin(at, from, from + length);
      arena[at + USED] = 0;
      this.#watch(at);
      return at;
    });
    this.work += this.#end;
  }

  #allocate(length: number): number {
    if (this.#end + length > this.arena.length) this.arena = grown(this.arena, 2 * (this.#end + length));
    this.#end += length;
    return this.#end - length;
  }

  #watch(at: number): void {
    const first = this.arena[at + HEADER];
    const second = this.arena[at + HEADER + 1];
    this.#watches[not(first)].push(at, second);
    this.#watches[not(second)].push(at, first);
  }

  #read(at: number, size: number): number[] {
    const clause: number[] = [];
    for (let index = 0; index < size; index++) clause.push(this.arena[at + HEADER + index]);
    return clause;
  }

  /** Every limit counts the literal, even after a conflict, so that `undoTo` can take it from all alike. */
  #count(literal: number): number[] | undefined {
    const { arena, values } = this;
    const counters = this.#counters[literal];
    let conflict: number[] | undefined;
    for (let index = 0; index < counters.length; index++) {
      const at = counters[index];
      const count = ++arena[at + COUNT];
      arena[at + HEADER + count - 1] = not(literal);
      if (count > arena[at + SIZE]) conflict = this.#read(at, count);
      if (count !== arena[at + SIZE]) continue;
      const { literals } = this.#limits[arena[at + PLACE]];
      for (let place = 0; place < literals.length; place++) {
        if (values[literals[place]] === 0) this.assign(not(literals[place]), at);
      }
      this.work += literals.length;
    }
    return conflict;
  }

  #imply(literal: number): number[] | undefined {
    const { values } = this;
    const implied = this.#implied[literal];
    this.work += 8 + implied.length;
    for (let index = 0; index < implied.length; index++) {
      const value = values[implied[index]];
      if (value < 0) return [not(literal), implied[index]];
      if (value === 0) this.assign(implied[index], ~not(literal));
    }
    return undefined;
  }

  /** Each clause that watched the literal's negation finds another literal to watch, or implies its last. */
  #visit(literal: number): number[] | undefined {
    const { arena, values } = this;
    const watches = this.#watches[literal];
    const falsified = not(literal);
    const { length } = watches;
    let conflict: number[] | undefined;
    let kept = 0;
    let work = length;
    for (let index = 0; index < length; index += 2) {
      const at = watches[index];
      let other = watches[index + 1];
      if (values[other] <= 0 && !conflict) {
        const start = at + HEADER;
        other = arena[start] ^ arena[start + 1] ^ falsified;
        if (values[other] <= 0) {
          const end = start + arena[at + SIZE];
          let place = start + 2;
          while (place < end && values[arena[place]] < 0) place++;
          work += 4 + place - start;
          if (place < end) {
            arena[start] = other;
            arena[start + 1] = arena[place];
            this.#watches[not(arena[place])].push(at, other);
            arena[place] = falsified;
            continue;
          }
          if (values[other] === 0) this.assign(other, at);
          else {
            arena[at + USED] = 1;
            conflict = this.#read(at, end - start);
          }
        }
      }
      watches[kept++] = at;
      watches[kept++] = other;
    }
    // Setting the length is slow in V8, and would give the room back.
    for (let place = kept; place < length; place++) watches.pop();
    this.work += work;
    return conflict;
  }
}
