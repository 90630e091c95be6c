import type { Command } from 'commander';
import { counted, listed } from '../../core/phrases.ts';
import type { TileSet, TileType } from '../../tiles/index.ts';
import { storedSet } from '../../tiles/notation/set-json.ts';
import { patternsOf } from '../../tiles/rules/sample.ts';
import { addExamples } from '../common/command.ts';
import { jsonOption, outputOption } from '../common/options.ts';
import { print, printJson } from '../common/output.ts';
import { loadSet, refuseToReplaceSets } from './inputs.ts';
import { addPictureOptions, addSetOptions, PICTURE_FORMATS, type TilesOptions } from './options.ts';
import { inColumns } from './show.ts';

/** A column that no tile has a value for is left out. */
const COLUMNS: [heading: string, valueOf: (tile: TileType) => string | undefined][] = [
  ['Name', ({ name }) => name],
  ['Count', ({ count }) => count?.toString()],
  ['Weight', ({ weight }) => (weight === undefined ? undefined : String(Number(weight.toPrecision(4))))],
  ['Edges', ({ edges }) => edges.join(edges.every(({ length }) => length === 1) ? '' : ', ')],
  ['Joins', ({ joins }) => joins?.join(' ')],
  ['Rotate', ({ rotate }) => (rotate === false ? 'no' : undefined)],
  ['Tags', ({ tags }) => tags?.join(' ')],
];

function describe({ name = 'The set', tiles, start, apart = [], mates = [], pairs, sample }: TileSet): string {
  const saysNothing = sample ? ['Edges', 'Rotate'] : [];
  const columns = COLUMNS.filter(([heading, cellOf]) => !saysNothing.includes(heading) && tiles.some(cellOf));
  const rows = tiles.map((tile) => columns.map(([, cellOf]) => cellOf(tile) || '-'));
  const total = tiles.reduce((sum, { count = Infinity }) => sum + count, 0);
  const facts = [
    `${name}: ${counted(tiles.length, 'type')}, ${total < Infinity ? counted(total, 'tile') : 'with no limit to the tiles'}.`,
    start !== undefined && `The start tile is ${start}.`,
    apart.length > 0 && `Kept apart: ${listed(apart)}.`,
    mates.length > 0 && `Mates: ${mates.map((pair) => pair.join(' with ')).join(', ')}.`,
    sample &&
      `Its sample has ${counted(patternsOf(sample).list.length, 'different square')} of ${sample.pattern}x${sample.pattern}.`,
    pairs && `${counted(pairs.length, 'pair')} of edges may meet; --json lists them.`,
  ];
  return [inColumns([columns.map(([heading]) => heading), ...rows]), '', ...facts.filter(Boolean)].join('\n');
}

/** The art takes longer to load than a list takes to print. */
const loadWriters = () => import('./save.ts');

export function define(command: Command): void {
  addPictureOptions(addSetOptions(command))
    .addOption(outputOption([...PICTURE_FORMATS, '.json']))
    .addOption(jsonOption())
    .action(async (options: TilesOptions) => {
      refuseToReplaceSets(options);
      const set = await loadSet(options);
      for (const file of options.output ?? []) await (await loadWriters()).saveSet(file, set, options);
      if (options.json) printJson(storedSet(set, { workingFolder: process.cwd() }));
      else print(describe(set));
    });
  addExamples(command, [
    'tiles list',
    'tiles list --set river.xml -o river.png',
    'tiles list --set base --set my-tiles.csv -o merged.json',
  ]);
}
