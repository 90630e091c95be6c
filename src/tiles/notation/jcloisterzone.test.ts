import { expect, test } from 'vitest';
import { fuzzParser } from '../../core/fuzz.fixture.ts';
import { refusal, withWarnings } from './read.fixture.ts';
import { parseTileSet } from './read.ts';

const PACK = `<?xml version="1.0" encoding="UTF-8"?>
<pack>
  <tile id="well" group="river-start"><river>S</river><position x="0" y="0"/></tile>
  <tile id="pool" group="inactive"><river>N</river><farm>NL NR EL ER SL SR WL WR</farm></tile>
  <tile id="ford" count="3"><road inn="yes">N S</road><river>E W</river></tile>
  <tile id="twins" count="2"><city pennant="no">S</city><city pennant="yes">E</city></tile>
  <tile id="priory"><cloister/><road>E</road><road>W</road><wagon-move><neighbouring>E W</neighbouring></wagon-move></tile>
  <tile id="fork"><road>N E S</road></tile>
</pack>`;

const DEFS = `<defs><tiles>
  <tile id="XX/dome"><city cathedral="true" pennants="2">N E S W</city></tile>
  <tile id="XX/lair" group="river-lake"><dragon/><river>W</river><field>NL NR</field></tile>
  <tile id="XX/cell"><monastery/></tile>
</tiles><sets>
  <tile-set id="small:1"><ref count="2" tile="XX/dome"/><ref count="5" tile="XX/cell"/></tile-set>
  <tile-set id="large:1"><remove tile="YY/old"/><ref tile="XX/lair"/><ref count="3" tile="BA/CC.2"/><ref tile="YY/new"/></tile-set>
</sets></defs>`;

const brief = ({ name, count, edges, joins, tags }) => [name, count, edges.join(''), joins?.join(), tags?.join()];

test('a pack of 2016 has counts, joins, tags and a start', () => {
  const { value, warnings } = withWarnings(parseTileSet, PACK, { file: 'boxes/brook.xml' });
  expect(value.tiles.map(brief)).toEqual([
    ['well', 1, 'FFIF', undefined, 'river,spring'],
    ['pool', 1, 'IFFF', undefined, 'river,lake'],
    ['ford', 3, 'RIRI', undefined, 'inn,river,bridge'],
    ['twins', 2, 'FCCF', 'E,S', 'arms'],
    ['priory', 1, 'FRFR', 'E,W', 'monastery'],
    ['fork', 1, 'RRRF', 'NES', undefined],
  ]);
  expect([value.name, value.start, warnings]).toEqual(['brook', 'well', []]);
});

test("today's file gives its first set, and says so", () => {
  const { value, warnings } = withWarnings(parseTileSet, DEFS, { file: 'x.xml' });
  expect(value.tiles.map(brief)).toEqual([
    ['XX/dome', 2, 'CCCC', undefined, 'cathedral,arms'],
    ['XX/cell', 5, 'FFFF', undefined, 'monastery'],
  ]);
  expect(warnings).toEqual(
    [/"small:1".*x\.xml#large:1/, /"XX\/dome", arms or an inn are read as one/].map((text) =>
      expect.stringMatching(text),
    ),
  );
});

test('a set may count tiles of the base game, and whatever is not modelled gets a warning', () => {
  const { value, warnings } = withWarnings(parseTileSet, DEFS, { name: 'large' });
  expect(value.tiles.map(brief)).toEqual([
    ['XX/lair', 1, 'FFFI', undefined, 'dragon,river,lake'],
    ['BA/CC.2', 3, 'CFFC', 'N,W', undefined],
  ]);
  expect(warnings).toEqual([/YY\/new/, /YY\/old/, /dragon/].map((word) => expect.stringMatching(word)));
});

test('arms on the lesser of two cities get a warning', () => {
  const { warnings } = withWarnings(parseTileSet, PACK.replace('pennant="no"', 'pennant="yes"'));
  expect(warnings).toEqual([expect.stringMatching(/"twins".*largest city/)]);
});

test('an expansion with no tiles is refused', () => {
  expect(refusal(parseTileSet, '<pack/>')).toMatch(/no tiles.*Leave the file out/);
});

test('a tile that each player owns is left out', () => {
  const { value, warnings } = withWarnings(parseTileSet, PACK.replace('count="3"', 'count="?"'));
  expect(value.tiles.map(({ name }) => name)).not.toContain('ford');
  expect(warnings.join()).toMatch(/"ford".*players/);
});

test.each([
  ['<road>N E S</road>', '<road>N Q</road>', /line 8: Tile "fork": "Q" in <road> is not a side/],
  ['<river>E W</river>', '<river>N W</river>', /line 5: Tile "ford": "N" in <river> is taken/],
  ['count="2"', 'count="two"', /line 6: Tile "twins" has the count "two"/],
  ['id="fork"', 'id="ford"', /line 8: Two tiles are named "ford"/],
  ['</pack>', '</pak>', /line 9.*not valid XML/],
])('%s as %s is refused with its line and tile', (right, wrong, cause) => {
  expect(refusal(parseTileSet, PACK.replace(right, wrong))).toMatch(cause);
});

test('entities are never expanded', () => {
  const text = '<?xml version="1.0"?><!DOCTYPE pack [<!ENTITY a "aaaa">]><pack><tile id="&a;"/></pack>';
  expect(refusal(parseTileSet, text)).toMatch(/entity/);
});

test('damaged files are read or refused', () => fuzzParser(parseTileSet, [PACK, DEFS]));

test('a file far past the limit is refused unread', () => {
  expect(refusal(parseTileSet, `<pack>${'<tile>'.repeat(200_000)}`)).toMatch(/200,000 tags.*4,096/);
});
