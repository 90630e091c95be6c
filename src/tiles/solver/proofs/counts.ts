// Proofs by counting, which cost next to nothing and give the reasons that a player can follow.
import { counted, listed, quote, withCommas } from '../../../core/words.ts';
import { taggedGroups } from '../model/pieces.ts';
import { EMPTY, type Problem } from '../model/problem.ts';

export function sum(counts: ArrayLike<number>): number {
  let total = 0;
  for (let index = 0; index < counts.length; index++) total += counts[index];
  return total;
}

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

/** Any two cells of a 2×2 block touch, so tiles that are kept apart need a block each. */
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
