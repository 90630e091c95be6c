import { type Command, InvalidArgumentError } from 'commander';
import { InputError } from '../../core/errors.ts';
import { MAX_PICTURE_SIDE } from '../../core/limits.ts';
import { parseSize, type Size } from '../../core/size.ts';
import { cleanText } from '../../core/text.ts';
import type { Point, Rules, TileSet } from '../../tiles/index.ts';
import { labelIn } from '../../tiles/rules/create-layout.ts';
import { wholeNumber } from '../common/options.ts';

export const PICTURE_FORMATS = ['.png', '.svg'];
export const LAYOUT_FORMATS = [...PICTURE_FORMATS, '.json', '.txt', '.tmj'];

export interface TilesOptions {
  set?: string[];
  size?: Size;
  copies?: number;
  start?: Point | 'none';
  apart?: string[];
  border?: string;
  openEdges?: number;
  connected?: string;
  require?: string[];
  images?: string[];
  tileSize?: number;
  grid?: boolean;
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

export const addSetOptions = (command: Command): Command =>
  command.option(
    '--set <file>',
    'the tiles: JSON, CSV, TSV, Markdown, JCloisterZone XML or a Tiled tileset; FILE#NAME picks one of several sets; repeat to merge (default: base)',
    repeated,
  );

const addRuleOptions = (command: Command): Command =>
  command
    .option('--size <WxH>', 'width and height in tiles (default: 7x7)', size)
    .option('--copies <n>', 'how many boxes of the set (default: 1)', wholeNumber(1))
    .option('--start <x,y|none>', "where the set's start tile goes (default: the middle of an empty board)", start)
    .option('--apart <list|none>', "what may not touch, even diagonally: same, and tags (default: the set's own)", list)
    .option('--border <label>', 'the edge that must face outward and into holes, such as F', oneLabel)
    .option('--open-edges <n>', 'how many outward edges may break the border (default: 0)', wholeNumber(0))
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
  addPictureOptions(addRuleOptions(addSetOptions(command))).option('--grid', 'outline each tile in pictures');

/** A layout's own rules, with those of the command line over them. */
export function rulesFrom(options: TilesOptions, set: TileSet, own: Partial<Rules> = {}): Partial<Rules> {
  const border = options.border === undefined ? own.border : labelIn(set, options.border);
  return {
    copies: options.copies ?? own.copies,
    start: options.start === 'none' ? null : (options.start ?? own.start),
    apart: options.apart ?? own.apart,
    border,
    openEdges: options.openEdges ?? (border === null ? 0 : own.openEdges),
    connected: options.connected === undefined ? own.connected : labelIn(set, options.connected),
    require: options.require ?? own.require,
  };
}
