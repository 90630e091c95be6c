import { type Command, InvalidArgumentError, Option } from 'commander';
import { InputError } from '../../core/errors.ts';
import { MAX_PICTURE_SIDE } from '../../core/limits.ts';
import { parseSize, type Size } from '../../core/size.ts';
import { cleanText } from '../../core/text.ts';
import type { Path, Point, Rules, SampleOptions, TileSet, Wrap } from '../../tiles/index.ts';
import { labelIn, overridden } from '../../tiles/rules/create-layout.ts';
import { parsePath } from '../../tiles/rules/rule-text.ts';
import { LARGEST_PATTERN } from '../../tiles/rules/sample.ts';
import { wholeNumber } from '../common/options.ts';

export const PICTURE_FORMATS = ['.png', '.svg'];
export const TILED_FORMATS = ['.tmj', '.tmx'];
export const LAYOUT_FORMATS = [...PICTURE_FORMATS, '.json', '.txt', '.csv', ...TILED_FORMATS];

export interface TilesOptions extends Omit<SampleOptions, 'wrap'> {
  set?: string[];
  sample?: string;
  wrapSample?: Wrap | 'none';
  size?: Size;
  copies?: number;
  start?: Point | 'none';
  apart?: string[];
  border?: string;
  openEdges?: number;
  wrap?: Wrap | 'none';
  path?: Path[];
  connected?: string;
  require?: string[];
  images?: string[];
  tileSize?: number;
  grid?: boolean;
  embedTilesets?: boolean;
  output?: string[];
  json?: boolean;
}

const repeated = (value: string, earlier: string[] = []) => [...earlier, value];

function size(text: string): Size {
  try {
    return parseSize(text);
  } catch (error) {
    throw error instanceof InputError ? new InvalidArgumentError('Write WIDTHxHEIGHT, such as 9x8.') : error;
  }
}

function start(text: string): Point | 'none' {
  if (/^\s*none\s*$/i.test(text)) return 'none';
  const [, x, y] = /^[\s([]*(\d+)\s*[,; ]\s*(\d+)[\s)\]]*$/.exec(text) ?? [];
  if (x === undefined) throw new InvalidArgumentError('Write a column and a row, such as 4,3, or none.');
  return [Number(x), Number(y)];
}

function list(text: string, earlier: string[] = []): string[] {
  const words = cleanText(text)
    .split(/[,;]/)
    .map((word) => word.trim());
  return [...earlier, ...words.filter((word) => word !== '' && word.toLowerCase() !== 'none')];
}

function oneLabel(text: string, earlier?: string): string {
  if (earlier !== undefined) throw new InvalidArgumentError('Give this option once: it takes one label.');
  return text.trim();
}

/** Sides may be given one at a time. */
const border = (text: string, earlier?: string): string =>
  earlier !== undefined && `${earlier}${text}`.includes('=') ? `${earlier},${text}` : oneLabel(text, earlier);

function wrap(text: string): Wrap | 'none' {
  const way = (['x', 'y', 'xy', 'none'] as const).find((name) => name === text.trim().toLowerCase());
  if (!way) throw new InvalidArgumentError('Write x for west and east, y for north and south, xy for both, or none.');
  return way;
}

function path(text: string, earlier: Path[] = []): Path[] {
  try {
    return /^\s*none\s*$/i.test(text) ? earlier : [...earlier, parsePath(text)];
  } catch (error) {
    throw error instanceof InputError
      ? new InvalidArgumentError('Write a label and two cells, such as R:0,3:5,1.')
      : error;
  }
}

function symmetry(text: string): number {
  if (!/^[1248]$/.test(text.trim())) throw new InvalidArgumentError('Write 1, 2, 4 or 8.');
  return Number(text);
}

function oneSample(text: string, earlier?: string): string {
  if (earlier !== undefined) throw new InvalidArgumentError('Give this option once: put all the tiles in one sample.');
  return text;
}

const addSampleOptions = (command: Command): Command =>
  command
    .addOption(
      new Option('--sample <file>', 'learn the tiles from a text grid, a Tiled map or a PNG; FILE#NAME picks a layer')
        .argParser(oneSample)
        .conflicts('set'),
    )
    .option(
      '--pattern <n>',
      'copy squares of this side from the sample (default: 2, and 3 for a PNG)',
      wholeNumber(2, LARGEST_PATTERN),
    )
    .option(
      '--symmetry <1|2|4|8>',
      'also learn from the sample mirrored (2), turned (4) or both (8) (default: 1)',
      symmetry,
    )
    .option('--wrap-sample <x|y|xy>', "take the sample's opposite sides to meet, as those of a texture do", wrap)
    .option('--ground', "keep the sample's bottom at the bottom");

export const addSetOptions = (command: Command): Command =>
  addSampleOptions(
    command.option(
      '--set <file>',
      'the tiles: JSON, CSV, TSV, Markdown, JCloisterZone or WaveFunctionCollapse XML, or a Tiled tileset; FILE#NAME picks one of several sets; repeat to merge (default: base)',
      repeated,
    ),
  );

const addRuleOptions = (command: Command): Command =>
  command
    .option('--size <WxH>', 'width and height in tiles (default: 7x7, and 32x32 from a sample)', size)
    .option('--copies <n>', 'how many boxes of the set (default: 1)', wholeNumber(1))
    .option('--start <x,y|none>', "where the set's start tile goes (default: the middle of an empty board)", start)
    .option('--apart <list|none>', "what may not touch, even diagonally: same, and tags (default: the set's own)", list)
    .option(
      '--border <label>',
      'the edge that must face outward and into holes, such as F; or by side, such as north=C,south=F',
      border,
    )
    .option('--open-edges <n>', 'how many outward edges may break the border (default: 0)', wholeNumber(0))
    .option('--wrap <x|y|xy>', 'make opposite sides meet, so that the map repeats', wrap)
    .option('--path <label:x,y:x,y>', 'link two cells by edges with this label; may be repeated', path)
    .option('--connected <label>', 'link all tiles with this edge: I for one river, R for one road system', oneLabel)
    .option('--require <list>', 'tags or names of tiles that must all be used', list);

export const addPictureOptions = (command: Command): Command =>
  command
    .option(
      '--images <folder|none>',
      'your own pictures, NAME.jpg or NAME.png, unrotated; one folder, or one for each --set',
      repeated,
    )
    .option(
      '--tile-size <px>',
      "a tile's side in pictures (default: a tileset's own, else 120)",
      wholeNumber(1, MAX_PICTURE_SIDE),
    );

export const addLayoutOptions = (command: Command): Command =>
  addPictureOptions(addRuleOptions(addSetOptions(command)))
    .option('--grid', 'outline each tile in pictures')
    .option('--embed-tilesets', 'put the tilesets inside a Tiled map, as Phaser needs');

/** A layout's own rules, with those of the command line over them. */
export function rulesFrom(options: TilesOptions, set: TileSet, own: Partial<Rules> = {}): Partial<Rules> {
  const label = (word?: string) => (word === undefined ? undefined : labelIn(set, word));
  const rules = overridden(own, {
    copies: options.copies,
    start: options.start === 'none' ? null : options.start,
    apart: options.apart,
    border: label(options.border),
    openEdges: options.openEdges ?? (label(options.border) === null ? 0 : undefined),
    paths: options.path,
    connected: label(options.connected),
    require: options.require,
  });
  return { ...rules, wrap: options.wrap === 'none' ? undefined : (options.wrap ?? own.wrap) };
}
