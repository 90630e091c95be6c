// Conflict-driven clause learning. It decides a variable and propagates. At a conflict it works back to the few
// literals that caused it, keeps them as a clause so that it never meets that dead end again, and jumps back to where
// that clause first applies. It restarts often, keeping its clauses and the last value of each variable.
import type { Search } from '../../../core/search.ts';
import type { Xorshift } from '../model/method.ts';
import { Activity } from './activity.ts';
import { type Formula, not, TRUE } from './formula.ts';
import { DECIDED, HEADER, SIZE, Trail, USED } from './trail.ts';

/** So that a step takes about as long as one of the swap search's. */
const WORK_PER_STEP = 4;
const WORK_BETWEEN_YIELDS = 200_000;
const CLAUSES_BETWEEN_YIELDS = 5000;
const STEPS_PER_CLAUSE = 20;
/** The conflicts between restarts are this times Luby's sequence: 1, 1, 2, 1, 1, 2, 4… */
const RESTART_UNIT = 100;
const FIRST_CLEAN_UP = 2000;
const CLEAN_UP_GROWTH = 100;
const KEPT_GLUE = 3;
const DEEPEST_PROOF = 30;

// What the analysis of a conflict knows of a variable.
const CAUSE = 1;
const NEEDED = 2;

function luby(place: number): number {
  const half = 2 ** (31 - Math.clz32(place));
  return place === 2 * half - 1 ? half : luby(place - half + 1);
}

export class SatSolver {
  readonly #formula: Formula;
  readonly #trail: Trail;
  readonly #activity: Activity;
  /** By variable, 1 if it was last false. */
  readonly #phases: Uint8Array;
  readonly #seen: Uint8Array;
  readonly #touched: number[] = [];
  /** Clauses to add at the next restart. */
  readonly #pending: number[][];
  #conflicts = 0;
  #restarts = 0;
  #cleanUps = 0;
  #nextCleanUp = FIRST_CLEAN_UP;

  constructor(formula: Formula, random: Xorshift) {
    this.#formula = formula;
    this.#trail = new Trail(formula.variableCount);
    this.#activity = new Activity(formula.variableCount, random);
    this.#phases = new Uint8Array(formula.variableCount);
    this.#seen = new Uint8Array(formula.variableCount);
    this.#pending = formula.clauses;
    for (const limit of formula.limits) this.#trail.addLimit(limit);
    this.#trail.assign(TRUE, DECIDED);
  }

  /** It holds for the next solution, even if the search for that has begun. */
  add(clause: number[]): void {
    this.#pending.push(clause);
  }

  /** The value of each literal in a solution, or nothing if there is none. It may be called again after `add`. */
  *solve(): Search<never, Int8Array | undefined> {
    const trail = this.#trail;
    for (;;) {
      this.#backtrack(0);
      for (let added = 1; this.#pending.length > 0; added++) {
        if (!this.#addAtRoot(this.#pending.pop() as number[])) return undefined;
        if (added % CLAUSES_BETWEEN_YIELDS === 0) yield { steps: CLAUSES_BETWEEN_YIELDS * STEPS_PER_CLAUSE };
      }
      if (this.#conflicts >= this.#nextCleanUp) {
        trail.forget(KEPT_GLUE);
        this.#nextCleanUp = this.#conflicts + FIRST_CLEAN_UP + CLEAN_UP_GROWTH * ++this.#cleanUps;
      }
      const restart = this.#conflicts + RESTART_UNIT * luby(++this.#restarts);
      while (this.#conflicts < restart && this.#pending.length === 0) {
        const outcome = this.#run(restart);
        if (outcome !== 'paused') return outcome === 'solved' ? trail.values : undefined;
        const steps = Math.ceil(trail.work / WORK_PER_STEP);
        trail.work = 0;
        yield { steps };
      }
    }
  }

  /** False if the clause can't be kept. */
  #addAtRoot(clause: number[]): boolean {
    const trail = this.#trail;
    if (clause.some((literal) => trail.values[literal] > 0)) return true;
    const open = clause.filter((literal, place) => trail.values[literal] === 0 && clause.indexOf(literal) === place);
    if (open.length === 1) trail.assign(open[0], DECIDED);
    else if (open.length > 1) trail.addClause(open, 0);
    return open.length > 0;
  }

