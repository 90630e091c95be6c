// Questions about the board, which leave it as it is.
import { counted, withCommas } from '../../core/words.ts';
import { check } from '../rules/check.ts';
import { findFits, isBesideTile, rotationFinder } from '../rules/fits.ts';
import type { Layout, Point, Rotation } from '../rules/layout.ts';
import { cellName } from '../rules/phrases.ts';
import { tilesLeft } from '../rules/stock.ts';
import type { TileType } from '../rules/tile-set.ts';
import type { Command, Effect, Table } from './command.ts';
import { checkTurnable } from './edit-commands.ts';
import { areaOf, withoutTiles } from './position.ts';
import { describeRules } from './rule-commands.ts';
import { isCell, isNone, parseCell, parseTile } from './words.ts';

const MOST_LISTED = 30;

/** The first few of some sentences or items, and how many more there are. */
export function someOf(items: string[], most = MOST_LISTED): string[] {
  return items.length > most + 1 ? [...items.slice(0, most), `… and ${withCommas(items.length - most)} more.`] : items;
}

const turnedBy = (rotations: readonly Rotation[]): string => `@${rotations.join('/')}`;

/** Lists the cells beside a tile, where a player lays the next. */
function describeFits(layout: Layout, tile: TileType): string {
  const fits = findFits(layout, tile);
  const places = fits
    .filter(({ cell }) => isBesideTile(layout, cell))
    .map(({ cell, rotations }) => cellName(cell) + turnedBy(rotations));
  const others = fits.length - places.length;
  const elsewhere = others > 0 ? `${counted(others, 'cell')} with no tile beside` : 'no empty cell';
  if (places.length === 0) return `${tile.name} fits ${elsewhere}.`;
  return `${tile.name} fits ${someOf(places).join('  ')}${others > 0 ? `  and ${elsewhere}.` : ''}`;
}

function hold(words: string[], _: Table, layout: Layout): Effect {
  if (isNone(words) && !layout.set.tiles.some(({ name }) => name === 'none')) return { held: null };
  const { tile, rotation = 0 } = parseTile(words, layout);
  const held = { tile: tile.name, rotation: checkTurnable(tile, rotation) };
  const { count } = tilesLeft(layout)[layout.set.tiles.indexOf(tile)];
  if (count !== null && count <= 0) return { held, messages: [`No ${tile.name} is left in the box.`] };
  return { held, messages: [describeFits(layout, tile)] };
}

function tilesFor(cell: Point, { position }: Table): Effect {
  const { layout } = withoutTiles(position, areaOf([cell]));
  if (layout.cells[cell[1]][cell[0]] === null) return { messages: [`Cell ${cellName(cell)} is a hole.`] };
  const rotationsAt = rotationFinder(layout);
  const left = tilesLeft(layout);
  const tiles = layout.set.tiles.flatMap((tile, type) => {
    const rotations = (left[type].count ?? 1) > 0 ? rotationsAt(tile, cell) : [];
    return rotations.length > 0 ? [tile.name + turnedBy(rotations)] : [];
  });
  const fits = `Cell ${cellName(cell)} takes ${someOf(tiles).join('  ')}`;
  return { messages: [tiles.length > 0 ? fits : `No tile that is left fits cell ${cellName(cell)}.`] };
}

function report(layout: Layout): string[] {
  const { faults, unfilled, features } = check(layout);
  const verdict = faults.length > 0 ? `The board has ${counted(faults.length, 'fault')}.` : 'No rule is broken.';
  const points = features.reduce((sum, feature) => sum + feature.points, 0);
  const complete = features.filter((feature) => feature.complete).length;
  return [
    unfilled > 0 ? `${verdict} ${counted(unfilled, 'cell is', 'cells are')} empty.` : verdict,
    ...someOf(faults.map((fault) => fault.reason)),
    ...(features.length > 0
      ? [`${complete} of ${counted(features.length, 'feature')} complete, for ${counted(points, 'point')} in all.`]
      : []),
  ];
}

function listBox(layout: Layout): string[] {
  const left = tilesLeft(layout).filter(({ count }) => count === null || count > 0);
  const names = left.map(({ tile, count }) => (count === null ? tile : `${tile} ×${count}`));
  return [names.length > 0 ? `In the box: ${someOf(names, 200).join(', ')}` : 'The box is empty.'];
}

const question = (summary: string, answer: (layout: Layout) => string[]): Command => ({
  usage: '',
  summary,
  run: (_words, _table, layout) => ({ messages: answer(layout) }),
});

export const ASK_COMMANDS: Record<string, Command> = {
  hold: { usage: 'TILE|none', summary: 'take a tile in your hand, to place or rotate', run: hold },
  where: {
    usage: 'TILE|CELL',
    summary: 'list the cells that a tile fits, and hold it; or the tiles that fit a cell',
    run: (words, table, layout) =>
      isCell(words[0]) ? tilesFor(parseCell(words, layout), table) : hold(words, table, layout),
  },
  tiles: question('list what is left in the box', listBox),
  check: question('list the broken rules, and count the points', report),
  rules: question('show the size and the rules', (layout) => [describeRules(layout).join(', ')]),
};
