import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lines, pngSize, read, refusal, run, runJson, scratch, write } from './run.ts';

const tiles = (args, options) => run(['tiles', ...args], options);
const tilesJson = (args, options) => runJson(['tiles', ...args], options);

test('borders by side, wrapping and paths are saved as version 2, and options replace them', () => {
  const rules = ['--border', 'north=city', '--border', 'south=F', '--wrap', 'x', '--path', 'R:0,1:3,2'];
  const set = write('towns.csv', 'name,edges\ntown,CRFR\nlane,FRFR\nbend,RRFF\nfork,RRRF');
  const [solved] = tilesJson([
    'solve',
    '--set',
    set,
    '--size',
    '4x3',
    ...rules,
    '--tile-size',
    8,
    '-o',
    'a.json',
    '-o',
    'a.tmj',
  ]);
  const saved = { borders: { north: 'C', south: 'F' }, wrap: 'x', paths: [{ label: 'R', from: [0, 1], to: [3, 2] }] };
  expect(solved).toMatchObject({ version: 2, rules: saved });
  for (const file of ['a.json', 'a.tmj'])
    expect(tilesJson(['draw', file])[0]).toMatchObject({ version: 2, rules: saved });
  const [plain] = tilesJson(['draw', 'a.json', '--border', 'none', '--wrap', 'none', '--path', 'none']);
  expect([plain.version, Object.keys(plain.rules).filter((name) => name in saved)]).toEqual([1, []]);
});

const COAST = 'name,neighbours\nsea,sea sand\nsand,sea sand grass\ngrass,sand grass';

test('layouts are counted and listed, with an exit code for none and for no end', () => {
  const coast = ['solve', '--set', write('coast.csv', COAST), '--size', '2x1'];
  expect(tilesJson([...coast, '--count'])).toMatchObject([{ status: 'counted', count: 7, exact: true }]);
  expect(lines(tiles([...coast, '--all', '--distinct']).stdout)).toHaveLength(5);
  expect(tilesJson([...coast, '--all', '--limit', 2, '-o', 'c{n}.txt'])).toHaveLength(2);
  expect([read('c1.txt') === read('c2.txt'), existsSync(scratch('c3.txt'))]).toEqual([false, false]);
  expect(refusal(['tiles', ...coast, '--all', '-o', 'c.txt'])).toMatch(/c-\{n\}\.txt/);
  expect(tilesJson(['solve', '--size', '9x9', '--count'], { exit: 1 })).toMatchObject([{ count: 0, exact: true }]);
  expect(tilesJson(['solve', '--count', '--time', 0.05], { exit: 3 })).toMatchObject([{ exact: false }]);
});

test("WaveFunctionCollapse's XML is drawn with its pictures at their size, or without if it has none", () => {
  const xml = '<set><tiles><tile name="a"/></tiles><neighbors><neighbor left="a" right="a"/></neighbors></set>';
  const draw = () =>
    tiles(['solve', '--set', write('Dots.xml', xml), '--size', '2x1', '-o', 'dots.png']) && pngSize('dots.png');
  expect(draw()).toEqual([240, 120]);
  tiles(['draw', 'L', '--tile-size', 7, '-o', 'Dots/a.png']);
  expect(draw()).toEqual([14, 7]);
});