  #run(restart: number): 'solved' | 'refuted' | 'paused' {
    const trail = this.#trail;
    while (trail.work < WORK_BETWEEN_YIELDS && this.#conflicts < restart) {
      const conflict = trail.propagate() ?? this.#check();
      if (conflict) {
        if (trail.marks.length === 0) return 'refuted';
        this.#learn(this.#analyse(conflict));
        continue;
      }
      let variable = this.#activity.take();
      for (; variable >= 0 && trail.values[2 * variable] !== 0; variable = this.#activity.take()) trail.work += 16;
      if (variable < 0) return 'solved';
      trail.marks.push(trail.size);
      trail.assign(2 * variable + this.#phases[variable], DECIDED);
    }
    return 'paused';
  }

  /** The checks passed before the last decision, so a clause that one gives has a literal of this level. */
  #check(): number[] | undefined {
    this.#trail.work += this.#formula.checkWork * WORK_PER_STEP;
    for (const check of this.#formula.checks) {
      const conflict = check(this.#trail.values);
      if (conflict) return conflict;
    }
    return undefined;
  }

  #backtrack(level: number): void {
    const trail = this.#trail;
    const before = trail.size;
    trail.undoTo(level);
    for (let place = trail.size; place < before; place++) {
      const literal = trail.literals[place];
      this.#phases[literal >> 1] = literal & 1;
      this.#activity.insert(literal >> 1);
    }
  }

  /**
   * Replaces each literal of the present level by its reason, the latest first, until only one is left: the first
   * unique implication point. That one leads the clause.
   */
  #analyse(conflict: number[]): number[] {
    const trail = this.#trail;
    const { levels, reasons, literals, arena } = trail;
    const seen = this.#seen;
    const level = trail.marks.length;
    const clause = [0];
    let waiting = 0;
    const blame = (literal: number) => {
      const variable = literal >> 1;
      if (seen[variable] || levels[variable] === 0) return;
      seen[variable] = CAUSE;
      this.#touched.push(variable);
      this.#activity.bump(variable);
      if (levels[variable] === level) waiting++;
      else clause.push(literal);
    };
    for (const literal of conflict) blame(literal);
    for (let place = trail.size - 1; waiting > 0; place--) {
      if (!seen[literals[place] >> 1]) continue;
      clause[0] = not(literals[place]);
      const reason = reasons[literals[place] >> 1];
      if (--waiting === 0) break;
      if (reason < 0) blame(~reason);
      else {
        arena[reason + USED] = 1;
        for (let at = reason + HEADER, end = at + arena[reason + SIZE]; at < end; at++) blame(arena[at]);
        trail.work += 2 * arena[reason + SIZE];
      }
    }
    const shortest = clause.filter((literal, place) => place === 0 || !this.#followsFromCauses(literal >> 1, 0));
    trail.work += 16 * this.#touched.length;
    while (this.#touched.length > 0) seen[this.#touched.pop() as number] = 0;
    return shortest;
  }

  /** Whether a variable's value follows from the clause's other literals, so that the clause can do without it. */
  #followsFromCauses(variable: number, depth: number): boolean {
    const { reasons, arena } = this.#trail;
    const reason = reasons[variable];
    if (reason === DECIDED || depth > DEEPEST_PROOF) return false;
    if (reason < 0) return this.#isCovered(~reason >> 1, depth);
    for (let at = reason + HEADER, end = at + arena[reason + SIZE]; at < end; at++) {
      if (arena[at] >> 1 !== variable && !this.#isCovered(arena[at] >> 1, depth)) return false;
    }
    return true;
  }

  #isCovered(variable: number, depth: number): boolean {
    if (this.#trail.levels[variable] === 0) return true;
    if (this.#seen[variable] === 0) {
      this.#seen[variable] = this.#followsFromCauses(variable, depth + 1) ? CAUSE : NEEDED;
      this.#touched.push(variable);
    }
    return this.#seen[variable] === CAUSE;
  }

  /** Jumps back to the latest level of the clause's other literals, where it implies its first. */
  #learn(clause: number[]): void {
    const trail = this.#trail;
    const levelAt = (place: number) => trail.levels[clause[place] >> 1];
    const levels = new Set<number>();
    for (let place = 1; place < clause.length; place++) {
      levels.add(levelAt(place));
      if (levelAt(place) > levelAt(1)) [clause[1], clause[place]] = [clause[place], clause[1]];
    }
    this.#backtrack(clause.length > 1 ? levelAt(1) : 0);
    trail.assign(clause[0], clause.length > 1 ? trail.addClause(clause, levels.size + 1) : DECIDED);
    this.#activity.decay();
    this.#conflicts++;
  }
}
