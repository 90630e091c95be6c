import { expect, test } from 'vitest';
import { fuzzParser } from '../../core/fuzz.fixture.ts';
import { baseSet } from '../rules/tile-set.ts';
import { refusal, withWarnings } from './read.fixture.ts';
import { parseTileSet } from './read.ts';

const TILES = [
  { name: 'gate', count: 3, edges: ['C', 'R', 'F', 'R'], tags: ['arms', 'inn'] },
  { name: 'old mill', count: 1200, edges: ['F', 'F', 'R', 'F'] },
];

const FORMS = {
  commas: 'name,count,edges,tags\ngate,3,CRFR,"arms, inn"\nold mill,1200,FFRF,\n',
  'tags that spill over': 'name,count,edges,tags\ngate,3,CRFR,arms,inn\nold mill,"1,200",FFRF',
  'a spreadsheet':
    '\ufeffsep=;\r\nMy tiles;;;;\r\n\r\n;Tags;Quantity;Tile Name;Edges\r\n;Arms inn;3,0;gate;crfr\r\n;;;;\r\n;;1.200;old mill;FFRF\r\n;;1203;Total;',
  tabs: 'NAME\tCOUNT\tEDGES\tTAGS\n gate \t 3 \tC R F R\tarms;inn\nold mill\t1 200\tF-F-R-F\t-\n\nCounted in May, twice',
  'curly quotes': 'name, count, edges, tags\n“gate”, 3, CRFR, “arms, inn”\n“old mill”, 1200, FFRF,',
  'a column a side':
    'name,qty,north,east,south,west,tag\ngate,3,City,road,field,Road,arms inn\nold mill,1200,field,field,road,field,',
  markdown:
    '# Tiles\n\n| **Name** | Count | Edges (N, E, S, W) | Tags |\n|---|--:|:-:|---|\n| `gate` | 3 | CRFR | arms, inn |\n| old mill | 1200 | FFRF | |\n\nText.\n\nMore | text',
  'a code fence': '```csv\nname,count,edges,tags\ngate,３,CRFR,arms inn\nold mill,1200,FFRF,\n```',
  'lined up by eye':
    'Name      Count  Edges  Tags\ngate      3      CRFR   arms inn\nold mill  1200   FFRF   -\n\nmine: 2 types.',
};

test.each(Object.entries(FORMS))('reads %s', (_, text) => {
  expect(withWarnings(parseTileSet, text)).toEqual({ value: { tiles: TILES }, warnings: [] });
});

test('with no edges, names pick tiles of the base set, and its rules apply', () => {
  const rows = baseSet.tiles.map(({ name, count }) => `| ${name} | ${count} |`);
  const { name: _, ...base } = baseSet;
  expect(
    parseTileSet(['Before.', '| Tile Name | Number of tiles |', ...rows, 'After.', '- A list'].join('\n')),
  ).toEqual(base);
  const small = parseTileSet('name;count\ncccc+;2\n');
  expect([small.start, small.tiles[0].name, small.apart]).toEqual([undefined, 'Cccc+', baseSet.apart]);
});

test('a word is one label however it was typed or encoded', () => {
  const { tiles } = parseTileSet('name,edges\ncafe\u0301,pre\u0301 pré Pré pré.');
  expect(tiles).toEqual([{ name: 'café', edges: Array(4).fill('pré') }]);
});

test("a base tile keeps the joins that its edges don't show", () => {
  expect(parseTileSet('name,edges\nCC.2,CFFC\nother,CFFC').tiles.map(({ joins }) => joins)).toEqual([
    ['N', 'W'],
    undefined,
  ]);
});

test('weights, turning, joins, pictures and the start have columns too', () => {
  const text = 'name;edges;weight;rotate;cities;roads;image;start\na;CCRR;0,5;no;N, E;SW;art\\a.png;yes';
  expect(parseTileSet(text, { file: 'sets/mine.csv' })).toEqual({
    name: 'mine',
    start: 'a',
    tiles: [
      {
        name: 'a',
        edges: [...'CCRR'],
        weight: 0.5,
        rotate: false,
        joins: ['N', 'E', 'SW'],
        image: { file: 'sets/art/a.png' },
      },
    ],
  });
});

test.each([
  ['name,count,edges\na,3,CRFR\nold mill', /line 3: "old mill" is not a tile/],
  ['name,cuont,edges\na,3,CRFR', /line 1: The column "cuont" is ignored/],
  ['name,count,edges\na,3,CRFR\nb,,CRFR', /line 3: Tile "b" has no count/],
  ['name,count,edges\na,3,CRFR\nRiver tiles,,\nb,1,IFIF', /line 3: "River tiles" is not a tile/],
])('warns of what may not be meant %#', (text, warning) => {
  expect(withWarnings(parseTileSet, text).warnings).toEqual([expect.stringMatching(warning)]);
});

