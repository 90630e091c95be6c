// Asking the solver.
import { InputError } from '../../core/errors.ts';
import { parseSize } from '../../core/size.ts';
import { createLayout } from '../rules/create-layout.ts';
import { isOpen } from '../rules/layout.ts';
import type { Command, Effect, Table } from './command.ts';
import { type Area, cellsWhere, EVERYWHERE, openPosition, type Position, withoutLooseTiles } from './position.ts';
import { parseArea, parseNumber } from './words.ts';

const CHALLENGES = ['7x7', '9x8'];

const seedIn = (words: string[]): number | undefined => (words.length > 0 ? parseNumber(words, 'a seed') : undefined);

function fill(position: Position, area: Area, seed: number, whenFull: string): Effect {
  const open = cellsWhere(position.layout, (cell, x, y) => area(x, y) && isOpen(cell));
  return open.length > 0 ? { position: { ...position, seed }, fill: area } : { messages: [whenFull] };
}

const layAgain = ({ position }: Table, area: Area, seed: number): Effect =>
  fill(withoutLooseTiles(position, area), area, seed, 'Every tile there is pinned. Unpin some, as in "unpin all".');

function challenge([size = CHALLENGES[0], ...seed]: string[], table: Table): Effect {
  const { width, height } = parseSize(size);
  if (!CHALLENGES.includes(`${width}x${height}`)) {
    throw new InputError('The challenges are 7x7 and 9x8. For another size, type "new" and the size, then "fill".');
  }
  return { position: openPosition(createLayout({ width, height }), seedIn(seed) ?? table.newSeed()), fill: EVERYWHERE };
}

export const FILL_COMMANDS: Record<string, Command> = {
  fill: {
    usage: '[SEED]',
    summary: 'let the solver fill the empty cells',
    run: (words, { position }) =>
      fill(
        position,
        EVERYWHERE,
        seedIn(words) ?? position.seed,
        'The board is full. "another" lays the unpinned tiles again.',
      ),
  },
  another: {
    usage: '[SEED]',
    summary: 'lay every unpinned tile again, with a new seed',
    run: (words, table) => layAgain(table, EVERYWHERE, seedIn(words) ?? table.newSeed()),
  },
  refill: {
    usage: 'AREA',
    summary: 'the same within an area, so that the rest can still be filled',
    run: (words, table, layout) => layAgain(table, parseArea(words, layout), table.newSeed()),
  },
  challenge: { usage: '[7x7|9x8] [SEED]', summary: 'solve a challenge with the base set', run: challenge },
};
