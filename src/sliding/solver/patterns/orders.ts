// An order is a permutation's rank. Its digits, in the factorial base, count the lesser members after each place.
// A sideways move keeps the order. A vertical one shifts a tile's place past fewer tiles than the board is wide.

export const factorial = (count: number): number => (count < 2 ? 1 : count * factorial(count - 1));

/** How far before its slot's address a place's four links are. */
export const linkOffset = (place: number): number => 4 * (place + 1);

/** A member has a row for each order: its place's `linkOffset`, and then the order after each shift of that place. */
export const rowLength = (width: number): number => 2 * width;
export const columnOfShift = (width: number, shift: number): number => width + shift;

export function rankOrder(members: readonly number[]): number {
  return members.reduce((rank, member, place) => {
    let lesser = 0;
    for (let later = place + 1; later < members.length; later++) if (members[later] < member) lesser++;
    return rank * (members.length - place) + lesser;
  }, 0);
}

/** Each order after the members at `place` and `place + 1` change places, which alters only their two digits. */
function swapsAt(tileCount: number, place: number): Uint16Array {
  const secondUnit = factorial(tileCount - place - 2);
  const firstUnit = secondUnit * (tileCount - place - 1);
  return new Uint16Array(factorial(tileCount)).map((_, order) => {
    const first = Math.floor(order / firstUnit) % (tileCount - place);
    const second = Math.floor((order % firstUnit) / secondUnit);
    const rises = first <= second;
    const newFirst = rises ? second + 1 : second;
    const newSecond = rises ? first : first - 1;
    return order + (newFirst - first) * firstUnit + (newSecond - second) * secondUnit;
  });
}

/** `shifts[place][column][order]`, for the shifts that can happen. */
export type Shifts = Uint16Array[][];

export function listShifts(width: number, tileCount: number): Shifts {
  const swaps = Array.from({ length: tileCount - 1 }, (_, place) => swapsAt(tileCount, place));
  const unchanged = new Uint16Array(factorial(tileCount)).map((_, order) => order);
  return Array.from({ length: tileCount }, (_, place) => {
    const columns = new Array<Uint16Array>(rowLength(width)).fill(unchanged);
    for (const way of [-1, 1]) {
      let shifted = unchanged;
      for (let shift = way; Math.abs(shift) < width; shift += way) {
        const swap = swaps[place + Math.min(shift, shift - way)];
        if (!swap) break;
        shifted = shifted.map((order) => swap[order]);
        columns[columnOfShift(width, shift)] = shifted;
      }
    }
    return columns;
  });
}

/** Turns members into the next permutation by rank. */
function advance(members: Uint8Array): void {
  let pivot = members.length - 2;
  while (pivot >= 0 && members[pivot] > members[pivot + 1]) pivot--;
  if (pivot < 0) return;
  let successor = members.length - 1;
  while (members[successor] < members[pivot]) successor--;
  [members[pivot], members[successor]] = [members[successor], members[pivot]];
  members.subarray(pivot + 1).reverse();
}

/** Fills each order's rows, which lie together because most moves keep the order. */
export function fillRows(shifts: Shifts, rows: Uint16Array, orderStride: number): void {
  const orderCount = factorial(shifts.length);
  const length = shifts[0].length;
  const members = Uint8Array.from(shifts.keys());
  for (let order = 0; order < orderCount; order++) {
    for (let place = 0; place < members.length; place++) {
      const row = order * orderStride + members[place] * length;
      rows[row] = linkOffset(place);
      for (let column = 1; column < length; column++) rows[row + column] = shifts[place][column][order];
    }
    advance(members);
  }
}
