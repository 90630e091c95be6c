// Generated sets, for tests and benchmarks.
import { createRandom, shuffleInPlace } from '../../core/random.ts';
import { createLayout } from '../rules/create-layout.ts';
import type { Layout } from '../rules/layout.ts';
import type { TileSet, TileType } from '../rules/tile-set.ts';

/** A random square map cut into one-off tiles, shuffled and turned. With `frame`, that is its outward edges' label. */
export function cutMap(side: number, labelCount: number, seed: number, { frame = false, rotate = true } = {}): TileSet {
  const random = createRandom(seed);
  const labelAt = (place: number) =>
    frame && (place < side || place >= side * side) ? 'frame' : `e${random.below(labelCount)}`;
  const [across, down] = [0, 1].map(() => Array.from({ length: (side + 1) * side }, (_, place) => labelAt(place)));
  const tiles = Array.from({ length: side * side }, (_, cell) => {
    const column = (cell % side) * side + Math.floor(cell / side);
    const edges = [across[cell], down[column + side], across[cell + side], down[column]];
    const turns = rotate ? random.below(4) : 0;
    const [north, east, south, west] = edges.map((_, index) => edges[(index + turns) % 4]);
    return { name: `t${cell}`, count: 1, edges: [north, east, south, west] as const, rotate };
  });
  shuffleInPlace(tiles, random);
  return { tiles };
}

/** Grass or water at each corner. A name has the corners from the top left, and a label those of its side. */
export const cornerSet: TileSet = {
  mates: [['gw', 'wg']],
  tiles: Array.from({ length: 16 }, (_, bits) => {
    const corners = [0, 1, 2, 3].map((corner) => 'gw'[(bits >> corner) & 1]);
    const label = (side: number) => [...new Set([corners[side], corners[(side + 1) % 4]])].join('');
    return { name: corners.join(''), edges: [label(0), label(1), label(2), label(3)], rotate: false };
  }),
};

/** MacMahon's 24 squares: one for each way to give four edges three colours, where turning makes no new one. */
export const macMahonSquares: TileSet = {
  tiles: Array.from({ length: 81 }, (_, code) =>
    [27, 9, 3, 1].map((unit) => 'abc'[Math.floor(code / unit) % 3]).join(''),
  )
    .filter((name) => [1, 2, 3].every((turns) => name <= name.slice(turns) + name.slice(0, turns)))
    .map((name) => ({ name, count: 1, edges: [name[0], name[1], name[2], name[3]] })),
};

/**
 * A board of 16 to 36 cells, with few tiles or none to spare. For an even seed the tiles are random. For an odd one they
 * are cut from a random map, and then some edges change places, so that the labels add up but there may be no layout.
 */
export function tightProblem(seed: number): Layout {
  const { below } = createRandom(seed);
  const [width, height] = [4 + below(3), 4 + below(3)];
  const [hasBorder, isApart, isCut] = [below(2) === 0, below(3) === 0, seed % 2 === 1];
  const labelCount = (hasBorder || isApart ? 3 : 5) + below(3) + (isCut ? 1 : 0);
  const label = () => (hasBorder && !isCut && below(4) === 0 ? 'a' : 'abcdefgh'[below(labelCount)]);
  const faces: string[][] = [];
  for (let cell = 0; cell < width * height && isCut; cell++) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const edge = (isOutward: boolean) => (isOutward && hasBorder ? 'a' : label());
    const [north, west] = [y > 0 ? faces[cell - width][2] : edge(true), x > 0 ? faces[cell - 1][1] : edge(true)];
    faces.push([north, edge(x === width - 1), edge(y === height - 1), west]);
  }
  for (let swaps = isCut ? 1 + below(6) : 0; swaps > 0; swaps--) {
    const [one, other, side] = [faces[below(faces.length)], faces[below(faces.length)], below(4)];
    [one[side], other[side]] = [other[side], one[side]];
  }
  const tiles = faces.map((edges) => ({ count: 1, edges }));
  for (let left = isCut ? 0 : width * height + below(4); left > 0; left -= tiles[tiles.length - 1].count) {
    tiles.push({ count: Math.min(left, 1 + below(4)), edges: [label(), label(), label(), label()] });
  }
  const set: TileSet = {
    tiles: tiles.map(({ count, edges }, type) => ({
      name: `t${type}`,
      count,
      edges: [edges[0], edges[1], edges[2], edges[3]],
    })),
  };
  return createLayout({
    set,
    width,
    height,
    rules: { border: hasBorder ? 'a' : null, apart: isApart && !isCut ? ['same'] : [] },
  });
}

export const riverTiles: TileType[] = Object.entries({
  spring: ['FFIF', 1],
  lake: ['IFFF', 1],
  reach: ['IFIF', 4],
  bend: ['IIFF', 4],
  bridge: ['IRIR', 2],
} as const).map(([name, [letters, count]]) => ({
  name,
  count,
  edges: [letters[0], letters[1], letters[2], letters[3]],
  tags: ['river'],
}));
