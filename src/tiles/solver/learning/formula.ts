// A formula for the SAT solver: clauses, limits on how many literals may be true, and checks that give more clauses as
// they are needed. A literal is `variable * 2`, and 1 more if it is negated. Variable 0 is always true.

export const TRUE = 0;
export const FALSE = 1;

export const not = (literal: number): number => literal ^ 1;

/** No more than `most` of the literals are true. */
export interface Limit {
  readonly most: number;
  readonly literals: readonly number[];
}

/** Looks at each literal's value: 1 true, −1 false, 0 open. Gives a clause whose literals are all false, if it finds one. */
export type Check = (values: Int8Array) => number[] | undefined;

/** Up to this many literals, "at most one" is faster as a clause for each pair. */
const MOST_PAIRED = 5;

export class Formula {
  variableCount = 1;
  readonly clauses: number[][] = [];
  readonly limits: Limit[] = [];
  readonly checks: Check[] = [];
  /** The work that it takes to run them all once. */
  checkWork = 0;

  /** A new variable's literal. */
  variable(): number {
    return 2 * this.variableCount++;
  }

  add(...clause: number[]): void {
    if (!clause.includes(TRUE)) this.clauses.push(clause);
  }

  /** Makes `whole` true exactly when one of its parts is. */
  define(whole: number, parts: readonly number[]): void {
    this.add(not(whole), ...parts);
    for (const part of parts) this.add(whole, not(part));
  }

  /** A literal that is true exactly when one of these is. */
  anyOf(literals: readonly number[]): number {
    if (literals.includes(TRUE)) return TRUE;
    const parts = literals.filter((literal) => literal !== FALSE);
    if (parts.length < 2) return parts[0] ?? FALSE;
    const whole = this.variable();
    this.define(whole, parts);
    return whole;
  }

  atMost(limit: number, given: readonly number[]): void {
    const literals = given.filter((literal) => literal > FALSE);
    const most = limit - given.filter((literal) => literal === TRUE).length;
    if (most >= literals.length) return;
    if (most < 0) this.add();
    else if (most === 0) for (const literal of literals) this.add(not(literal));
    else if (most === literals.length - 1) this.clauses.push(literals.map(not));
    else if (most > 1 || literals.length > MOST_PAIRED) this.limits.push({ most, literals });
    else {
      for (const [place, first] of literals.entries()) {
        for (const second of literals.slice(place + 1)) this.add(not(first), not(second));
      }
    }
  }

  atLeast(fewest: number, literals: readonly number[]): void {
    this.atMost(literals.length - fewest, literals.map(not));
  }

  addCheck(work: number, check: Check): void {
    this.checks.push(check);
    this.checkWork += work;
  }
}
