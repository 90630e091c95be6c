import { counted, listed, quote, withCommas } from '../../../core/phrases.ts';
import { linkLabels } from '../../rules/matching.ts';
import { labelNamer } from '../../rules/names.ts';
import { ANY, beside, countLinks, EMPTY, OUTSIDE, type Problem, sum, taggedGroups } from '../model/problem.ts';

export function tooFewOrMany({ free, least, most, layout, empty, given }: Problem): string | undefined {
  const stock = sum(most);
  if (sum(least) > free.length) {
    return `${counted(sum(least), 'more tile is', 'more tiles are')} required, but the board has room for only ${withCommas(free.length)}.`;
  }
  if (stock >= free.length) return undefined;
  const laid = given.filter((piece) => piece >= 0).length + empty.length - free.length;
  const cells = laid + free.length;
  const box = sum(layout.set.tiles.map((tile) => tile.count ?? 0));
  const cure = box > 0 ? ` It takes ${counted(Math.ceil(cells / box), 'box', 'boxes')}.` : '';
  return `The board has ${counted(cells, 'cell')}, but there ${laid + stock === 1 ? 'is' : 'are'} only ${counted(laid + stock, 'tile')} to lay.${cure}`;
}

/** Pigeonhole: any two cells of a 2×2 block touch, so tiles that are kept apart need a block each. */
function countBlocks({ layout: { width, height }, given, stride }: Problem): number {
  let blocks = 0;
  for (let y = 0; y < height; y += 2) {
    for (let x = 0, cell = (y + 1) * stride + 1; x < width; x += 2, cell += 2) {
      const [top, bottom] = [
        Math.max(given[cell], given[cell + 1]),
        Math.max(given[cell + stride], given[cell + stride + 1]),
      ];
      if (top >= EMPTY || bottom >= EMPTY) blocks++;
    }
  }
  return blocks;
}

export function tooCrowded(problem: Problem): string | undefined {
  const { least, most, free, layout } = problem;
  const { set, rules } = layout;
  const laid = countLaid(problem);
  const room = countBlocks(problem);
  const crowd = (count: number, what: string) =>
    `${withCommas(count)} ${what} must be laid, but no more than ${withCommas(room)} can be on this board without touching.`;
  const usable = most.slice();
  const limited: string[] = [];
  for (let type = 0; type < most.length && rules.apart.includes('same'); type++) {
    if (laid[type] + least[type] > room) return crowd(laid[type] + least[type], `${set.tiles[type].name} tiles`);
    usable[type] = Math.min(most[type], room - laid[type]);
    if (usable[type] < most[type]) limited[0] = 'of one type';
  }
  // A type that is in several groups counts with the first of them.
  let usableInGroups = 0;
  for (const [tag, types] of taggedGroups(set, rules)) {
    let needed = 0;
    let stock = 0;
    let left = room;
    for (const type of types) {
      needed += laid[type] + least[type];
      stock += usable[type];
      left -= laid[type];
      usable[type] = 0;
    }
    if (needed > room) return crowd(needed, `tiles tagged ${quote(tag)}`);
    if (stock > left) limited.push(`tagged ${quote(tag)}`);
    usableInGroups += Math.min(stock, left);
  }
  const total = sum(usable) + usableInGroups;
  if (total >= free.length) return undefined;
  return `At most ${counted(room, 'tile')} ${listed(limited, 'or')} can be on this board without touching. That leaves only ${counted(total, 'tile')} for the ${counted(free.length, 'cell')} to fill.`;
}

/** By type, the tiles that are on the board already. */
function countLaid({ givenType, typeCount }: Problem): Int32Array {
  const laid = new Int32Array(typeCount);
  for (let cell = 0; cell < givenType.length; cell++) if (givenType[cell] >= 0) laid[givenType[cell]]++;
  return laid;
}

const MOST_LABELS_NAMED = 3;

/** Which tiles the finished board will have. */
class TileCounts {
  /** By type: those that are sure to be used, and how many more may be. */
  readonly sure: Int32Array;
  readonly optional: Int32Array;
  /** How many of the optional tiles will be used. */
  readonly choices: number;

  constructor(problem: Problem) {
    const { least, most, free } = problem;
    const laid = countLaid(problem);
    const needed = sum(most) === free.length ? most : least;
    this.choices = free.length - sum(needed);
    this.sure = laid.map((count, type) => count + needed[type]);
    this.optional = most.map((count, type) => Math.min(count - needed[type], this.choices));
  }

  /** The highest total that a value of each tile, from −4 to 4, can have. */
  highest(worth: (type: number) => number): number {
    const byValue = new Array<number>(9).fill(0);
    let total = 0;
    for (let type = 0; type < this.sure.length; type++) {
      const value = worth(type);
      total += value * this.sure[type];
      byValue[value + 4] += this.optional[type];
    }
    for (let value = 4, left = this.choices; value >= -4; value--) {
      const taken = Math.min(left, byValue[value + 4]);
      total += value * taken;
      left -= taken;
    }
    return total;
  }
}

export function edgesOf({ edges }: Problem, type: number, label: number): number {
  const at = type * 16;
  return +(edges[at] === label) + +(edges[at + 1] === label) + +(edges[at + 2] === label) + +(edges[at + 3] === label);
}

/** How many edges face outward, by the label that the border asks of them, or `ANY`. */
function countOutwardEdges(problem: Problem): Map<number, number> {
  const { given, borders } = problem;
  const outward = new Map<number, number>();
  for (let side = 0; side < 4; side++) {
    let count = outward.get(borders[side]) ?? 0;
    for (let cell = 0; cell < given.length; cell++) {
      if (given[cell] !== OUTSIDE && given[beside(problem, cell, side)] === OUTSIDE) count++;
    }
    if (count > 0) outward.set(borders[side], count);
  }
  return outward;
}

