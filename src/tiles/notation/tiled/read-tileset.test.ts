import { describe, expect, test } from 'vitest';
import { fuzzParser } from '../../../core/fuzz.fixture.ts';
import { refusal, withWarnings } from '../read.fixture.ts';
import { parseTileSet } from '../read.ts';
import { formatTileSet } from '../set-json.ts';
import { cornersOf, cornerTiles, tileset, wangSet } from './files.fixture.ts';

const edgesOf = (text) => parseTileSet(text).tiles.map(({ edges }) => edges);
const oneTile = (type, wangid) =>
  tileset({ sets: wangSet({ type, tiles: `<wangtile tileid="0" wangid="${wangid}"/>` }) });

const asJson = JSON.stringify({
  type: 'tileset',
  name: 'land',
  ...{ tilewidth: 16, tileheight: 16, margin: 1, spacing: 2, tilecount: 16, columns: 4 },
  ...{ image: 'sheet.png', imagewidth: 72, imageheight: 72 },
  wangsets: [
    {
      name: 'Ground',
      type: 'corner',
      colors: [{ name: 'Grass' }, { name: 'Water' }],
      wangtiles: [...Array(16).keys()].map((tileid) => ({
        tileid,
        wangid: cornersOf(tileid).flatMap((at) => [0, at]),
      })),
    },
  ],
});

describe('labels', () => {
  test('a side lists its colours clockwise, and its mate is the reverse', () => {
    const corner = parseTileSet(oneTile('corner', '0,2,0,1,0,1,0,1'));
    expect(corner.tiles[0].edges).toEqual(['Grass/Water', 'Water/Grass', 'Grass', 'Grass']);
    expect(corner.mates).toEqual([['Grass/Water', 'Water/Grass']]);
    expect(edgesOf(oneTile('edge', '2,0,1,0,2,0,1,0'))).toEqual([['Water', 'Grass', 'Water', 'Grass']]);
    expect(edgesOf(oneTile('mixed', '2,2,1,1,1,1,2,1'))).toEqual([
      ['Grass/Water/Water', 'Water/Grass/Grass', 'Grass', 'Grass/Water/Grass'],
    ]);
  });

  test('places that the kind of set does not use are ignored', () => {
    expect(edgesOf(oneTile('corner', '2,1,2,1,2,1,2,1'))).toEqual([['Grass', 'Grass', 'Grass', 'Grass']]);
    expect(edgesOf(oneTile('mixed', '0,2,0,2,0,2,0,2'))).toEqual([['Water', 'Water', 'Water', 'Water']]);
  });

  test('colours with no name or the same name stay apart', () => {
    for (const name of ['', 'Grass']) {
      const [[north, east]] = edgesOf(oneTile('edge', '1,0,2,0,1,0,1,0').replace('Water', name));
      expect(north).not.toBe(east);
    }
  });

  test('middles that are left unmarked where two terrains meet are ignored', () => {
    expect(edgesOf(oneTile('mixed', '0,2,0,1,1,1,1,1'))).toEqual(edgesOf(oneTile('corner', '0,2,0,1,0,1,0,1')));
  });

  test('before Tiled 1.5, edges and corners had a list of colours each, and an id was hexadecimal', () => {
    const sets = `<wangset name="Old"><wangedgecolor name="Water"/><wangedgecolor name="Grass"/>
      <wangcornercolor name="Grass"/><wangcornercolor name="Water"/><wangtile tileid="0" wangid="0x11121221"/></wangset>`;
    const [edgecolors, cornercolors] = [
      ['Water', 'Grass'],
      ['Grass', 'Water'],
    ].map((names) => names.map((name) => ({ name })));
    const wangsets = [{ edgecolors, cornercolors, wangtiles: [{ tileid: 0, wangid: [1, 2, 2, 1, 2, 1, 1, 1] }] }];
    for (const text of [tileset({ sets }), JSON.stringify({ ...JSON.parse(asJson), wangsets })]) {
      expect(edgesOf(text)).toEqual(edgesOf(oneTile('mixed', '2,2,1,1,1,1,2,1')));
    }
  });

  test('the terrains of older tilesets are a corner set', () => {
    const extra =
      '<terraintypes><terrain name="Grass"/><terrain name="Water"/></terraintypes><tile id="0" terrain="0,1,0,0"/>';
    expect(edgesOf(tileset({ sets: '', extra }))).toEqual(edgesOf(oneTile('corner', '0,2,0,1,0,1,0,1')));
  });
});

test('XML and JSON give the same set, which our JSON keeps whole', () => {
  const set = parseTileSet(tileset(), { file: 'art/land' });
  expect(parseTileSet(asJson, { file: 'art/land' })).toEqual(set);
  expect(set.tiles[6].image).toEqual({ file: 'art/sheet.png', crop: { x: 37, y: 19, width: 16, height: 16 } });
  expect(parseTileSet(formatTileSet(set, { file: 'out/set.json' }), { file: 'out/set.json' })).toEqual(set);
});

