import { afterEach, expect, test, vi } from 'vitest';
import { InputError } from './errors.ts';
import { drive, finish, pause, takeTurns } from './search.ts';

function* count(to) {
  for (let done = 1; done <= to; done++) yield { steps: 10, progress: done };
  return 'counted';
}

afterEach(() => vi.unstubAllGlobals());

test('a search that ends gives its value, its steps and its progress', async () => {
  const seen = [];
  const outcome = await drive(count(3), { onProgress: (done) => seen.push(done) });
  expect(outcome).toEqual({ ended: 'done', value: 'counted', steps: 30 });
  expect(seen).toEqual([1, 2, 3]);
  expect(finish(count(3))).toBe('counted');
});

test('each limit ends an endless search and is named', async () => {
  expect(await drive(count(Infinity), { steps: 45 })).toEqual({ ended: 'steps', steps: 50 });
  expect((await drive(count(Infinity), { seconds: 0.02 })).ended).toBe('time');
  expect(await drive(count(Infinity), { signal: AbortSignal.abort() })).toEqual({ ended: 'stopped', steps: 10 });
});

test('a timer can stop a search, since the driver lets the event loop run', async () => {
  expect((await drive(count(Infinity), { signal: AbortSignal.timeout(20) })).ended).toBe('stopped');
});

test('pausing works without setImmediate, as in a browser', async () => {
  vi.stubGlobal('setImmediate', undefined);
  await expect(pause()).resolves.toBeUndefined();
});

test('a limit that is no number is refused', async () => {
  await expect(drive(count(1), { seconds: Number.NaN })).rejects.toThrow(InputError);
  await expect(drive(count(1), { steps: -1 })).rejects.toThrow(/"steps"/);
});

function* named(name, turns, value = undefined) {
  for (let turn = 0; turn < turns; turn++) yield { steps: 1, progress: name };
  return value;
}

test('searches take turns by their shares, after a head start, until one has a value', async () => {
  let order = '';
  const loser = named('a', Infinity);
  const turns = takeTurns([
    { search: loser, charge: ({ steps }) => steps, headStart: 2 },
    { search: named('b', 3, 'won'), charge: ({ steps }) => 2 * steps },
    { search: named('c', 1), charge: ({ steps }) => steps },
  ]);
  const { value } = await drive(turns, { onProgress: (name) => (order += name) });
  expect([order, value]).toEqual(['aaabcaabaabaa', 'won']);
  expect(loser.next().done).toBe(true);
});

test('there is no value when every search drops out', () => {
  expect(finish(takeTurns([{ search: named('a', 2), charge: () => 1 }]))).toBeUndefined();
});
