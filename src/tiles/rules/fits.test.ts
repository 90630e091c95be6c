import { expect, test } from 'vitest';
import { cellsThatFit, tilesThatFit } from '../index.ts';
import { grid } from '../solver/problems.fixture.ts';

test('a tile fits a cell exactly when the cell takes the tile', () => {
  const layout = grid('Cccc+ ? ? / ? . ? / ? ? LR@90', { border: 'F', openEdges: 4 });
  const byTile = layout.set.tiles.flatMap(({ name }) =>
    cellsThatFit(layout, name).map(({ cell, rotations }) => `${name} ${cell} ${rotations}`),
  );
  const empty = layout.cells.flatMap((row, y) => row.flatMap((cell, x) => (cell === '?' ? [[x, y]] : [])));
  const byCell = empty.flatMap((cell) =>
    tilesThatFit(layout, cell).map(({ tile, rotations }) => `${tile} ${cell} ${rotations}`),
  );
  expect(byTile).toContain('C 1,0 270');
  expect(byTile.toSorted()).toEqual(byCell.toSorted());
});

test('only tiles in the box fit, and the tile in a cell counts as back in it', () => {
  const layout = grid('Cccc+ . ?');
  const namesAt = (cell) => tilesThatFit(layout, cell).map(({ tile }) => tile);
  expect(cellsThatFit(layout, 'Cccc+')).toEqual([]);
  expect(namesAt([2, 0])).not.toContain('Cccc+');
  expect(namesAt([0, 0])).toContain('Cccc+');
  expect([namesAt([1, 0]), namesAt([3, 0]), namesAt([0, -1])]).toEqual([[], [], []]);
  expect(() => cellsThatFit(layout, 'Zzz')).toThrow(/no tile "Zzz"/);
});
