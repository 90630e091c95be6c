// Which layouts are the same but for turning or mirroring the whole board. A tile's mirror image is the `reflection`
// that it names, or else a tile of the set with its edges and joins the other way round, and with the same tags. A tile
// that has none can't be mirrored.
import { faultsOf } from '../../rules/check.ts';
import type { Point } from '../../rules/layout.ts';
import { linkedSides, SIDES } from '../../rules/sides.ts';
import { ANY, cellAt, EMPTY, OUTSIDE, type Problem, pointOf, toLayout } from '../model/problem.ts';

/** Left and right change places, and then the board is turned clockwise. */
interface Move {
  readonly isMirrored: boolean;
  readonly turns: number;
}

const STILL: Move = { isMirrored: false, turns: 0 };
const MOVES = [false, true].flatMap((isMirrored) => SIDES.map((turns): Move => ({ isMirrored, turns }))).slice(1);
const NO_IMAGE = -1;

/** All that can be told of a piece, once it is moved. */
function faceOf({ layout, labels, edges, mates }: Problem, piece: number, { isMirrored, turns }: Move): string {
  const tile = layout.set.tiles[piece >> 2];
  const moved = (side: number) => ((isMirrored ? -side : side) + turns) & 3;
  const shown: string[] = [];
  for (const side of SIDES) {
    // A terrain's label, such as Grass/Water, reads clockwise, and its mate is the same the other way round.
    const label = edges[piece * 4 + side];
    const between = labels[label].includes('/') ? '/' : '';
    const reversed = labels[label].split(between).reverse().join(between);
    shown[moved(side)] = isMirrored && labels[mates[label]] === reversed ? reversed : labels[label];
  }
  const joins = linkedSides(tile).map((sides) =>
    sides.reduce((bits, side) => bits | (1 << moved(side + (piece & 3))), 0),
  );
  return JSON.stringify([shown, joins.sort(), tile.tags?.toSorted()]);
}

/** By piece, its image. Among tiles that can't be told apart, the first becomes the first, and so on. */
function imagesByFace(problem: Problem, move: Move): Int32Array {
  const { typeCount, turns } = problem;
  const pieces = [...Array(typeCount * 4).keys()].filter((piece) => (piece & 3) < turns[piece >> 2]);
  const byFace = new Map<string, number[]>();
  const ranks = pieces.map((piece) => {
    const face = faceOf(problem, piece, STILL);
    if (!byFace.has(face)) byFace.set(face, []);
    return (byFace.get(face) as number[]).push(piece) - 1;
  });
  const images = new Int32Array(typeCount * 4);
  for (const [place, piece] of pieces.entries()) {
    images[piece] = byFace.get(faceOf(problem, piece, move))?.[ranks[place]] ?? NO_IMAGE;
  }
  return images;
}

function pieceImages(problem: Problem, move: Move): Int32Array {
  const { tiles } = problem.layout.set;
  const images = imagesByFace(problem, move);
  if (!move.isMirrored || !tiles.some(({ reflection }) => reflection)) return images;
  const turned = imagesByFace(problem, { ...move, isMirrored: false });
  const types = new Map(tiles.map(({ name }, type) => [name, type]));
  return images.map((image, piece) => {
    const { reflection } = tiles[piece >> 2];
    if (!reflection) return image;
    const type = types.get(reflection.tile);
    // Mirroring undoes the piece's own turn.
    const turns = (reflection.turn ?? 0) / 90 - piece;
    return type === undefined ? NO_IMAGE : turned[type * 4 + (turns & (problem.turns[type] - 1))];
  });
}

/** By cell, the one that it goes to. Nothing if the board would have another shape. */
function cellImages(problem: Problem, cells: number[], { isMirrored, turns }: Move): number[] | undefined {
  const { width, height } = problem.layout;
  if (turns & 1 && width !== height) return undefined;
  const images = cells.map((cell) => {
    const [column, y] = pointOf(problem, cell);
    const x = isMirrored ? width - 1 - column : column;
    const points: Point[] = [
      [x, y],
      [height - 1 - y, x],
      [width - 1 - x, height - 1 - y],
      [y, width - 1 - x],
    ];
    return cellAt(problem, points[turns]);
  });
  return images.every((cell) => problem.given[cell] !== OUTSIDE) ? images : undefined;
}

/**
 * Makes a function that gives one layout to stand for all that are the same: the least of a layout's images that solve
 * the problem. If that is the layout itself, it gives the very same board.
 */
export function createCanonicaliser(problem: Problem): (board: Int32Array) => Int32Array {
  const { given, givenType, turns, empty, free, most } = problem;
  const cells = [...given.keys()].filter((cell) => given[cell] !== OUTSIDE);
  const symmetries = MOVES.flatMap((move) => {
    const targets = cellImages(problem, cells, move);
    return targets ? [{ targets, images: pieceImages(problem, move) }] : [];
  });
  /** A pinned tile may lie at any of the rotations that look alike. */
  const plain = (piece: number) => (piece & ~3) | (piece & (turns[piece >> 2] - 1));
  const keepsPins = (image: Int32Array) =>
    cells.every((cell) => {
      if (given[cell] !== EMPTY) return image[cell] === plain(given[cell]);
      return image[cell] !== NO_IMAGE && (givenType[cell] === ANY || givenType[cell] === image[cell] >> 2);
    });
  const solves = (image: Int32Array) => {
    const left = most.slice();
    return free.every((cell) => left[image[cell] >> 2]-- > 0) && faultsOf(toLayout(problem, image)).next().done;
  };
  return (board) => {
    let least = board;
    for (const { targets, images } of symmetries) {
      const image = board.slice();
      for (const [place, cell] of cells.entries()) image[targets[place]] = images[plain(board[cell])];
      const first = empty.find((cell) => image[cell] !== least[cell]);
      if (first !== undefined && image[first] < least[first] && keepsPins(image) && solves(image)) least = image;
    }
    return least;
  };
}
