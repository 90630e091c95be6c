import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { fuzzParser } from '../../../core/fuzz.fixture.ts';
import { planAtlas } from '../../diagram/atlas.ts';
import { check } from '../../rules/check.ts';
import { createLayout } from '../../rules/create-layout.ts';
import { solve } from '../../solver/solver.ts';
import { formatGrid } from '../grid.ts';
import { refusal, withWarnings } from '../read.fixture.ts';
import { openLayout, parseLayout, parseTileSet, referencedFiles } from '../read.ts';
import {
  ACROSS,
  cornerTiles,
  DIAGONAL,
  DOWN,
  ENCODINGS,
  EVERY_FLIP,
  fading,
  layer,
  map,
  tileset,
  wangSet,
} from './files.fixture.ts';
import { formatTiledMap } from './write-map.ts';

const filesWith = (text = tileset()) => ({ files: new Map([['land.tsx', text]]) });
const turning = filesWith(tileset({ extra: '<transformations rotate="1"/>' }));
const gridOf = (text, options = filesWith()) => formatGrid(parseLayout(text, options)).replace(/ +/g, ' ');
const rewritten = (text, options = filesWith(), writing = {}) => {
  const { layout, tiledMap } = openLayout(text, options);
  return JSON.parse(formatTiledMap(layout, { tiledMap, ...writing }).map);
};

const ROWS = [
  [1, 0, 16],
  [0, 4, 0],
];

const OTHER_LAYERS = `<group name="Above">${layer(ROWS, { name: 'Trees', data: ENCODINGS.zlib([0, 0, 1, 0, 0, 0]) })}
  <imagelayer name="Sky"><image source="sky.png"/></imagelayer></group>
  <objectgroup name="Things"><object id="1" x="4.5" y="8"><polygon points="0,0 3,-1.5"/><properties>
  <property name="next" type="file" value="two.tmx"/><property name="lives" type="int" value="3"/>
  </properties></object></objectgroup>`;

const infinite = map([[0, 0]], {
  attributes: 'infinite="1"',
  layers:
    '<layer name="Ground"><data encoding="csv"><chunk x="-2" y="-2" width="2" height="2">0,0,0,16</chunk></data></layer>',
});

