// VSIDS: the next variable to decide is the one that had a part in the most conflicts of late. Old conflicts fade,
// because each new one counts for more than the last. The variables wait in a binary heap.
import type { Xorshift } from '../model/method.ts';

const GROWTH = 1 / 0.97;
const LARGEST = 1e100;

export class Activity {
  readonly #scores: Float64Array;
  readonly #heap: Int32Array;
  /** By variable, its place in the heap, or −1. */
  readonly #places: Int32Array;
  #size = 0;
  #increment = 1;

  /** Until the first conflicts, the order is random. */
  constructor(variableCount: number, random: Xorshift) {
    this.#scores = Float64Array.from({ length: variableCount }, () => random.fraction() * 1e-3);
    this.#heap = new Int32Array(variableCount);
    this.#places = new Int32Array(variableCount).fill(-1);
    for (let variable = 0; variable < variableCount; variable++) this.insert(variable);
  }

  insert(variable: number): void {
    if (this.#places[variable] < 0) this.#raise(variable, this.#size++);
  }

  bump(variable: number): void {
    this.#scores[variable] += this.#increment;
    if (this.#places[variable] >= 0) this.#raise(variable, this.#places[variable]);
  }

  /** Called after each conflict. */
  decay(): void {
    this.#increment *= GROWTH;
    if (this.#increment < LARGEST) return;
    for (let variable = 0; variable < this.#scores.length; variable++) this.#scores[variable] /= LARGEST;
    this.#increment /= LARGEST;
  }

  /** Removes the most active variable. −1 if there is none. */
  take(): number {
    if (this.#size === 0) return -1;
    const heap = this.#heap;
    const scores = this.#scores;
    const best = heap[0];
    const size = --this.#size;
    const last = heap[size];
    let place = 0;
    for (let child = 1; child < size; child = 2 * place + 1) {
      if (child + 1 < size && scores[heap[child + 1]] > scores[heap[child]]) child++;
      if (scores[heap[child]] <= scores[last]) break;
      this.#put(heap[child], place);
      place = child;
    }
    this.#put(last, place);
    this.#places[best] = -1;
    return best;
  }

  #raise(variable: number, from: number): void {
    const heap = this.#heap;
    const scores = this.#scores;
    let place = from;
    for (; place > 0 && scores[heap[(place - 1) >> 1]] < scores[variable]; place = (place - 1) >> 1) {
      this.#put(heap[(place - 1) >> 1], place);
    }
    this.#put(variable, place);
  }

  #put(variable: number, place: number): void {
    this.#heap[place] = variable;
    this.#places[variable] = place;
  }
}
