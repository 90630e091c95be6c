import { expect, test } from 'vitest';
import { fuzzParser } from '../../core/fuzz.fixture.ts';
import { check } from '../rules/check.ts';
import { mergeTileSets } from './merge.ts';
import { refusal, withWarnings } from './read.fixture.ts';
import { parseLayout, parseTileSet } from './read.ts';
import { formatTileSet } from './set-json.ts';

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
    ['XX/dome', 2, 'CCCC', undefined, 'cathedral,arms,arms'],
    ['XX/cell', 5, 'FFFF', undefined, 'monastery'],
  ]);
  expect(warnings).toEqual([expect.stringMatching(/"small:1".*x\.xml#large:1/)]);
});

test('a set may count tiles of the base game, and whatever is not modelled gets a warning', () => {
  const { value, warnings } = withWarnings(parseTileSet, DEFS, { name: 'large' });
  expect(value.tiles.map(brief)).toEqual([
    ['XX/lair', 1, 'FFFI', undefined, 'dragon,river,lake'],
    ['BA/CC.2', 3, 'CFFC', 'N,W', undefined],
  ]);
  expect(warnings).toEqual([/YY\/new/, /dragon/].map((word) => expect.stringMatching(word)));
});

test('each pennant scores, in a set that was saved too', () => {
  const set = parseTileSet(formatTileSet(parseTileSet(DEFS.replace('cathedral="true"', ''))));
  expect(check(parseLayout('XX/dome', { set })).features).toMatchObject([{ kind: 'city', points: 3 }]);
});

test('a road that passes under a city is no tunnel to warn of', () => {
  const warningsOf = (roads) => withWarnings(parseTileSet, `<pack><tile id="a">${roads}</tile></pack>`).warnings;
  expect(warningsOf('<city>W E</city><road tunnel="true">N S</road>')).toEqual([]);
  expect(warningsOf('<road tunnel="true">N</road>')).toEqual([expect.stringMatching(/tunnels/)]);
});

test('merged sets pool their counts up to each max, less what any of them removes', () => {
  const text = `<defs><tile id="well" max="1"><river>S</river></tile><tile id="pool"><river>N</river></tile>
    <tile id="bend"><river>N E</river></tile>
    <tile-set id="old"><ref tile="well"/><ref tile="pool"/><ref tile="bend" count="2"/></tile-set>
    <tile-set id="new"><remove tile="pool"/><ref tile="well" count="4"/><ref tile="bend" count="3"/></tile-set></defs>`;
  const [old, next] = ['old', 'new'].map((name) => parseTileSet(formatTileSet(parseTileSet(text, { name }))));
  const counts = ({ tiles }) => tiles.map(({ name, count }) => `${count} ${name}`).join();
  expect(counts(next)).toBe('1 well,3 bend');
  expect(counts(mergeTileSets([old, next]))).toBe('1 well,5 bend');
  expect(counts(mergeTileSets([mergeTileSets([next, old]), old]))).toBe('1 well,7 bend');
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
