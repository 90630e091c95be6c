// The swap search's first board. It has the right tiles, so counts hold from then on by construction.
import type { Search } from '../../core/search.ts';
import type { Box } from './box.ts';
import type { Dice } from './dice.ts';
import { ANY } from './problem.ts';
import type { SwapBoard } from './swap-board.ts';

/** How many tiles a cell looks at for one that fits. */
const LOOKS = 24;
const CELLS_BETWEEN_YIELDS = 4096;

/** A type for each free cell: the required ones, and others by their shares. */
function fillBag({ problem: { free, least, most, typeCount } }: SwapBoard, box: Box, dice: Dice): Uint16Array {
  const bag = new Uint16Array(free.length);
  const first = box.hasSpares || least.reduce((sum, count) => sum + count) === free.length ? least : most;
  let size = 0;
  for (let type = 0; type < typeCount; type++) {
    bag.fill(type, size, size + first[type]);
    size += first[type];
  }
  box.used.set(first);
  while (size < bag.length) {
    let type = box.draw(dice);
    for (let tries = 1; !box.has(type); tries++) type = tries < LOOKS ? box.draw(dice) : (type + 1) % typeCount;
    box.used[type]++;
    bag[size++] = type;
  }
  return bag;
}

/** Row by row, each cell takes the best of a few tiles from the bag. */
export function* deal(board: SwapBoard, box: Box, dice: Dice): Search<number> {
  const { empty, givenType } = board.problem;
  const bag = fillBag(board, box, dice);
  let size = bag.length;
  const take = (cell: number): number => {
    let best = 0;
    for (let look = 0, fewest = Infinity; look < LOOKS && look < size && fewest > 0; look++) {
      const place = dice.roll() % size;
      let faults = board.mismatchesAt(bag[place], cell);
      if (faults < fewest) faults += board.clashesAt(bag[place], cell);
      if (faults >= fewest) continue;
      fewest = faults;
      best = place;
    }
    const type = bag[best];
    bag[best] = bag[--size];
    return type;
  };
  for (let index = 0; index < empty.length; index++) {
    const cell = empty[index];
    board.lay(cell, board.bestPiece(givenType[cell] === ANY ? take(cell) : givenType[cell], cell, dice));
    if ((index + 1) % CELLS_BETWEEN_YIELDS === 0) yield { steps: CELLS_BETWEEN_YIELDS };
  }
}

/** Starts from another method's board, and forces into it the required tiles that it lacks. */
export function adopt(board: SwapBoard, start: Int16Array, box: Box, dice: Dice): void {
  const { empty, free, least, typeCount } = board.problem;
  for (const cell of empty) board.lay(cell, start[cell]);
  for (const cell of free) box.used[board.types[cell]]++;
  for (let type = 0; type < typeCount; type++) {
    while (box.used[type] < least[type]) {
      let best = ANY;
      for (let look = 0, fewest = Infinity; best === ANY || (look < LOOKS && fewest > 0); look++) {
        const cell = free[dice.roll() % free.length];
        const faults = board.mismatchesAt(type, cell) + board.clashesAt(type, cell);
        if (faults >= fewest || !box.takesBack(board.types[cell])) continue;
        fewest = faults;
        best = cell;
      }
      box.used[board.types[best]]--;
      box.used[type]++;
      board.lay(best, board.bestPiece(type, best, dice));
    }
  }
}
