import { describe, expect, test } from 'vitest';
import { fuzzParser } from '../../core/fuzz.fixture.ts';
import { createLayout } from '../rules/create-layout.ts';
import { countLayouts, listLayouts } from '../solver/count/count.ts';
import { formatLayout } from './layout-json.ts';
import { refusal } from './read.fixture.ts';
import { parseLayout, parseTileSet, tileSetNames } from './read.ts';

/** Every layout of a board, as the names of its cells. */
async function layoutsOf(set, size, name = ({ tile }) => tile, rules = {}) {
  const found = [];
  await listLayouts(createLayout({ set, size, rules }), ({ cells }) => found.push(cells.flat().map(name).join(' ')));
  return found.sort();
}

describe('a list of neighbours', () => {
  const COAST = 'name,weight,neighbours\nsea,3,sea,sand\nsand,1,sea sand grass\ngrass,3,sand grass';
  const LAYERS = JSON.stringify([
    { name: 'sky', neighbours: { north: ['sky'], south: ['sky', 'turf'] } },
    { name: 'turf', neighbors: { up: 'sky', down: 'rock', all: 'turf' } },
    { name: 'rock', neighbours: { south: [], east: ['rock'] } },
  ]);

  test('allows just its pairs, which no labels could', async () => {
    const pairs = ['grass grass', 'grass sand', 'sand grass', 'sand sand', 'sand sea', 'sea sand', 'sea sea'];
    for (const size of ['2x1', '1x2']) expect(await layoutsOf(parseTileSet(COAST), size)).toEqual(pairs);
  });

  test('may differ by side, and a side with no list takes whatever does not forbid it', async () => {
    const set = parseTileSet(LAYERS);
    expect(await layoutsOf(set, '1x2')).toEqual(['sky sky', 'sky turf', 'turf rock']);
    expect(await layoutsOf(set, '2x1')).toEqual(['rock rock', 'sky rock', 'sky sky', 'turf turf']);
    const table = 'name;north neighbours;south neighbours\na;none;b\nb;a;none';
    expect(await layoutsOf(parseTileSet(table), '1x2')).toEqual(['a b']);
  });

  test("lets a rule name a tile, and mean that tile's edges", async () => {
    const rules = { border: 'north=sky,south=rock' };
    expect(await layoutsOf(parseTileSet(LAYERS), '1x4', undefined, rules)).toEqual(['sky sky turf rock']);
    const paths = 'sand:0,0:2,0';
    expect(await layoutsOf(parseTileSet(COAST), '3x1', undefined, { paths })).toEqual(['sand sand sand']);
  });

  test('warns of a pair that only one of its tiles names', async () => {
    const warnings = [];
    const set = parseTileSet('name,neighbours\na,a b\nb,b', { onWarning: (warning) => warnings.push(warning) });
    expect(warnings).toMatchObject([{ line: 3, message: expect.stringMatching(/"a" lists "b", but "b" does not/) }]);
    expect(await layoutsOf(set, '2x1')).toEqual(['a a', 'b b']);
  });

  test('is saved in a version that older readers refuse, and opens again', () => {
    const layout = createLayout({ set: parseTileSet(LAYERS), size: 2 });
    expect(JSON.parse(formatLayout(layout))).toMatchObject({ version: 2, set: { version: 2 } });
    expect(parseLayout(formatLayout(layout))).toEqual(layout);
  });

  test.each([
    [COAST.replace('sand grass\n', 'sand moss\n'), /no tile "moss"/],
    [LAYERS.replace('"east"', '"inside"'), /neighbours to its "inside"/],
    [LAYERS.replace('"name":"rock"', '"name":"rock","edges":"aaaa"'), /has edges/],
  ])('is refused with a cause: %#', (text, cause) => {
    expect(refusal(parseTileSet, text)).toMatch(cause);
  });

  test('is read or refused when damaged', () => fuzzParser(parseTileSet, [COAST, LAYERS]));
});

