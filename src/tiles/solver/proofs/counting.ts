import { counted, listed, quote, withCommas } from '../../../core/phrases.ts';
import { labelNamer } from '../../rules/names.ts';
import { ANY, countLinks, EMPTY, OUTSIDE, type Problem, sum, taggedGroups } from '../model/problem.ts';

function tooFewOrMany({ free, least, most, layout, empty, given }: Problem): string | undefined {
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

/** `laid` counts, by type, the tiles that are on the board already. */
function tooCrowded(problem: Problem, laid: Int32Array): string | undefined {
  const { least, most, free, layout } = problem;
  const { set, rules } = layout;
  if (rules.apart.length === 0) return undefined;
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

export function countLaid({ givenType, typeCount }: Problem): Int32Array {
  const laid = new Int32Array(typeCount);
  for (let cell = 0; cell < givenType.length; cell++) if (givenType[cell] >= 0) laid[givenType[cell]]++;
  return laid;
}

/** Why the tiles are too few, too many or too alike for the board, if they are. */
export const refuteByTiles = (problem: Problem, laid: Int32Array): string | undefined =>
  tooFewOrMany(problem) ?? tooCrowded(problem, laid);

const MOST_LABELS_NAMED = 3;

/** Which tiles the finished board will have. */
class TileCounts {
  /** By type: those that are sure to be used, and how many more may be. */
  readonly sure: Int32Array;
  readonly optional: Int32Array;
  /** How many of the optional tiles will be used. */
  readonly choices: number;

  constructor({ least, most, free }: Problem, laid: Int32Array) {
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

function edgesOf({ edges }: Problem, type: number, label: number): number {
  const at = type * 16;
  return +(edges[at] === label) + +(edges[at + 1] === label) + +(edges[at + 2] === label) + +(edges[at + 3] === label);
}

function countOutwardEdges({ given, around }: Problem): number {
  let outward = 0;
  for (let cell = 0; cell < given.length; cell++) {
    for (let side = 0; side < 4 && given[cell] !== OUTSIDE; side++)
      if (given[cell + around[side]] === OUTSIDE) outward++;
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
function unpairedEdges(problem: Problem, tileCounts: TileCounts, outward: number): string | undefined {
  const { labels, mates, border, layout } = problem;
  const { counts, relief } = tallyLabels(problem, tileCounts);
  const unpaired: number[] = [];
  let total = 0;
  for (let label = 0; label < labels.length; label++) {
    const over = (mates[label] === label ? counts[label] % 2 : counts[label] - counts[mates[label]]) - relief[label];
    if (over <= 0 || label === border) continue;
    unpaired.push(label);
    total += over;
  }
  const allowed = border === ANY ? outward : Math.min(outward, layout.rules.openEdges);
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
  if (allowed === outward) return `${outcome} The board has only ${counted(outward, 'outward edge')}.`;
  return `${outcome} A border of ${name(labels[border])} needs at least ${counted(total, 'open edge')}.`;
}

function tooFewForBorder(problem: Problem, tileCounts: TileCounts, outward: number): string | undefined {
  const { border, labels, layout } = problem;
  if (border === ANY) return undefined;
  const needed = outward - layout.rules.openEdges;
  const supply = tileCounts.highest((type) => edgesOf(problem, type, border));
  if (supply >= needed) return undefined;
  const edges = counted(needed, `${labelNamer(layout.set)(labels[border])} edge`);
  return `The border takes ${edges}, but the tiles that fill the board can have no more than ${withCommas(supply)}.`;
}

/** Whether the border takes so many of its edges that none can be inside the board, as in a puzzle with a frame. */
export function isBorderScarce(problem: Problem): boolean {
  const { border, mates, layout } = problem;
  if (border === ANY) return false;
  const supply = new TileCounts(problem, countLaid(problem)).highest((type) => edgesOf(problem, type, border));
  return supply - countOutwardEdges(problem) + layout.rules.openEdges < (mates[border] === border ? 2 : 1);
}

/** It takes n − 1 links to join n tiles, so over a network's tiles the sum of (links − 2) is at least −2. */
function tooManyEnds(problem: Problem, tileCounts: TileCounts, outward: number): string | undefined {
  const { layout, labels, mates, border } = problem;
  const { connected, openEdges } = layout.rules;
  if (connected === null) return undefined;
  const isBorder = border !== ANY && [labels[border], labels[mates[border]]].includes(connected);
  const lost = isBorder ? Math.max(0, outward - openEdges) : 0;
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

/** Why the edges of the tiles can't all be placed, if they can't. There must be tiles enough. */
export function refuteByEdges(problem: Problem, laid: Int32Array): string | undefined {
  // Open on all sides, a board has room for the odd edge of each of a few labels.
  const { rules, set } = problem.layout;
  if (rules.border === null && rules.connected === null && !set.mates && problem.labels.length <= 4) return undefined;
  const tileCounts = new TileCounts(problem, laid);
  const outward = countOutwardEdges(problem);
  return (
    unpairedEdges(problem, tileCounts, outward) ??
    tooFewForBorder(problem, tileCounts, outward) ??
    tooManyEnds(problem, tileCounts, outward)
  );
}
