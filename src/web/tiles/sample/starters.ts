// Samples to begin with. Each is drawn here with a character for each colour.
import { createLayout, type Layout, learnSample, type SampleOptions, type TileSet } from '../../../tiles/index.ts';
import { isOfPixels } from '../../../tiles/play/painting.ts';

function starter(name: string, options: SampleOptions, colours: Record<string, string>, picture: string): TileSet {
  const rows = picture
    .trim()
    .split(/\s+/)
    .map((row) => [...row].map((mark) => colours[mark]));
  return { name, ...learnSample(rows, options) };
}

const ISLANDS = `
  ~~~~~~~~~~~~~~~~~~
  ~~~~~...~~~~~~~~~~
  ~~~...,...~~~~~~~~
  ~~..,,,,,..~~~~~~~
  ~..,,,TT,,..~~~~~~
  ~.,,,TTTT,,....~~~
  ~..,,TTTT,,,,,..~~
  ~~..,,TT,,,,,,,.~~
  ~~~..,,,,,,,,,..~~
  ~~~~..,,,,,,...~~~
  ~~~~..,,,,...~~~~~
  ~~~..,,,,..~~~~~~~
  ~~~..,,...~~~~~~~~
  ~~~~....~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~~`;

const DUNGEON = `
  ~~~:~~~~~~~~~~:~~~
  ~##+###~~~~~~~:~~~
  ~#....#~~~~~~~:~~~
  :+....+:::::::::::
  ~#....#~~~:~~~~~~~
  ~#....#~~~:~~~~~~~
  ~##+###~~~:~~~~~~~
  ~~~:~~~~##+####~~~
  ~~~:~~~~#.....#~~~
  ~~~:~~~~#.o...+::~
  ~:::~~~~#.....#~:~
  ~:~~~~~~#######~:~
  ~:::~~~~~~~~~~~~:~
  ~~~:~~~~~~~~~~:::~
  ~~~:~~~~~~~~~~:~~~
  ~~~:~~~~~~~~~~:~~~`;

const TOWN = `
  ....................
  ....................
  ..........ww........
  ...^.....wwww.......
  ..^^^...............
  .^^^^^..............
  .#####..............
  .#o#o#..............
  .#####...^^^^^......
  .#o#o#..^^^^^^^.....
  .#####..#######..T..
  .#o#o#..#o#o#o#.TTT.
  .#####..#######.TTT.
  .##|##..###|###..|..
  ,,,,,,,,,,,,,,,,,,,,
  ====================`;

export const STARTERS: readonly TileSet[] = [
  starter(
    'Islands',
    { symmetry: 8, wrap: 'xy' },
    { '~': '#4f9cc9', '.': '#f0dca0', ',': '#8fbf5f', T: '#3f7d4a' },
    ISLANDS,
  ),
  starter(
    'Dungeon',
    { symmetry: 8, wrap: 'xy' },
    { '~': '#2f2a33', '#': '#857f8c', '.': '#eadfc8', ':': '#b89b6e', '+': '#c2502e', o: '#e9b13c' },
    DUNGEON,
  ),
  starter(
    'Town',
    { symmetry: 2, wrap: 'x', ground: true },
    {
      '.': '#c4e4f5',
      w: '#ffffff',
      '^': '#c2502e',
      '#': '#ecd3a4',
      o: '#3f6f94',
      '|': '#6b4a32',
      T: '#3f7d4a',
      ',': '#8fbf5f',
      '=': '#9a734d',
    },
    TOWN,
  ),
];

const LONGEST_SIDE = 128;

/** An empty map that is large enough to show what a sample can do. */
export function mapFor(set: TileSet): Layout {
  const { rows = [[]], ground } = set.sample ?? {};
  const [width, height] = isOfPixels(set) ? [64, 48] : [40, 30];
  const beyond = (side: number, least: number) => Math.max(least, Math.min(LONGEST_SIDE, Math.round(side * 1.5)));
  // Under a clear sky, nothing is cut off at the top.
  const borders = ground && new Set(rows[0]).size === 1 ? { north: rows[0][0] } : undefined;
  return createLayout({
    set,
    width: beyond(rows[0].length, width),
    height: beyond(rows.length, ground ? 24 : height),
    rules: { borders },
  });
}