/** By label: its edges on the sure tiles, and the most that optional tiles could do to pair them off. */
function tallyLabels(problem: Problem, { sure, optional }: TileCounts) {
  const { labels, edges, mates, typeCount } = problem;
  const counts = new Float64Array(labels.length);
  const relief = new Float64Array(labels.length);
  for (let type = 0; type < typeCount; type++) {
    for (let side = 0; side < 4; side++) {
      const label = edges[type * 16 + side];
      counts[label] += sure[type];
      if (optional[type] === 0) continue;
      const own = edgesOf(problem, type, label);
      const surplus = mates[label] === label ? own & 1 : own - edgesOf(problem, type, mates[label]);
      if (surplus > 0) relief[mates[label]] += optional[type];
    }
  }
  return { counts, relief };
}

/** Inside the board edges pair off, each with its mate, so any that are left over must face outward. */
export function unpairedEdges(problem: Problem): string | undefined {
  const { labels, mates, pairs, borders, hasBorder, layout } = problem;
  // Open on all sides, a board has room for the odd edge of each of a few labels.
  const hasRoom = !hasBorder && !layout.rules.wrap && !layout.set.mates && labels.length <= 4;
  if (hasRoom || !pairs.isOneToOne) return undefined;
  const tileCounts = new TileCounts(problem);
  const { counts, relief } = tallyLabels(problem, tileCounts);
  const unpaired: number[] = [];
  let total = 0;
  for (let label = 0; label < labels.length; label++) {
    const over = (mates[label] === label ? counts[label] % 2 : counts[label] - counts[mates[label]]) - relief[label];
    if (over <= 0 || borders.includes(label)) continue;
    unpaired.push(label);
    total += over;
  }
  const sides = countOutwardEdges(problem);
  const outward = sum([...sides.values()]);
  const allowed = Math.min(outward, (sides.get(ANY) ?? 0) + layout.rules.openEdges);
  if (total <= allowed) return undefined;

  const name = labelNamer(layout.set);
  const facts = unpaired.slice(0, MOST_LABELS_NAMED).map((label) => {
    const own = counted(counts[label], `${name(labels[label])} edge`);
    if (mates[label] === label) return `${own}, an odd number`;
    return `${own} but ${counted(counts[mates[label]], `${name(labels[mates[label]])} edge`)} to meet them`;
  });
  if (unpaired.length > facts.length) facts.push(`${counted(unpaired.length - facts.length, 'more label')} like that`);
  const tiles = tileCounts.choices === 0 ? 'The tiles' : 'The tiles that must be laid';
  const outcome = `${tiles} have ${facts.join(', and ')}, so ${total === 1 ? 'one' : withCommas(total)} must face outward.`;
  if (outward === 0) return `${outcome} The board wraps, and has no outward edge.`;
  if (allowed === outward) return `${outcome} The board has only ${counted(outward, 'outward edge')}.`;
  const border = layout.rules.borders ? 'The border' : `A border of ${name(labels[borders[0]])}`;
  return `${outcome} ${border} needs at least ${counted(total - (sides.get(ANY) ?? 0), 'open edge')}.`;
}

/** For each label of the border: how many such edges it takes, and the most that the tiles can have. */
function borderSupplies(problem: Problem): { label: number; needed: number; supply: number }[] {
  if (!problem.hasBorder) return [];
  const tileCounts = new TileCounts(problem);
  return [...countOutwardEdges(problem)]
    .filter(([label]) => label !== ANY)
    .map(([label, outward]) => ({
      label,
      needed: outward - problem.layout.rules.openEdges,
      supply: tileCounts.highest((type) => edgesOf(problem, type, label)),
    }));
}

export function tooFewForBorder(problem: Problem): string | undefined {
  const short = borderSupplies(problem).find(({ needed, supply }) => supply < needed);
  if (!short) return undefined;
  const edges = counted(short.needed, `${labelNamer(problem.layout.set)(problem.labels[short.label])} edge`);
  return `The border takes ${edges}, but the tiles that fill the board can have no more than ${withCommas(short.supply)}.`;
}

/** The labels of which the border takes so many that none can be inside the board, as in a puzzle with a frame. */
export const scarceLabels = (problem: Problem): number[] =>
  borderSupplies(problem)
    .filter(({ label, needed, supply }) => supply - needed < (problem.mates[label] === label ? 2 : 1))
    .map(({ label }) => label);

/** It takes n − 1 links to join n tiles, so over a network's tiles the sum of (links − 2) is at least −2. */
export function tooManyEnds(problem: Problem, connected: string): string | undefined {
  const { layout, labels } = problem;
  const tileCounts = new TileCounts(problem);
  const links = linkLabels(layout.set, connected);
  const outward = [...countOutwardEdges(problem)].map(([label, count]) => (links.has(labels[label]) ? count : 0));
  const lost = Math.max(0, sum(outward) - layout.rules.openEdges);
  const branchesOf = (type: number) => (countLinks(problem, type) || 2) - 2;
  const missing = lost - 2 - tileCounts.highest(branchesOf);
  if (missing <= 0) return undefined;

  const name = labelNamer(layout.set)(connected);
  const ends = sum(tileCounts.sure.filter((_, type) => branchesOf(type) < 0));
  if (lost > 0 || ends < missing + 2) {
    const takes = lost > 0 ? `, and the border takes ${withCommas(lost)} more` : '';
    return `One ${name} network needs two ${name} edges for each of its tiles but one${takes}. The tiles that fill the board are at least ${withCommas(missing)} short of that.`;
  }
  return `${withCommas(ends)} of the tiles that must be laid have just one ${name} edge. With the other tiles that there are, one ${name} network can have only ${counted(ends - missing, 'such end')}.`;
}
