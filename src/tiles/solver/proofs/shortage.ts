// Proofs by matching cells with the tiles that fit them. If not every cell can get a tile, some cells compete for too
// few; if not every required tile can get a cell, some of those compete for too few cells (Hall's theorem).
import type { Search } from '../../../core/search.ts';
import { counted, listed, withCommas } from '../../../core/words.ts';
import { cellName } from '../../rules/names.ts';
import { nameTypes, needsAt, typesWith } from '../model/needs.ts';
import type { Impossibility } from '../model/outcome.ts';
import { type Problem, pointOf } from '../model/problem.ts';
import { sum } from './counts.ts';

/** With more pairs of a tile type and a kind of cell, this would take longer than it is worth. */
const MOST_PAIRS = 2 ** 20;
const MOST_CELLS_NAMED = 6;

/** Some seekers that together want more than all their choices can give. */
interface Shortage {
  readonly seekers: number[];
  readonly choices: number[];
  readonly wanted: number;
  readonly given: number;
}

/** Gives each seeker what it wants from its choices, moving others to make room, and finds who must go without. */
function* match(wants: number[], stocks: number[], options: number[][]): Search<number, Shortage> {
  const unmet = [...wants];
  const left = [...stocks];
  /** By choice, how much of it each seeker has. */
  const holdings = stocks.map(() => new Map<number, number>());
  const hand = (choice: number, seeker: number, amount: number) => {
    const held = (holdings[choice].get(seeker) ?? 0) + amount;
    if (held > 0) holdings[choice].set(seeker, held);
    else holdings[choice].delete(seeker);
    left[choice] -= amount;
    unmet[seeker] -= amount;
  };
  /** Who would take each choice that can be reached, and what each seeker would give up. It stops at a choice in stock. */
  const explore = (firsts: number[]) => {
    const takers = new Map<number, number>();
    const givers = new Map(firsts.map((seeker) => [seeker, -1]));
    for (const seeker of givers.keys()) {
      for (const choice of options[seeker].filter((option) => !takers.has(option))) {
        takers.set(choice, seeker);
        if (left[choice] > 0) return { takers, givers, free: choice };
        for (const holder of holdings[choice].keys()) if (!givers.has(holder)) givers.set(holder, choice);
      }
    }
    return { takers, givers, free: -1 };
  };

  for (let first = 0; first < wants.length; first++) {
    while (unmet[first] > 0) {
      const { takers, givers, free } = explore([first]);
      yield { steps: sum([...givers.keys()].map((seeker) => options[seeker].length)) };
      if (free < 0) break;
      const trades: [seeker: number, taken: number, given: number][] = [];
      for (let taken = free; taken >= 0; taken = trades[trades.length - 1][2]) {
        const seeker = takers.get(taken) as number;
        trades.push([seeker, taken, givers.get(seeker) as number]);
      }
      const limits = trades.map(([seeker, , given]) => holdings[given]?.get(seeker) ?? unmet[first]);
      const amount = Math.min(left[free], ...limits);
      for (const [seeker, taken, given] of trades) {
        hand(taken, seeker, amount);
        if (given >= 0) hand(given, seeker, -amount);
      }
    }
  }
  const { takers, givers } = explore([...unmet.keys()].filter((seeker) => unmet[seeker] > 0));
  const [seekers, choices] = [givers, takers].map((map) => [...map.keys()].sort((first, second) => first - second));
  const wanted = sum(seekers.map((seeker) => wants[seeker]));
  return { seekers, choices, wanted, given: sum(choices.map((choice) => stocks[choice])) };
}

/** The free cells, in groups that have the same needs. */
function groupCells(problem: Problem): { needs: number[]; cells: number[] }[] {
  const groups = new Map<string, { needs: number[]; cells: number[] }>();
  for (const cell of problem.free) {
    const needs = needsAt(problem, cell, problem.border);
    if (!groups.get(needs.join())?.cells.push(cell)) groups.set(needs.join(), { needs, cells: [cell] });
  }
  return [...groups.values()];
}

export function* findShortage(problem: Problem): Search<number, Impossibility | undefined> {
  const { least, most, typeCount, openEdges } = problem;
  const groups = groupCells(problem);
  if (groups.length * typeCount > MOST_PAIRS) return undefined;
  const sizes = groups.map(({ cells }) => cells.length);
  const typesFor = groups.map(({ needs }) => typesWith(problem, needs).filter((type) => most[type] > 0));
  const pointsOf = (some: number[]) =>
    some.flatMap((group) => groups[group].cells).map((cell) => pointOf(problem, cell));
  // An open edge frees one cell from the border's needs.
  const leeway = openEdges > 0 ? ` Open edges allow only ${withCommas(openEdges)} more.` : '';

  const forCells = yield* match(sizes, [...most], typesFor);
  if (forCells.wanted > forCells.given + openEdges) {
    const { seekers, choices, wanted, given } = forCells;
    const cells = pointsOf(seekers);
    const where = wanted > MOST_CELLS_NAMED ? `${counted(wanted, 'cell')}, such as ${cellName(cells[0])},` : '';
    const subject = where || `${wanted === 1 ? 'Cell' : 'Cells'} ${listed(cells.map(cellName))}`;
    const stock =
      given > 0 ? `only ${nameTypes(problem, choices, 'or')}, and the box has only ${withCommas(given)}` : '';
    return { reason: `${subject} can take ${stock || 'no tile that is left'}.${leeway}`, cells };
  }

  const groupsFor = Array.from(least, (): number[] => []);
  for (const [group, types] of typesFor.entries()) for (const type of types) groupsFor[type].push(group);
  const { seekers, choices, wanted, given } = yield* match([...least], sizes, groupsFor);
  if (wanted <= given + openEdges) return undefined;
  const tiles = `${counted(wanted, 'more tile')} must be laid (${nameTypes(problem, seekers)})`;
  const room = given === 0 ? 'no empty cell has' : `only ${counted(given, 'empty cell has', 'empty cells have')}`;
  return {
    reason: `${tiles}, but ${room} the edges for ${wanted === 1 ? 'it' : 'them'}.${leeway}`,
    cells: pointsOf(choices),
  };
}
