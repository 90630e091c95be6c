// Wave function collapse, for a set that was learned from a sample. First it settles what the rules ask for: the border,
// a cell for each required word, and the paths. Then it fills the rest, and last it joins the networks.
import { shuffleInPlace } from '../../../core/random.ts';
import type { Search } from '../../../core/search.ts';
import { cellName } from '../../rules/names.ts';
import { SIDES } from '../../rules/sides.ts';
import type { Impossibility, Method, Xorshift } from '../model/method.ts';
import { ANY, borderAt, cellAt, type Problem, pointOf } from '../model/problem.ts';
import { Collapser } from './collapse.ts';
import { growRoute, joinNetworks } from './routes.ts';
import { Wave } from './wave.ts';

function explain({ grid, wipedOut }: Wave): Impossibility {
  const { problem, side } = grid;
  const cells = [...new Set(grid.offsetsIn(wipedOut).map((offset) => grid.cellIn(wipedOut, offset)))];
  const points = cells.map((cell) => pointOf(problem, cell));
  const where = points.length > 0 ? ` at ${cellName(points[0])}` : '';
  return {
    reason: `Whichever squares of the sample lie around it, none is left for the ${side}x${side} cells${where}.`,
    cells: points,
  };
}

/** Takes out the patterns that have two words which must be apart. */
function keepApart(wave: Wave): boolean {
  const { grid, pool } = wave;
  const { patterns, types, side } = grid;
  const { clashes, clashRow } = grid.problem;
  const touch = (one: number, other: number) =>
    one < other && Math.abs((one % side) - (other % side)) < 2 && Math.floor(other / side) - Math.floor(one / side) < 2;
  const sets = new Map<string, number>();
  for (let square = 0; square < grid.count && clashRow > 0; square++) {
    const offsets = grid.offsetsIn(square);
    if (!sets.has(String(offsets))) {
      const pairs = offsets.flatMap((one) => offsets.filter((other) => touch(one, other)).map((other) => [one, other]));
      const isApart = ({ cells }: (typeof patterns)[number]) =>
        pairs.every(([one, other]) => !clashes[types[cells[one]] * clashRow + types[cells[other]]]);
      sets.set(
        String(offsets),
        pool.where(patterns.length, (pattern) => isApart(patterns[pattern])),
      );
    }
    if (!wave.narrow(square, sets.get(String(offsets)) as number)) return false;
  }
  return true;
}

/** Takes out the words that may not be laid, such as those of weight 0. */
function barWords(wave: Wave): boolean {
  const { problem, types } = wave.grid;
  const barred = types.filter((type) => problem.most[type] === 0);
  return barred.every((type) => problem.free.every((cell) => wave.require(cell, type, false)));
}

/** Opens a wave with all the rules that are about a cell and those near it. It loses no layout. */
export function* keepLocalRules(wave: Wave): Search<never, boolean> {
  return (yield* wave.open()) && keepApart(wave) && barWords(wave) && (yield* wave.settle());
}

function shuffled(cells: Int32Array, random: Xorshift): Int32Array {
  const order = cells.slice();
  shuffleInPlace(order, { below: (bound) => random.next() % bound });
  return order;
}

/** Keeps the border wherever it can. */
function* closeBorder(wave: Wave, random: Xorshift): Search<never, boolean> {
  const { problem } = wave.grid;
  let open = problem.openEdges;
  for (const cell of open > 0 ? shuffled(problem.empty, random) : []) {
    for (const type of SIDES.map((side) => borderAt(problem, cell, side))) {
      if (type !== ANY && !wave.tryToLay(cell, type) && --open < 0) return false;
    }
    if (wave.isYieldDue) yield { steps: wave.takeSteps() };
  }
  return true;
}

function* layRequired(wave: Wave, random: Xorshift): Search<never, boolean> {
  const { least, free } = wave.grid.problem;
  for (let type = 0; type < least.length; type++) {
    let owed = least[type];
    for (const cell of owed > 0 ? shuffled(free, random) : []) {
      if (wave.tryToLay(cell, type) && --owed === 0) break;
      if (wave.isYieldDue) yield { steps: wave.takeSteps() };
    }
    if (owed > 0) return false;
  }
  return true;
}

function* attempt(wave: Wave, random: Xorshift): Search<number, Int32Array | undefined> {
  const { problem } = wave.grid;
  const { connected, paths = [] } = problem.layout.rules;
  if (!(yield* closeBorder(wave, random))) return undefined;
  for (const { label, from, to } of paths) {
    const ends = [cellAt(problem, from), cellAt(problem, to)] as const;
    if (!(yield* growRoute(wave, problem.labels.indexOf(label), ...ends, random))) return undefined;
  }
  if (!(yield* layRequired(wave, random))) return undefined;
  wave.keep();
  const collapser = new Collapser(wave, random);
  if (!(yield* collapser.fillAll())) return undefined;
  return connected === null
    ? wave.toBoard()
    : yield* joinNetworks(collapser, problem.labels.indexOf(connected), random);
}

const STEPS_PER_SQUARE = 10;

/** It proves that there is no layout only if propagation shows that. */
export function* waveSearch(problem: Problem, random: Xorshift): Method {
  for (;;) {
    const wave = new Wave(problem);
    if (!(yield* keepLocalRules(wave))) return explain(wave);
    const board = yield* attempt(wave, random);
    if (board) return board;
    yield { steps: wave.takeSteps() + STEPS_PER_SQUARE * (wave.grid.count + wave.list.length) };
  }
}
