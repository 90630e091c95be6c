// Plans which terrain each corner of the board should have. Tiles drawn by weight alone make speckle; drawn to this plan
// they make regions. The plan only weighs the pieces and forbids none, so it never makes a board impossible.
import type { Search } from '../../../core/search.ts';
import { wrapsAt } from '../../rules/layout.ts';
import type { Bias } from '../exact/value-order.ts';
import type { Xorshift } from '../model/method.ts';
import { ANY, borderAt, OUTSIDE, type Problem, pointOf } from '../model/problem.ts';
import { Corners, HeightField } from './heights.ts';
import { findTerrains, NO_TERRAIN, patternOf, type Terrains } from './terrain.ts';

const SIDES = [0, 1, 2, 3];
/** By how many of a piece's corners differ from the plan. Steep enough to outweigh a rare tile's weight. */
const BY_STRAY_CORNERS = [1, 1e-9, 1e-18, 1e-27, 1e-36];
/** By how many sides a path crosses a piece. Paths would rather go on than end or fork, and best of all straight. */
const BY_PATH_SIDES = [0, 0.15, 0.5, 0.15, 0.1];
const STRAIGHT = 4;
/** How readily a path starts within a terrain, and where a set has nothing but paths. */
const PATHS_IN_TERRAIN = 0.001;
const PATHS_ALONE = 0.02;
/** Thin strips of a terrain look like canals, so they are laid only to continue what is given. */
const BY_STRIP_SIDES = [1, 1e-6, 1e-7, 1e-8, 1e-8];
const CORNERS_A_TURN = 1024;

const countOf = (sides: number) => (sides & 1) + ((sides >> 1) & 1) + ((sides >> 2) & 1) + (sides >> 3);

/** By the bits of the sides that a path crosses. */
const pathFactors = (readiness: number): number[] =>
  Array.from({ length: 16 }, (_, sides) => {
    const isStraight = sides === 0b0101 || sides === 0b1010;
    return sides === 0 ? 1 : readiness * (isStraight ? STRAIGHT : BY_PATH_SIDES[countOf(sides)]);
  });

/** Fences or roads on nothing would make a maze if every tile were as likely as the blank one. */
function planPaths({ layout, edges, shares }: Problem): Bias | undefined {
  const blank = layout.set.tiles.findIndex((tile, type) => tile.blank && shares[type] > 0);
  if (blank < 0) return undefined;
  const factors = pathFactors(PATHS_ALONE);
  const crosses = (piece: number, side: number) => Number(edges[piece * 4 + side] !== edges[blank * 16]);
  return (piece) => factors[SIDES.reduce((sides, side) => sides | (crosses(piece, side) << side), 0)];
}

/** The terrains that pinned tiles and the border give to corners. */
function givenTerrains(problem: Problem, { atEnds }: Terrains, corners: Corners): Map<number, number> {
  const { given, edges } = problem;
  const terrains = new Map<number, number>();
  given.forEach((piece, cell) => {
    for (let side = 0; side < 4 && piece !== OUTSIDE; side++) {
      const label = piece >= 0 ? edges[piece * 4 + side] : borderAt(problem, cell, side);
      for (let end = 0; end < 2 && label !== ANY; end++) {
        const terrain = atEnds[label * 2 + end];
        if (terrain !== NO_TERRAIN) terrains.set(corners.before(...pointOf(problem, cell), (side + end) & 3), terrain);
      }
    }
  });
  return terrains;
}

/** The terrains as a tree, in which each shares a tile with its parent. One that the root can't reach has no depth. */
interface Tree {
  readonly parents: number[];
  readonly depths: number[];
}

function treeFrom(root: number, { patterns }: Terrains): Tree {
  const [parents, depths]: number[][] = [[], []];
  depths[root] = 0;
  const queue = [root];
  for (const terrain of queue) {
    for (const corners of patterns.values()) {
      for (const other of corners.includes(terrain) ? corners : []) {
        if (other in depths) continue;
        [parents[other], depths[other]] = [terrain, depths[terrain] + 1];
        queue.push(other);
      }
    }
  }
  return { parents, depths };
}