test.each([
  ['Title\nname,count,edges\n\nodd,3,CRF', /line 4: Tile "odd" has "CRF" as its edges/],
  ['name,count,edges\nodd,three,CRFR', /line 2: Tile "odd" has "three" as its "count"/],
  ['name,count,edges\nodd,-1,CRFR', /line 2: Tile "odd".*from 0 up/],
  ['name,count,edges\nodd,1.5,CRFR', /line 2: Tile "odd".*whole number/],
  ['name,count,edges\nodd', /line 2: Tile "odd" has no "edges"/],
  ['name,count,edges\n,2,CRFR', /line 2: Tile number 1 has no "name"/],
  ['name,count,edges\na,1,CRFR\na,1,FFFF', /line 3: Two tiles are named "a"/],
  ['name,count,edges\na,1,C,R,F,R', /line 2: .*more cells than the header/],
  ['name,count,edges\na,1,CRFR\n"b,1,CRFR\n', /line 3: A quote/],
  ['name,north,east,south\na,C,R,F', /line 1: .*no west/],
  ['name,count\nZzz,1', /line 2: .*"Zzz".*picks tiles of the base set/],
  ['name,count\ncrr,1\ncc+,1\nccrr,1\nrrr,1\nRCR,x', /line 6/],
  ['name,count,edges\na,1,CRFR\nedges,name,count', /line 3: A second table/],
  ['name,count,edges', /no tiles/],
  ['just words', /needs a header/],
  [`name,edges\n${Array.from({ length: 4097 }, (_, index) => `t${index},CRFR`).join('\n')}`, /4,096/],
])('refuses a mistake with its line and tile %#', (text, cause) => {
  expect(refusal(parseTileSet, text)).toMatch(cause);
});

test('damaged tables are read or refused', () =>
  fuzzParser(parseTileSet, [...Object.values(FORMS), 'name,count\nRCr,4\nL,1']));

test('a table far past the limit is refused unread, but empty rows may run on', () => {
  expect(refusal(parseTileSet, `name,edges\n${'a,"FFFF\n'.repeat(30_000)}`)).toMatch(/line 20,000.*4,096/);
  expect(parseTileSet(`name,edges\na,FFFF\n${',\n'.repeat(30_000)}`).tiles).toHaveLength(1);
});

test('a header that a stray quote makes one cell is no header', () => {
  expect(refusal(parseTileSet, '"name,edge"s,count\na,FFFF,1')).toMatch(/needs a header/);
});

test.each([
  'name,count,edges\nC,1,CFFF\n\nNotes: made at the club, 2026',
  'name,count,edges\nC,1,CFFF\n\nThese are ours, all ours, really.\nAsk first, please, always.',
  'name;count\nC;1\n\nThat is all; thank you',
  '|name|count|\n|-|-|\n|C|1|\n\nUse a | b for a choice',
])('a sentence under the table is no tile, though it splits like one: %j', (text) => {
  expect(withWarnings(parseTileSet, text)).toMatchObject({ value: { tiles: [{ name: 'C', count: 1 }] }, warnings: [] });
});

test('a tile with a mistake is refused, though a blank line sets it off', () => {
  const table = 'name,count,edges\nC,1,CFFF\n\n';
  expect(() => parseTileSet(`${table}the old mill,2,FFR`)).toThrow(/the old mill/);
  expect(() => parseTileSet(`${table}old mill,two,FFRF`)).toThrow(/old mill/);
});

test.each([
  'Tile,Up,Right,Down,Left\na,w,x,y,z',
  'name,edges (N S E W)\na,wyxz',
  'name,edges NSEW\na,w y x z',
  'name;edges (left, top, right, bottom)\na;zwxy',
  'name,edges (clockwise from the west)\na,zwxy',
  'name,edges (anticlockwise)\na,wzyx',
])('the header says which side is which: %j', (text) => {
  expect(withWarnings(parseTileSet, text)).toEqual({
    value: { tiles: [{ name: 'a', edges: [...'wxyz'] }] },
    warnings: [],
  });
});

test.each([
  ['number,name,edges\n1,a,CRFR\n2,b,FRFR', [undefined, undefined], /seems to number the rows/],
  ['number,name,count,edges\n1,a,5,CRFR\n2,b,5,FRFR', [5, 5], /"number" is ignored/],
  ['name,number,edges\na,1,CRFR\nb,2,FRFR', [1, 2], /how many there are/],
  ['name,#,edges\na,4,CRFR', [undefined], /"#" is ignored/],
  ['name,,edges\na,4,CRFR', [undefined], /Column 2 has no heading/],
  ['name,count,edges\nsea,3,sand', [3], /line 2: .*"sand sand sand sand"/],
  ['[{"name": "sea", "edges": "Lava"}]', [undefined], /"L a v a"/],
  ['name,edges,start\na,CRFR,yes\nb,CRFR,yes', [undefined, undefined], /"a" is not taken as the start/],
  ['name,edges,top\na,CRFR,F', [undefined], /"top" is ignored/],
])('what may be meant otherwise gets a warning: %j', (text, counts, warning) => {
  const { value, warnings } = withWarnings(parseTileSet, text);
  expect(value.tiles.map(({ count }) => count)).toEqual(counts);
  expect(warnings).toEqual([expect.stringMatching(warning)]);
});

test.each([
  'name,edges,mates\na,x x head x,head=tail\nb,x x tail x,tail=head',
  'name,edges,mates\na,x x head x,\nb,x x tail x,\n,,Head Tail',
  'name,count,edges\na,1,x x head x\nb,1,x x tail x\nmates,head,tail',
  'name,edges\na,x x head x\nb,x x tail x\n\nMates: head=tail',
])('a table gives mates: %j', (text) => {
  const { value, warnings } = withWarnings(parseTileSet, text);
  expect([value.mates.map((pair) => pair.toSorted()), value.tiles.length, warnings]).toEqual([
    [['head', 'tail']],
    2,
    [],
  ]);
});

test('a cell may hold a million spaces', () => {
  const { tiles } = parseTileSet(`name,edges\na,C${' '.repeat(1e6)}R F R`);
  expect(tiles[0].edges).toEqual([...'CRFR']);
});
