import { expect, test } from 'vitest';
import { canRedo, canUndo, present, record, redo, startHistory, undo } from './history.ts';

const abc = record(record(startHistory('a'), 'b'), 'c');

test('undo and redo stop at the ends', () => {
  const first = undo(undo(undo(abc)));
  expect([present(first), canUndo(first), canRedo(first)]).toEqual(['a', false, true]);
  expect(redo(redo(redo(first)))).toEqual(abc);
});

test('a new entry drops what was undone, and the oldest beyond the limit', () => {
  expect(record(undo(abc), 'd').entries).toEqual(['a', 'b', 'd']);
  expect(record(abc, 'd', 3)).toEqual({ entries: ['b', 'c', 'd'], index: 2 });
});
