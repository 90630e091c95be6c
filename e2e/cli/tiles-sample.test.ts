import { expect, test } from 'vitest';
import { pngSize, read, refusal, run, runJson, write } from './run.ts';

const tiles = (args, options) => run(['tiles', ...args], options);
const status = (args, options) => runJson(['tiles', 'check', ...args], options)[0].status;

const ROOM = '######\n#....#\n#....#\n######\n######\n';

test('a text sample gives text like itself, and a picture, which is a sample in its turn', () => {
  const room = ['--sample', write('room.txt', ROOM)];
  tiles(['solve', ...room, '--size', '12x9', '--border', '#', '--seed', 1, '-o', 'rooms.txt', '-o', 'rooms.csv']);
  expect(read('rooms.txt')).toMatch(/^#{12}\n(#[#.]{10}#\n){7}#{12}\n$/);
  expect(read('rooms.csv').replaceAll(',', '')).toBe(read('rooms.txt'));
  expect([status(['rooms.csv', ...room]), status(['#. / .#', ...room], { exit: 1 })]).toEqual(['legal', 'illegal']);
  expect(refusal(['tiles', 'solve', ...room, '-o', 'room.txt'])).toMatch(/replace the sample/);

  const colours = ROOM.replaceAll('.', 'f ').replaceAll('#', '#102030 ').replaceAll('f', '#ffeedd');
  tiles(['draw', write('colours.txt', colours), '--sample', 'colours.txt', '-o', 'room.png']);
  expect(refusal(['tiles', 'solve', '--set', 'room.png'])).toMatch(/a picture.*--sample/);
  const picture = ['--sample', 'room.png', '--wrap-sample', 'xy'];
  const [{ cells }] = runJson(['tiles', 'solve', ...picture, '--seed', 1, '-o', 'rooms.png']);
  expect(new Set(cells.flat().map(({ tile }) => tile))).toEqual(new Set(['#102030', '#ffeedd']));
  expect([pngSize('rooms.png'), status(['rooms.png', ...picture])]).toEqual([[32, 32], 'legal']);
});

test("a Tiled layer gives a map with the sample's tilesets and flipped tiles", () => {
  const flipped = 2 + 2 ** 31;
  const tileset = { firstgid: 1, name: 'land', tilewidth: 8, tileheight: 8, tilecount: 4, columns: 2, image: 'a.png' };
  const layers = [{ type: 'tilelayer', name: 'Ground', width: 3, height: 2, data: [1, flipped, 0, 0, 1, flipped] }];
  const map = { type: 'map', width: 3, height: 2, tilewidth: 8, tileheight: 8, tilesets: [tileset], layers };
  const sample = ['--sample', write('small.tmj', JSON.stringify(map)), '--wrap-sample', 'x'];
  tiles(['solve', ...sample, '--size', '9x6', '-o', 'large.tmj']);
  const written = JSON.parse(read('large.tmj'));
  expect([written.tilesets, new Set(written.layers[0].data)]).toEqual([[tileset], new Set([0, 1, flipped])]);
  expect(runJson(['tiles', 'check', 'large.tmj', ...sample])).toMatchObject([{ status: 'legal', unfilled: 0 }]);
});
