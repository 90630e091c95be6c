import { expect, test } from 'vitest';
import { run, write } from './run.ts';

test('a caption in Cyrillic is drawn, and one in another script is warned of', () => {
  const draw = (caption) => run(['checkers', 'draw', '--caption', caption, '-o', 'board.svg']).stderr;
  expect(draw('Ход белых')).toBe('Wrote board.svg\n');
  expect(draw('白 to move')).toMatch(/^warning: A picture can't show "白"/);
});

test.each([
  ['solve', '--size', '2x2', '-o', 'map.svg'],
  ['solve', '--size', '2x2', '-o', 'map.png'],
  ['solve', '--size', '2x2', '-o', 'map.tmj'],
  ['list', '-o', 'sheet.svg'],
])('tiles %s %s %s warns once of a name or label that it can not letter', (...args) => {
  const set = write('set.json', JSON.stringify({ tiles: [{ name: '森', edges: ['λ', 'λ', 'λ', 'λ'] }] }));
  expect(run(['tiles', ...args, '--set', set]).stderr.match(/can't show "森/g)).toHaveLength(1);
});