test("a plain tile weighs its terrain's probability, which its variants share", () => {
  const extra = '<tile id="1" probability="0"/><tile id="16" probability="3"/>';
  const sets = wangSet({ water: 0.16, tiles: cornerTiles([0, 1, 3, 15, 16]) });
  expect(parseTileSet(tileset({ sets, extra })).tiles.map(({ weight }) => weight)).toEqual([0.25, 0, 0.4, 0.16, 0.75]);
});

test("a tile of an edge set weighs the product of its sides' probabilities", () => {
  const sets = wangSet({ type: 'edge', water: 0.5, tiles: '<wangtile tileid="0" wangid="2,0,2,0,1,0,2,0"/>' });
  expect(parseTileSet(tileset({ sets })).tiles[0].weight).toBe(0.125);
});

test('where untransformed tiles are preferred, a tile turns only to show edges that none has', () => {
  const extra = '<transformations rotate="1" preferuntransformed="1"/>';
  const { tiles } = parseTileSet(tileset({ extra, sets: wangSet({ tiles: cornerTiles([0, 1, 2, 4, 3]) }) }));
  expect(tiles.filter(({ rotate }) => rotate !== false).map(({ name }) => name)).toEqual(['3']);
  const copies = tiles.filter(({ origin }) => origin.turn);
  expect(copies.map(({ name }) => name)).toEqual(['1r270', '2r180', '4r90']);
  for (const { edges } of copies) expect(edges).toEqual(edgesOf(tileset())[8]);
});

test('a class is a tag, and a property gives a count', () => {
  const extra =
    '<tile id="2" type="well"><properties><property name="boardwright.count" type="int" value="3"/></properties></tile>';
  expect(parseTileSet(tileset({ extra })).tiles[2]).toMatchObject({ tags: ['well'], count: 3 });
});

test('a collection has a picture for each tile', () => {
  const text = oneTile('edge', '1,0,1,0,1,0,1,0').replace(
    /<image.*>/,
    '<tile id="0"><image source="../one.png" trans="ff00ff" width="16" height="16"/></tile>',
  );
  expect(parseTileSet(text, { file: 'a/b/land.tsx' }).tiles[0].image).toMatchObject({
    file: 'a/one.png',
    transparent: '#ff00ff',
  });
});

test('tiles turn only where the tileset allows it, and flip only for edges that it lacks', () => {
  expect(parseTileSet(tileset()).tiles.every(({ rotate }) => rotate === false)).toBe(true);
  const all = parseTileSet(tileset({ extra: '<transformations hflip="1" vflip="1" rotate="1"/>' }));
  expect(all.tiles.map(({ rotate }) => rotate)).toEqual(Array(16).fill(undefined));

  const sets = wangSet({ tiles: cornerTiles([0, 1]) });
  const { tiles } = parseTileSet(tileset({ sets, extra: '<transformations hflip="1" vflip="1" rotate="0"/>' }));
  const plain = edgesOf(tileset());
  expect(tiles.map(({ name, edges }) => [name, edges])).toEqual([
    ['0', plain[0]],
    ['1', plain[1]],
    ['1m', plain[8]],
    ['1mr180', plain[2]],
    ['1r180', plain[4]],
  ]);
});

test('of several Wang sets the first is taken and named, or the one asked for', () => {
  const text = tileset({ sets: wangSet() + wangSet({ name: 'Pond', tiles: cornerTiles([15]) }) });
  expect(withWarnings(parseTileSet, text).warnings.join()).toMatch(/"Ground".*#Pond/);
  const { value, warnings } = withWarnings(parseTileSet, text, { name: 'pond' });
  expect(value.tiles.map(({ name }) => name)).toEqual(['15']);
  expect(warnings).toEqual([expect.stringMatching(/15 tiles outside/)]);
  expect(refusal(parseTileSet, text, { name: 'Lava' })).toMatch(/"Lava".*"Ground" and "Pond"/);
});

test.each([
  [tileset({ extra: '<tileoffset x="0" y="4"/>' }), /offset/],
  [tileset({ extra: '<tile id="1"><animation><frame tileid="2" duration="9"/></animation></tile>' }), /Animated/],
  [tileset().replace('tileheight="16"', 'tileheight="8"'), /not squares/],
])('what is not modelled gets a warning %#', (text, warning) => {
  expect(withWarnings(parseTileSet, text).warnings.join()).toMatch(warning);
});

test.each([
  [tileset({ sets: '' }), /no Wang set.*Terrain Sets/],
  [oneTile('corner', '0,3,0,1,0,1,0,1'), /line 6: Tile 0 has colour 3/],
  [oneTile('corner', '0,1,0'), /line 6: .*eight/],
  [tileset().replace('</wangsets>', ''), /line \d+, column \d+: This is not valid XML/],
])('a broken tileset is refused with its cause %#', (text, cause) => {
  expect(refusal(parseTileSet, text)).toMatch(cause);
});

test('damaged tilesets are read or refused', () =>
  fuzzParser(parseTileSet, [
    asJson,
    tileset({ extra: '<transformations hflip="1"/><tile id="1" terrain="0,,1,0" type="a"/>' }),
  ]));