describe('reading', () => {
  test.each(Object.entries(ENCODINGS))('a layer in %s, from .tmx and .tmj', (_, encode) => {
    const text = map(ROWS, { layers: layer(ROWS, { data: encode(ROWS.flat()) }) });
    expect(gridOf(text)).toBe('0 ? 15\n? 3 ?');
    expect(gridOf(JSON.stringify(openLayout(text, filesWith()).tiledMap.document))).toBe('0 ? 15\n? 3 ?');
  });

  test('tilesets are named from the folder of the map, or are inside it', () => {
    expect(referencedFiles(map(ROWS), { file: 'levels/one.tmx' })).toEqual(['levels/land.tsx']);
    expect(refusal(parseLayout, map(ROWS))).toMatch(/land\.tsx/);
    const inside = map([[5, 20]], { tilesets: tileset({ attributes: 'firstgid="5"' }) });
    expect(gridOf(inside, {})).toBe('0 15');
    expect(rewritten(inside, {}).layers[0].data).toEqual([5, 20]);
    expect(parseTileSet(inside).tiles).toHaveLength(16);
  });

  test('JSON from before Tiled 1.2 has its tiles by their ids', () => {
    const terrains = { terrains: [{ name: 'Sand' }], tiles: { 1: { terrain: [0, 0, 0, 0] } } };
    const land = { firstgid: 1, tilewidth: 8, tileheight: 8, tilecount: 2, ...terrains };
    expect(gridOf(JSON.stringify({ width: 2, height: 1, tilesets: [land], layers: [{ data: [2, 0] }] }))).toBe('1 ?');
  });

  test('flags are turns', () => {
    const rows = [[0, DIAGONAL + ACROSS, ACROSS + DOWN, DIAGONAL + DOWN].map((flags) => 2 + flags)];
    expect(gridOf(map(rows), turning)).toBe('1 1@90 1@180 1@270');
  });

  test('a flipped tile has flipped edges, and the solver adds no more like it', () => {
    // Tile 1 has its water at the top right, and tile 8 at the top left.
    const layout = parseLayout(map([[2, 2 + ACROSS]]), filesWith());
    expect(check(layout).faults).toEqual([]);
    expect(layout.set.tiles.at(-1)).toMatchObject({ name: '1m', weight: 0, edges: layout.set.tiles[8].edges });
  });

  test('the layer and the Wang set are those that are painted, or the ones asked for', () => {
    const options = filesWith(tileset({ sets: wangSet({ name: 'Lawn', tiles: cornerTiles([0]) }) + wangSet() }));
    const text = map(ROWS, {
      layers:
        layer(
          ROWS.map(() => [0, 0, 0]),
          { name: 'Empty' },
        ) +
        layer(ROWS) +
        OTHER_LAYERS,
    });
    const { value, warnings } = withWarnings(parseLayout, text, options);
    expect(value.set.name).toBe('Ground');
    expect(warnings).toEqual([
      expect.stringMatching(/"Ground", not "Empty" and "Trees"/),
      expect.stringMatching(/Object/),
    ]);
    expect(gridOf(text, { ...options, layer: 'trees' })).toBe('? ? 0\n? ? ?');
  });

  test('a tile outside the set is a hole that is written back', () => {
    const options = filesWith(tileset({ sets: wangSet({ tiles: cornerTiles([0, 15]) }) }));
    expect(withWarnings(parseLayout, map(ROWS), options).warnings.join()).toMatch(/holes.*1 cell.*1,1/);
    expect(gridOf(map(ROWS), options)).toBe('0 ? 15\n? . ?');
    expect(rewritten(map(ROWS), options).layers[0].data).toEqual(ROWS.flat());
  });

  test('an infinite map grows to hold what is painted', () => {
    expect(gridOf(infinite)).toBe('15 ? ?\n? ? ?');
    expect(rewritten(infinite).layers[0].chunks).toEqual([
      { x: -1, y: -1, width: 3, height: 2, data: [16, 0, 0, 0, 0, 0] },
    ]);
  });

  test.each([-2_000_000, 40, 608])('what is painted far off, at %i, is the whole layout, and stays there', (x) => {
    const far = infinite.replace('x="-2"', `x="${x}"`).replace('0,0,0,16', '16,0,0,16');
    expect(gridOf(far)).toBe('15 ?\n? 15');
    const written = rewritten(far);
    expect(written.layers[0].chunks).toMatchObject([{ x, y: -2, width: 2, height: 2 }]);
    written.layers[0].chunks[0].data[0] = 0;
    expect(gridOf(JSON.stringify(written))).toBe('? ?\n? 15');
  });

  test('where a terrain fades to nothing a cell may stay empty, and reads back as settled', async () => {
    const options = filesWith(tileset({ sets: fading }));
    // The middle cell has no colour on any side.
    const rows = [
      [0, 10, 0],
      [13, 0, 4],
      [0, 7, 0],
    ];
    const { layout, tiledMap } = openLayout(map(rows), options);
    const { layout: solved } = await solve(layout, { seed: 1 });
    const { map: text } = formatTiledMap(solved, { tiledMap });
    expect([solved.cells[1][1].tile, JSON.parse(text).layers[0].data[4]]).toEqual(['blank', 0]);
    expect(parseLayout(text, options).cells).toEqual(solved.cells);
  });

  const withData = (data) => map(ROWS, { layers: layer(ROWS, { data }) });
  function withWrongSum(pack, compression, place) {
    const packed = pack(Buffer.alloc(24));
    packed[packed.length + place] ^= 1;
    return `<data encoding="base64" compression="${compression}">${packed.toString('base64')}</data>`;
  }
  const bomb = () => deflateSync(Buffer.alloc(2 ** 25)).toString('base64');

  test.each([
    [() => withData(ENCODINGS.csv([1, 2])), /line 4: Layer "Ground" has 2 cells, but 3x2 needs 6/],
    [() => withData(ENCODINGS.csv([1, 2, 3, 'x', 5, 6])), /"x" at 0,1/],
    [() => withData(ENCODINGS.csv([1, 2, 3, 4, 5, 99])), /tile 98/],
    [() => withData('<data encoding="base64" compression="zstd">AAAA</data>'), /zstd.*CSV/],
    [() => withData('<data encoding="base64" compression="zlib">not packed</data>'), /damaged/],
    [() => withData(`<data encoding="base64" compression="zlib">${bomb()}</data>`), /more cells/],
    [() => withData(withWrongSum(deflateSync, 'zlib', -1)), /damaged/],
    [() => withData(withWrongSum(gzipSync, 'gzip', -5)), /damaged/],
    [() => withData(`<data encoding="base64">${Buffer.alloc(25).toString('base64')}</data>`), /damaged/],
    [() => map(ROWS).replace('orthogonal', 'hexagonal'), /hexagonal/],
    [() => map(ROWS).replace('width="3"', 'width="100000"'), /500x500/],
    [() => infinite.replace('</chunk>', '</chunk><chunk x="900" y="0" width="1" height="1">1</chunk>'), /500x500/],
    [() => map(ROWS, { layers: '<group>'.repeat(500) + '</group>'.repeat(500) }), /nested/],
  ])('a broken map is refused with its cause %#', (make, cause) => {
    expect(refusal(parseLayout, make(), filesWith())).toMatch(cause);
  });
});

