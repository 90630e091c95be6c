// A board of empty cells and holes as a SAT problem, for a peer. Each cell has a variable for each piece and each type, and each edge one
// for each label, all linked both ways so that unit propagation keeps the edges consistent. Totalizers count the stock.

import { stockOf } from '../src/tiles/rules/fits.ts';
import type { Layout } from '../src/tiles/rules/layout.ts';
import { distinctTurns, edgeAt, SIDES } from '../src/tiles/rules/sides.ts';

class Formula {
  readonly #clauses: string[] = [];
  #variables = 0;

  variables(count: number): number[] {
    return Array.from({ length: count }, () => ++this.#variables);
  }

  anyOf(...literals: number[]): void {
    this.#clauses.push(`${literals.join(' ')} 0\n`);
  }

  atMostOneOf(literals: number[]): void {
    for (const [place, first] of literals.entries())
      for (const second of literals.slice(place + 1)) this.anyOf(-first, -second);
  }

  /** Makes `whole` true exactly when one of its parts is. */
  define(whole: number, parts: number[]): void {
    this.anyOf(-whole, ...parts);
    for (const part of parts) this.anyOf(whole, -part);
  }

  /** A unary number, up to `cap`, that is at least the count of true literals, and if `isExact` no more. */
  count(literals: number[], cap: number, isExact: boolean): number[] {
    if (literals.length < 2) return literals;
    const middle = literals.length >> 1;
    const left = this.count(literals.slice(0, middle), cap, isExact);
    const right = this.count(literals.slice(middle), cap, isExact);
    const total = this.variables(Math.min(cap, left.length + right.length));
    const reaches = (number: number[], value: number) => (value > 0 ? number.slice(value - 1, value) : []);
    for (let sum = 0; sum <= total.length; sum++) {
      for (let part = Math.max(0, sum - right.length); part <= Math.min(sum, left.length); part++) {
        const causes = [...reaches(left, part), ...reaches(right, sum - part)];
        if (sum > 0) this.anyOf(total[sum - 1], ...causes.map((cause) => -cause));
        if (isExact && sum < total.length) {
          this.anyOf(-total[sum], ...reaches(left, part + 1), ...reaches(right, sum - part + 1));
        }
      }
    }
    return total;
  }

  toString(): string {
    return `p cnf ${this.#variables} ${this.#clauses.length}\n${this.#clauses.join('')}`;
  }
}

/** Returns, by cell and type, the variable that says that the cell has that type. */
function encodeEdges(formula: Formula, { width, height, set, rules, cells }: Layout): number[][] {
  const labels = [...new Set(set.tiles.flatMap((tile) => tile.edges))];
  const pieces = set.tiles.flatMap((tile) =>
    [0, 90, 180, 270].slice(0, distinctTurns(tile)).map((turn) => ({ tile, turn })),
  );
  const newEdge = (isOutward: boolean) => {
    const edge = formula.variables(labels.length);
    formula.anyOf(...(isOutward && rules.border !== null ? [edge[labels.indexOf(rules.border)]] : edge));
    formula.atMostOneOf(edge);
    return edge;
  };
  const sidesOf: number[][][] = [];
  return Array.from({ length: width * height }, (_, cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    if (cells[y][x] === null) return [];
    const north = cells[y - 1]?.[x] ? sidesOf[cell - width][2] : newEdge(true);
    const west = cells[y][x - 1] ? sidesOf[cell - 1][1] : newEdge(true);
    sidesOf[cell] = [north, newEdge(!cells[y][x + 1]), newEdge(!cells[y + 1]?.[x]), west];
    const laid = formula.variables(pieces.length);
    const laidIf = (test: (piece: (typeof pieces)[number]) => boolean) =>
      laid.filter((_, piece) => test(pieces[piece]));
    for (const side of SIDES) {
      for (const [place, label] of labels.entries()) {
        formula.define(
          sidesOf[cell][side][place],
          laidIf(({ tile, turn }) => edgeAt(tile, turn, side) === label),
        );
      }
    }
    const types = formula.variables(set.tiles.length);
    for (const [type, variable] of types.entries())
      formula.define(
        variable,
        laidIf(({ tile }) => tile === set.tiles[type]),
      );
    formula.anyOf(...types);
    formula.atMostOneOf(types);
    if (String(rules.start) === String([x, y]))
      formula.anyOf(...laidIf(({ tile, turn }) => tile.name === set.start && turn === 0));
    return types;
  });
}

function encodeSpacing(formula: Formula, { width, height, set, rules }: Layout, cells: number[][]): void {
  const types = [...set.tiles.keys()];
  const tagged = rules.apart.map((tag) => types.filter((type) => set.tiles[type].tags?.includes(tag)));
  const alone = rules.apart.includes('same') ? types.filter((type) => !tagged.flat().includes(type)) : [];
  for (const group of [...tagged.filter(({ length }) => length > 0), ...alone.map((type) => [type])]) {
    const members = cells.map((variables) => {
      if (group.length === 1 && variables.length > 0) return variables[group[0]];
      const [member] = formula.variables(1);
      for (const type of variables.length > 0 ? group : []) formula.anyOf(member, -variables[type]);
      return member;
    });
    for (const [cell, member] of members.entries()) {
      const [x, hasRowBelow] = [cell % width, cell < width * (height - 1)];
      if (x + 1 < width) formula.anyOf(-member, -members[cell + 1]);
      for (let across = Math.max(0, x - 1); hasRowBelow && across <= Math.min(width - 1, x + 1); across++) {
        formula.anyOf(-member, -members[cell - x + width + across]);
      }
    }
  }
}

/** In DIMACS. It knows counted tiles without mates, the start, spacing and a closed border. */
export function toCnf(layout: Layout): string {
  const formula = new Formula();
  const board = encodeEdges(formula, layout);
  encodeSpacing(formula, layout, board);
  const cells = board.filter(({ length }) => length > 0);
  const stocks = layout.set.tiles.map((tile) => stockOf(tile, layout.rules));
  const usesAll = stocks.reduce((sum, stock) => sum + stock) === cells.length;
  for (const [type, stock] of stocks.entries()) {
    const used = formula.count(
      cells.map((variables) => variables[type]),
      stock + 1,
      usesAll,
    );
    if (used.length > stock) formula.anyOf(-used[stock]);
    if (usesAll) formula.anyOf(used[stock - 1]);
  }
  return String(formula);
}
