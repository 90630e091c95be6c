// Referees for the tests. They share no code with the solver.
import fc from 'fast-check';

function* nextTo(cell, width, cells) {
  if (cell >= width) yield cell - width;
  if (cell + width < cells) yield cell + width;
  if (cell % width > 0) yield cell - 1;
  if (cell % width < width - 1) yield cell + 1;
}

/** The boards that one move leads to. With `isMulti`, tiles in a line move as one. */
function* oneMoveFrom(start, width, isMulti) {
  const from = start.indexOf(0);
  for (const first of nextTo(from, width, start.length)) {
    let [tiles, blank, cell] = [start, from, first];
    do {
      [tiles, blank, cell] = [tiles.with(blank, tiles[cell]).with(cell, 0), cell, cell + first - from];
      yield tiles;
    } while (isMulti && [...nextTo(blank, width, start.length)].includes(cell));
  }
}

/** Each board within `most` moves of the goal, with its distance and its count of shortest ways, by breadth-first search. */
export function everyBoard(goal, most = Infinity, isMulti = false) {
  const keyOf = (tiles) => String.fromCharCode(...tiles);
  const found = new Map([[keyOf(goal.tiles), { position: goal, distance: 0, ways: 1 }]]);
  for (const { position, distance, ways } of found.values()) {
    if (distance === most) break;
    for (const tiles of oneMoveFrom(position.tiles, goal.width, isMulti)) {
      const key = keyOf(tiles);
      const next = found.get(key);
      if (!next) found.set(key, { position: { ...goal, tiles }, distance: distance + 1, ways });
      else if (next.distance > distance) next.ways += ways;
    }
  }
  return [...found.values()];
}

export const meets = (tiles, goal) => goal.tiles.every((tile, cell) => tile < 0 || tile === tiles[cell]);

function* arrangements(tiles) {
  if (tiles.length === 0) yield [];
  for (const first of new Set(tiles))
    for (const rest of arrangements(tiles.toSpliced(tiles.indexOf(first), 1))) yield [first, ...rest];
}

/**
 * Every arrangement of a board's tiles, with its distance from a goal that may have repeats and -1, if it can get there,
 * and its count of shortest ways. With `isMulti`, tiles in a line move as one.
 */
export function everyLooseBoard(goal, { width, tiles: all }, isMulti = false) {
  const boards = new Map();
  for (const tiles of arrangements(all)) boards.set(tiles.join(), { position: { ...goal, tiles } });
  const queue = [...boards.values()].filter(({ position }) => meets(position.tiles, goal));
  for (const board of queue) Object.assign(board, { distance: 0, ways: 1 });
  for (const { position, distance, ways } of queue) {
    for (const tiles of oneMoveFrom(position.tiles, width, isMulti)) {
      const next = boards.get(tiles.join());
      if (next.distance === undefined) queue.push(Object.assign(next, { distance: distance + 1, ways: 0 }));
      if (next.distance === distance + 1) next.ways += ways;
    }
  }
  return [...boards.values()];
}

/** The tiles after moves such as `R2DL`. Throws at one that is not legal. */
export function slid({ width, tiles: start }, moves) {
  const tiles = [...start];
  let blank = tiles.indexOf(0);
  for (const letter of moves.replace(/(\D)(\d+)/g, (_, way, count) => way.repeat(count))) {
    const cell = blank + { U: width, D: -width, L: 1, R: -1 }[letter];
    if (![...nextTo(blank, width, tiles.length)].includes(cell)) throw new Error(`No tile can go ${letter}`);
    [tiles[blank], tiles[cell], blank] = [tiles[cell], 0, cell];
  }
  return tiles;
}

/** The tiles after some have moved. Throws at a move that is not legal. */
export function after({ width, tiles: start }, moved) {
  const tiles = [...start];
  let blank = tiles.indexOf(0);
  for (const tile of moved) {
    const cell = [...nextTo(blank, width, tiles.length)].find((next) => tiles[next] === tile);
    if (cell === undefined) throw new Error(`Tile ${tile} can't move`);
    [tiles[blank], tiles[cell], blank] = [tile, 0, cell];
  }
  return tiles;
}

/** Solvability as it is usually taught: by inversions and, on an even width, the blank's row. */
export function haveSameParity(one, other) {
  const parity = ({ width, tiles }) => {
    const numbers = tiles.filter(Boolean);
    const inversions = numbers.reduce(
      (sum, tile, at) => sum + numbers.slice(at).filter((later) => later < tile).length,
      0,
    );
    return (inversions + (width % 2 ? 0 : Math.floor(tiles.indexOf(0) / width))) % 2;
  };
  return parity(one) === parity(other);
}

export function anyPosition({ width, height }) {
  const labels = [...Array(width * height).keys()];
  return fc.shuffledSubarray(labels, { minLength: labels.length }).map((tiles) => ({ width, height, tiles }));
}

export const anySize = (longest) =>
  fc.record({ width: fc.integer({ min: 2, max: longest }), height: fc.integer({ min: 2, max: longest }) });

/** A board and a goal of one size, both in any order at all. */
export const anyProblem = (sizes) => sizes.chain((size) => fc.tuple(anyPosition(size), anyPosition(size)));