describe('writing', () => {
  test.each([filesWith(), turning])('every flip is written back as it was read %#', (options) => {
    const row = EVERY_FLIP.map((flags) => 2 + flags);
    expect(rewritten(map([row]), options).layers[0].data).toEqual(row);
  });

  test('the rest of a map stays, and its files are named from the new place', () => {
    const options = { file: 'in/one.tmx', files: new Map([['in/land.tsx', tileset()]]) };
    const written = rewritten(map(ROWS, { layers: layer(ROWS) + OTHER_LAYERS }), options, { file: 'out/one.tmj' });
    expect(written.tilesets).toEqual([{ firstgid: 1, source: '../in/land.tsx' }]);
    expect(written.layers[1].layers).toMatchObject([
      { name: 'Trees', compression: 'zlib' },
      { image: '../in/sky.png' },
    ]);
    expect(written.layers[2].objects[0]).toMatchObject({
      x: 4.5,
      polygon: [
        { x: 0, y: 0 },
        { x: 3, y: -1.5 },
      ],
      properties: [{ value: '../in/two.tmx' }, { value: 3 }],
    });
  });

  const inFolder = { file: 'in/one.tmx', files: new Map([['sets/land.tsx', tileset()]]) };
  const layered = map(ROWS, {
    tilesets: '<tileset firstgid="1" source="../sets/land.tsx"/>',
    layers: layer(ROWS) + OTHER_LAYERS,
  });
  function atSize(text, options, width, height) {
    const { layout, tiledMap } = openLayout(text, options);
    const cells = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => (layout.cells[y]?.[x] === undefined ? '?' : layout.cells[y][x])),
    );
    const writing = { tiledMap, file: 'in/one.tmj' };
    const { value, warnings } = withWarnings(formatTiledMap, { ...layout, width, height, cells }, writing);
    return { ...JSON.parse(value.map), text: value.map, lost: value.lost, warnings };
  }

  test('at another size the other layers are resized, and objects and folders stay', () => {
    const { width, height, layers, tilesets, lost } = atSize(layered, inFolder, 4, 3);
    expect([width, height, lost]).toEqual([4, 3, undefined]);
    expect(tilesets).toEqual([{ firstgid: 1, source: '../sets/land.tsx' }]);
    expect(layers[0].data).toEqual([1, 0, 16, 0, 0, 4, 0, 0, 0, 0, 0, 0]);
    expect(layers[1].layers).toMatchObject([
      { width: 4, height: 3, data: [0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0] },
      { image: 'sky.png' },
    ]);
    expect(layers[1].layers[0].compression).toBeUndefined();
    expect(layers[2].objects).toMatchObject([{ x: 4.5, y: 8 }]);
  });

  test('a smaller size says what it cuts off, and a tile outside the set keeps its cell', () => {
    const { lost, warnings } = atSize(layered, inFolder, 2, 2);
    expect(lost).toBe('1 tile of the layer "Trees"');
    expect(warnings).toEqual([expect.stringMatching(/no room for 1 tile/)]);
    const options = filesWith(tileset({ sets: wangSet({ tiles: cornerTiles([0, 15]) }) }));
    expect(atSize(map(ROWS), options, 4, 2).layers[0].data).toEqual([1, 0, 16, 0, 0, 4, 0, 0]);
    expect(atSize(map(ROWS), options, 3, 1).lost).toBe('1 tile from outside the set');
  });

  test('an infinite map reads back at its new size', () => {
    const { text } = atSize(infinite, { ...filesWith(), file: 'one.tmx' }, 4, 3);
    expect(gridOf(text, { ...filesWith(), file: 'in/one.tmj' })).toBe('15 ? ? ?\n? ? ? ?\n? ? ? ?');
  });

  test('XML holds all that JSON does', () => {
    const extra = `<tileoffset x="1" y="2"/><transformations rotate="1"/><tile id="1" type="a" probability="0.5">
      <objectgroup><object id="1" x="1" y="2"><ellipse/></object></objectgroup>
      <animation><frame tileid="2" duration="9"/></animation></tile>`;
    const sign = `<objectgroup name="&lt;Signs&quot;"><object id="2" x="0" y="0"><text wrap="1">A &amp;\n B</text><properties>
      <property name="lines">one\n\ttwo</property><property name="lit" type="bool" value="true"/>
      <property name="door" type="class" propertytype="Door"><properties><property name="wide" type="float" value="1.5"/>
      </properties></property></properties></object></objectgroup>`;
    const tilesets = `<editorsettings><export target="a.lua" format="lua"/></editorsettings>${tileset({ attributes: 'firstgid="1"', extra })}`;
    for (const text of [map(ROWS, { tilesets, layers: layer(ROWS) + OTHER_LAYERS + sign }), infinite]) {
      const { layout, tiledMap } = openLayout(text, filesWith());
      const xml = formatTiledMap(layout, { tiledMap, file: 'one.tmx' }).map;
      expect(xml).toMatch(/^<\?xml.*\n<map /);
      expect(rewritten(xml)).toEqual(rewritten(text));
    }
  });

  test('for Phaser a map holds its tilesets, and no layer is compressed', () => {
    const writing = { ...inFolder, file: 'out/deep/one.tmj', embedTilesets: true };
    const written = rewritten(layered, inFolder, writing);
    expect(written.tilesets).toMatchObject([{ firstgid: 1, name: 'land', image: '../../sets/sheet.png', spacing: 2 }]);
    expect(written.tilesets[0].source).toBeUndefined();
    expect(written.layers[1].layers[0].data).toEqual([0, 0, 1, 0, 0, 0]);
    expect(written.layers[1].layers[0].compression).toBeUndefined();
    // It opens alone, and with the set that it was made from.
    for (const set of [undefined, parseTileSet(tileset(), { file: 'sets/land.tsx' })]) {
      expect(gridOf(JSON.stringify(written), { set })).toBe('0 ? 15\n? 3 ?');
    }
  });

  test("a new map of another map's tiles gets its tileset and its diamonds", () => {
    const old = map(ROWS, { tilesets: tileset({ attributes: 'firstgid="7"' }) })
      .replace('orthogonal', 'isometric')
      .replace('tileheight="16"', 'tileheight="8"');
    const layout = parseLayout('0 15', { set: parseTileSet(old, { file: 'in/old.tmx' }) });
    expect(JSON.parse(formatTiledMap(layout, { files: new Map([['in/old.tmx', old]]) }).map)).toMatchObject({
      orientation: 'isometric',
      tileheight: 8,
      tilesets: [{ firstgid: 1, image: 'in/sheet.png' }],
      layers: [{ data: [1, 16] }],
    });
  });

  test('properties from before Tiled 1.2 stay', () => {
    const old = { ...rewritten(map(ROWS)), properties: { lives: 3 }, propertytypes: { lives: 'int' } };
    expect(rewritten(JSON.stringify(old)).properties[0]).toEqual({ name: 'lives', type: 'int', value: 3 });
  });

  describe('a tileset that we drew', () => {
    const layout = parseLayout('RFr RFr');
    const atlas = planAtlas(layout, { tileSize: 8 });
    const first = formatTiledMap(layout, { file: 'town.tmj', atlas });
    function again({ layers = [], text = first.tileset.text, file = 'town.tmj' }) {
      const town = JSON.parse(first.map);
      const options = { file: 'town.tmj', files: new Map([['town.tiles.tsj', text]]) };
      return rewritten(JSON.stringify({ ...town, layers: [...town.layers, ...layers] }), options, { file, atlas });
    }
    const sources = (changes) => again(changes).tilesets.map(({ source }) => source);

    test('is replaced if only the layout shows it', () => {
      expect(sources({ layers: [{ name: 'Deco', data: [0, 0] }] })).toEqual(['town.tiles.tsj']);
    });

    test.each([
      { layers: [{ name: 'Deco', data: [5 + ACROSS, 0] }] },
      { layers: [{ type: 'objectgroup', objects: [{ gid: 5 }] }] },
      { text: first.tileset.text.replace('{"id":0,', '{"id":0,"objectgroup":{},') },
    ])('keeps its numbers and its files if more depends on it %#', (changes) => {
      expect(sources(changes)).toEqual(['town.tiles.tsj', 'town.tiles-2.tsj']);
      expect(again(changes).tilesets[0].firstgid).toBe(1);
    });
  });

  test('a map reads back with its rules and holes', async () => {
    const set = parseTileSet(turning.files.get('land.tsx'), { file: 'land.tsx' });
    const cells = Array.from({ length: 4 }, (_, y) => ['?', '?', '?', y === 0 ? null : '?']);
    const { layout } = await solve(createLayout({ set, cells, rules: { border: 'Water' } }), { seed: 1 });
    expect(parseLayout(formatTiledMap(layout).map, turning)).toEqual(layout);
  });

  test('another set gets a tileset of its own, and reads back through it', async () => {
    const { layout } = await solve(createLayout({ width: 4, height: 3 }), { seed: 1 });
    const {
      map: text,
      tileset: drawn,
      imageFile,
    } = formatTiledMap(layout, { file: 'out/town.tmj', atlas: planAtlas(layout) });
    expect([drawn.file, imageFile]).toEqual(['out/town.tiles.tsj', 'out/town.tiles.png']);
    const options = { file: 'out/town.tmj', files: new Map([[drawn.file, drawn.text]]) };
    expect(parseLayout(text, options)).toEqual(layout);
    const again = rewritten(text, options, { file: 'out/other.tmj', atlas: planAtlas(layout) });
    expect(again.tilesets).toEqual([{ firstgid: 1, source: 'other.tiles.tsj' }]);
  });
});

test('damaged maps are read and written, or refused', () => {
  const inside = map(ROWS, {
    tilesets: tileset({ attributes: 'firstgid="1"', sets: wangSet({ tiles: cornerTiles([0, 3]) }) }),
  });
  const layered = map(ROWS, { layers: layer(ROWS, { data: ENCODINGS.gzip(ROWS.flat()) }) + OTHER_LAYERS });
  const samples = [inside, layered, infinite].flatMap((text) => [text, JSON.stringify(rewritten(text))]);
  return fuzzParser((text) => {
    const { layout, tiledMap } = openLayout(text, filesWith());
    for (const file of ['a.tmj', 'a.tmx'])
      formatTiledMap(layout, { ...filesWith(), tiledMap, file, embedTilesets: file === 'a.tmx' });
  }, samples);
});