/** The root is the ground that the others lie on: the one that most often surrounds a single corner of another. */
function chooseTree(terrains: Terrains, given: number | undefined): Tree {
  const { weights, patterns } = terrains;
  const scores = weights.slice();
  for (const corners of patterns.values()) {
    for (const terrain of corners) if (corners.filter((other) => other === terrain).length === 3) scores[terrain]++;
  }
  const { depths } = given === undefined ? { depths: weights } : treeFrom(given, terrains);
  const roots = [...weights.keys()].filter((terrain) => terrain in depths);
  return treeFrom(roots.sort((one, other) => scores[other] - scores[one])[0], terrains);
}

/**
 * Wears the plan down until the set has a tile for every cell. Where it has none, a corner gives way to its parent, so
 * terrains that no tile joins get a strip of those between them. Every step leads towards the root, so it ends.
 */
function* erode(
  plan: Int16Array,
  corners: Corners,
  { patterns }: Terrains,
  { parents, depths }: Tree,
  given: ReadonlyMap<number, number>,
): Search<number> {
  const queue: number[] = [];
  const mend = (x: number, y: number) => {
    const places = SIDES.map((side) => corners.before(x, y, side));
    if (places.every((corner) => plan[corner] === plan[places[0]])) return;
    const fits = (worn: number) =>
      patterns.has(patternOf(places.map((at) => (at === worn ? parents[plan[at]] : plan[at]))));
    if (fits(-1)) return;
    const rank = (corner: number) => depths[plan[corner]] * 2 + Number(fits(corner));
    const [worn] = places
      .filter((corner) => depths[plan[corner]] > 0 && !given.has(corner))
      .sort((one, other) => rank(other) - rank(one));
    if (worn === undefined) return;
    plan[worn] = parents[plan[worn]];
    queue.push(worn);
  };
  for (let y = 0; y < corners.height; y++) {
    for (let x = 0; x < corners.width; x++) mend(x, y);
    yield { steps: 16 * corners.width };
  }
  for (const [place, corner] of queue.entries()) {
    for (const [x, y] of corners.cellsAt(corner)) mend(x, y);
    if (place % CORNERS_A_TURN === 0) yield { steps: 64 * CORNERS_A_TURN };
  }
}

/** Nothing, unless the set has terrains or a blank tile. */
export function* planTerrain(problem: Problem, random: Xorshift): Search<number, Bias | undefined> {
  const terrains = findTerrains(problem);
  if (!terrains) return planPaths(problem);
  const { layout, edges } = problem;
  const corners = new Corners(layout.width, layout.height, wrapsAt(layout.rules, 1), wrapsAt(layout.rules, 0));
  const given = givenTerrains(problem, terrains, corners);
  const tree = chooseTree(terrains, given.values().next().value);
  const weights = terrains.weights.map((weight, terrain) => (terrain in tree.depths ? weight : 0));
  const field = new HeightField(corners, weights, given, random);
  const plan = new Int16Array(corners.count);
  for (let corner = 0; corner < plan.length; corner++) {
    plan[corner] = given.get(corner) ?? field.terrainAt(corner);
    if (corner % CORNERS_A_TURN === 0) yield { steps: 8 * weights.length * CORNERS_A_TURN };
  }
  yield* erode(plan, corners, terrains, tree, given);

  const { atEnds, paths, isStrip } = terrains;
  const factors = pathFactors(PATHS_IN_TERRAIN);
  // All the pieces of one cell are weighed in a row.
  const planned = new Int16Array(4);
  let lastCell = -1;
  return (piece, cell) => {
    if (cell !== lastCell) {
      const [x, y] = pointOf(problem, cell);
      for (const side of SIDES) planned[side] = plan[corners.before(x, y, side)];
      lastCell = cell;
    }
    let strays = 0;
    for (let side = 0; side < 4; side++) if (planned[side] !== atEnds[edges[piece * 4 + side] * 2]) strays++;
    return BY_STRAY_CORNERS[strays] * (isStrip[piece] ? BY_STRIP_SIDES[countOf(paths[piece])] : factors[paths[piece]]);
  };
}
