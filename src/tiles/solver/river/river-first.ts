// Lays a sparse network on its own, pins it, and fills the land around it as a problem with no network.
import type { Search } from '../../../core/search.ts';
import { listed } from '../../../core/words.ts';
import { labelNamer } from '../../rules/names.ts';
import { Backtracker } from '../exact/backtracker.ts';
import { PartialBoard } from '../exact/partial-board.ts';
import { Preference } from '../exact/preference.ts';
import type { Dice } from '../model/dice.ts';
import type { Impossibility, Method } from '../model/outcome.ts';
import { countLinks } from '../model/pieces.ts';
import { type Problem, pointOf, toLayout, toProblem } from '../model/problem.ts';
import { linkedPins, linkedTypes, River } from './river.ts';

/** The land around the first river gets so many steps, and so many more for each cell. */
const FIRST_STEPS = 300_000;
const FIRST_STEPS_PER_CELL = 500;
const FIRST_PATIENCE = 200;
const GROWTH = 1.15;

function explain(problem: Problem): Impossibility {
  const { layout, least, most, free } = problem;
  const name = labelNamer(layout.set)(layout.rules.connected as string);
  const cells = linkedPins(problem).map((cell) => pointOf(problem, cell));
  const types = linkedTypes(problem);
  const others = most.reduce((total, count, type) => (types.includes(type) ? total : total + count), 0);
  const demands = [
    cells.length > 1 ? `links the ${name} tiles that are on the board` : 'is all in one piece',
    types.some((type) => least[type] > 0) && 'uses the required tiles',
    others < free.length && 'leaves no more cells than the other tiles can fill',
    layout.rules.border !== null && 'keeps the border',
    layout.rules.apart.length > 0 && `keeps the spacing rules (${layout.rules.apart.join(', ')})`,
  ].filter((demand) => demand !== false);
  return { reason: `A complete search found no way to lay a ${name} that ${listed(demands)}.`, cells };
}

function* within<Value>(search: Search<number, Value>, steps: number): Search<number, Value | undefined> {
  for (let spent = 0; spent < steps; ) {
    const next = search.next();
    if (next.done) return next.value;
    spent += next.value.steps;
    yield next.value;
  }
  return undefined;
}

/** The type to start from: a required one if there is any, and an end of the network if possible. */
function chooseSource(problem: Problem): number | undefined {
  const rankOf = (type: number) => (problem.least[type] > 0 ? 0 : 4) + countLinks(problem, type);
  return linkedTypes(problem)
    .filter((type) => problem.most[type] > 0)
    .sort((first, second) => rankOf(first) - rankOf(second))[0];
}

function withSource(problem: Problem, type: number, cell: number): Problem {
  const { layout } = problem;
  const [x, y] = pointOf(problem, cell);
  const source = { tile: layout.set.tiles[type].name, rotation: '?' } as const;
  return toProblem({ ...layout, cells: layout.cells.with(y, layout.cells[y].with(x, source)) });
}

function* layRiver(problem: Problem, dice: Dice, patience: number): Search<number, Problem | 'exhausted' | 'gave up'> {
  const board = new PartialBoard(problem);
  const river = new River(board);
  const backtracker = new Backtracker(board, new Preference(board, dice, river.favour), river);
  const laying = backtracker.fill(problem.empty, patience);
  let next = laying.next();
  for (; !next.done; next = laying.next()) yield { steps: next.value.steps };
  yield { steps: 20 * problem.given.length };
  if (next.value !== 'filled') return next.value;
  const rules = { ...problem.layout.rules, connected: null };
  return toProblem({ ...toLayout(problem, board.pieces), rules }, linkedTypes(problem));
}

/** If `fillLand` takes long, it lays another river. */
export function* riverFirst(problem: Problem, dice: Dice, fillLand: (land: Problem) => Method): Method {
  const isPinned = linkedPins(problem).length > 0;
  const source = isPinned ? undefined : chooseSource(problem);
  if (!isPinned && source === undefined) return undefined;
  /** The cells that the source may be in; a single one that stands for the pins, if there are pins. */
  const cells = isPinned ? [0] : [...problem.free];
  let steps = FIRST_STEPS + FIRST_STEPS_PER_CELL * problem.empty.length;
  for (let patience = FIRST_PATIENCE; cells.length > 0; ) {
    const place = dice.roll() % cells.length;
    const land = yield* layRiver(
      source === undefined ? problem : withSource(problem, source, cells[place]),
      dice,
      patience,
    );
    if (land === 'exhausted') cells.splice(place, 1);
    else if (land === 'gave up') patience *= GROWTH;
    else {
      const finding = yield* within(fillLand(land), steps);
      if (finding instanceof Int16Array) return finding;
      if (!finding) steps *= GROWTH;
    }
  }
  return source === undefined || problem.least[source] > 0 ? explain(problem) : undefined;
}
