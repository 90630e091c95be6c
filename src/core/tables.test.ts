import { expect, test } from 'vitest';
import { loadTable, readTable, storedLength } from './tables.ts';

function setUp() {
  const kept = new Map();
  const store = { get: async (key) => kept.get(key)?.slice(), set: async (key, bytes) => void kept.set(key, bytes) };
  const spec = {
    key: 'squares',
    title: 'Squares',
    version: 1,
    byteLength: 11,
    builds: 0,
    *build(body) {
      spec.builds++;
      yield { steps: 1, progress: 0.5 };
      body.set(SQUARES);
    },
  };
  return { kept, store, spec };
}

const SQUARES = Uint8Array.from({ length: 11 }, (_, index) => index * index);

test('a table is built once, with progress, and then read', async () => {
  const { store, spec } = setUp();
  const fractions = [];
  expect(await readTable(spec, { store })).toBeUndefined();
  expect(await loadTable(spec, { store, onProgress: ({ fraction }) => fractions.push(fraction) })).toEqual(SQUARES);
  expect(await loadTable(spec, { store })).toEqual(SQUARES);
  expect([spec.builds, fractions]).toEqual([1, [0.5, 1]]);
});

test('a change to any one bit is noticed', async () => {
  const { kept, store, spec } = setUp();
  await loadTable(spec, { store });
  const stored = kept.get('squares');
  for (let bit = 0; bit < stored.length * 8; bit++) {
    stored[bit >> 3] ^= 1 << (bit & 7);
    expect(await readTable(spec, { store })).toBeUndefined();
    stored[bit >> 3] ^= 1 << (bit & 7);
  }
  expect(await readTable(spec, { store })).toEqual(SQUARES);
});

test('a table that is cut short, out of date or under another key is not used', async () => {
  const { kept, store, spec } = setUp();
  await loadTable(spec, { store });
  kept.set('other', kept.get('squares'));
  expect(await readTable({ ...spec, key: 'other' }, { store })).toBeUndefined();
  expect(await readTable({ ...spec, version: 2 }, { store })).toBeUndefined();
  kept.set('squares', kept.get('squares').subarray(0, 40));
  expect(await loadTable(spec, { store })).toEqual(SQUARES);
  expect(spec.builds).toBe(2);
});

test('a store that fails costs only a rebuild', async () => {
  const refuse = () => Promise.reject(new Error('no'));
  expect(await loadTable(setUp().spec, { store: { get: refuse, set: refuse } })).toEqual(SQUARES);
});

test('a stopped build stores nothing', async () => {
  const { kept, store, spec } = setUp();
  expect(await loadTable(spec, { store, signal: AbortSignal.abort() })).toBeUndefined();
  expect(kept.size).toBe(0);
});

test('a table goes where it is wanted, whether built or read', async () => {
  const { store, spec } = setUp();
  for (const load of [loadTable, readTable]) {
    const into = new Uint8Array(storedLength(spec));
    const body = await load(spec, { store, into });
    expect([body, body.buffer === into.buffer]).toEqual([SQUARES, true]);
  }
});