describe("WaveFunctionCollapse's XML", () => {
  // Each tile is a drawing with its symmetry, so that the test can turn and mirror it with no table.
  const DRAWINGS = {
    X: '....#....',
    I: '...###...',
    '\\': '#...#...#',
    L: '.#..##...',
    T: '...###.#.',
    F: '##..#....',
  };
  const NAMES = { X: 'dot', I: 'bar', '\\': 'slope', L: 'bend', T: 'fork', F: 'flag' };
  const PAIRS = [
    ['bend 1', 'dot'],
    ['flag 5', 'fork 3'],
    ['slope', 'flag 2'],
    ['bar', 'bar 1'],
    ['bar 1', 'bar 1'],
    ['bar', 'bar'],
    ['fork 6', 'bend 7'],
  ];
  const XML = `<set><tiles>
    ${Object.entries(NAMES)
      .map(([letter, name]) => `<tile name="${name}" symmetry="${letter}" weight="0.5"/>`)
      .join('\n')}
    </tiles><neighbors>${PAIRS.map(([left, right]) => `<neighbor left="${left}" right="${right}"/>`).join('\n')}</neighbors>
    <subsets><subset name="Bars"><tile name="bar"/></subset></subsets></set>`;

  const moved = (drawing, places) => places.map((place) => drawing[place]).join('');
  const anticlockwise = (drawing) => moved(drawing, [2, 5, 8, 1, 4, 7, 0, 3, 6]);
  const mirrored = (drawing) => moved(drawing, [2, 1, 0, 5, 4, 3, 8, 7, 6]);
  const turned = (drawing, turns) => (turns > 0 ? turned(anticlockwise(drawing), turns - 1) : drawing);
  const drawn = (name, number = 0) => {
    const drawing = turned(DRAWINGS[Object.keys(NAMES).find((letter) => NAMES[letter] === name)], number % 4);
    return number < 4 ? drawing : mirrored(drawing);
  };
  const drawCell = ({ tile, rotation }) => turned(drawn(...tile.split('.')), (4 - rotation / 90) % 4);

  const inRows = PAIRS.map((pair) => pair.map((word) => drawn(...word.split(' '))))
    .flatMap((pair) => [pair, pair.map(mirrored).reverse()])
    .flatMap((pair) => [pair, pair.map((drawing) => turned(drawing, 2)).reverse()]);
  const inColumns = inRows.map((pair) => pair.map(anticlockwise).reverse());
  const listed = (pairs) => [...new Set(pairs.map((pair) => pair.join(' ')))].sort();

  test.each(['<set>', '<set unique="True">'])('%s allows each pair, turned and mirrored, and no other', async (tag) => {
    const set = parseTileSet(XML.replace('<set>', tag));
    expect(await layoutsOf(set, '2x1', drawCell)).toEqual(listed(inRows));
    expect(await layoutsOf(set, '1x2', drawCell)).toEqual(listed(inColumns));
  });

  test('has subsets, and a tile whose edges are all alike still has its turns', async () => {
    expect(tileSetNames(XML)).toEqual(['all', 'Bars']);
    expect((await countLayouts(createLayout({ set: parseTileSet(XML, { name: 'bars' }), size: 2 }))).count).toBe(16);
  });

  test('has a weight for each way to lie, and pictures in a folder of its name', () => {
    expect(parseTileSet(XML, { file: 'sets/Shapes.xml' }).tiles.slice(-2)).toMatchObject([
      { name: 'flag', weight: 2, image: { file: 'sets/Shapes/flag.png' } },
      { name: 'flag.4', weight: 2, image: { file: 'sets/Shapes/flag.png', mirror: true } },
    ]);
  });

  test.each([
    ['symmetry="L"', 'symmetry="Q"', /symmetry "Q"/],
    ['"flag 5"', '"flag 8"', /"flag 8"/],
    ['right="dot"', 'right="spot"', /"spot"/],
  ])('with %s as %s is refused', (right, wrong, cause) => {
    expect(refusal(parseTileSet, XML.replace(right, wrong))).toMatch(cause);
  });

  test('is read or refused when damaged', () => fuzzParser(parseTileSet, [XML]));
});
