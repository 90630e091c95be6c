import { afterEach, expect, test, vi } from 'vitest';
import { InputError } from '../core/errors.ts';
import { drive } from '../core/search.ts';
import { connectWorker } from '../core/worker/connect.ts';
import { serveCalls } from '../core/worker/serve.ts';
import { createBrowserStore } from './browser-store.ts';
import { createWorkerSolver } from './worker-solver.ts';

function* countForever() {
  for (let count = 1; ; count++) yield { steps: 1, progress: count };
}

const methods = {
  echo: async (...args) => args,
  count: (_problem, options) => drive(countForever(), options),
  warm: (options) => drive(countForever(), options),
  doubt: async ({ onWarning }) => onWarning({ message: 'Hmm.', line: 2 }),
  hang: () => new Promise(() => undefined),
  leak: async () => () => 'a function is not plain data',
  async refuse() {
    throw new InputError('Tile 7 appears twice.', { file: 'board.txt', line: 3, column: 5 });
  },
};

/** Both ends in one thread, with a real channel between them, so that everything is cloned as for a worker. */
function connect() {
  const workers = [];
  const solver = connectWorker<typeof methods>(() => {
    const { port1, port2 } = new MessageChannel();
    serveCalls(methods, port2);
    workers.push(Object.assign(port1, { terminate: vi.fn(() => port1.close()) }));
    return workers.at(-1);
  });
  return { solver, workers };
}

afterEach(() => vi.useRealTimers());

test('starts one worker, at the first call, and passes plain data both ways', async () => {
  const { solver, workers } = connect();
  expect(await Promise.resolve(solver)).toBe(solver);
  expect(workers).toHaveLength(0);
  expect(await Promise.all([solver.echo([1], { seed: 2 }), solver.echo()])).toEqual([[[1], { seed: 2 }], []]);
  expect(workers).toHaveLength(1);
});

test('reports the first and the last progress, and not a flood between', async () => {
  const reports = [];
  const result = await connect().solver.count(null, { steps: 20_000, onProgress: (count) => reports.push(count) });
  expect(result).toEqual({ ended: 'steps', steps: 20_000 });
  expect([reports[0], reports.at(-1)]).toEqual([1, 20_000]);
  expect(reports.length).toBeLessThan(500);
});

test('a signal stops its own call and no other', async () => {
  const { solver } = connect();
  const [first, second] = [new AbortController(), new AbortController()];
  const other = solver.warm({ signal: second.signal });
  const stopped = await solver.count(null, { signal: first.signal, onProgress: () => first.abort() });
  expect(stopped.ended).toBe('stopped');
  expect(await Promise.race([other, solver.echo('still running')])).toEqual(['still running']);
  second.abort();
  expect((await other).ended).toBe('stopped');
});

test('a signal that has aborted already stops the call', async () => {
  expect((await connect().solver.count(null, { signal: AbortSignal.abort() })).ended).toBe('stopped');
});

test('an input error keeps its class and place', async () => {
  const error = await connect()
    .solver.refuse()
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error).toMatchObject({ message: 'Tile 7 appears twice.', file: 'board.txt', line: 3, column: 5 });
});

test('what cannot cross, and a method that is not there, reject and leave the worker working', async () => {
  const { solver, workers } = connect();
  await expect(solver.echo(() => 1)).rejects.toThrow(/cloned/);
  await expect(solver.leak()).rejects.toThrow(/cloned/);
  await expect(solver.missing()).rejects.toThrow('no method "missing"');
  expect(await solver.echo(1)).toEqual([1]);
  expect(workers).toHaveLength(1);
});

test('a crash rejects the calls under way, and the next call gets a new worker', async () => {
  const { solver, workers } = connect();
  const call = solver.hang();
  workers[0].dispatchEvent(Object.assign(new Event('error'), { message: 'out of memory' }));
  await expect(call).rejects.toThrow('The solver stopped unexpectedly (out of memory). Try again.');
  expect(workers[0].terminate).toHaveBeenCalled();
  expect(await solver.echo(1)).toEqual([1]);
  expect(workers).toHaveLength(2);
});

test('a worker that ignores Stop is ended', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { solver, workers } = connect();
  const call = solver.hang({ signal: AbortSignal.abort() });
  vi.runAllTimers();
  await expect(call).rejects.toMatchObject({ name: 'AbortError' });
  expect(workers[0].terminate).toHaveBeenCalled();
});

test('closing rejects the calls under way', async () => {
  const { solver } = connect();
  const call = solver.hang();
  solver.close();
  await expect(call).rejects.toMatchObject({ name: 'AbortError' });
});

test('without IndexedDB the store keeps nothing and does not fail', async () => {
  const store = createBrowserStore();
  await store.set('table', Uint8Array.of(1));
  expect(await store.get('table')).toBeUndefined();
});

test('a callback that throws rejects its call and stops it', async () => {
  const onProgress = () => {
    throw new Error('mine');
  };
  const { solver } = connect();
  await expect(solver.count(null, { onProgress })).rejects.toThrow('mine');
  expect(await solver.echo(1)).toEqual([1]);
});

test('warnings come back from the worker', async () => {
  const warnings = [];
  await connect().solver.doubt({ onWarning: (warning) => warnings.push(warning) });
  expect(warnings).toEqual([{ message: 'Hmm.', line: 2 }]);
});

test('a wrong argument is an InputError', async () => {
  const { solver } = connect();
  for (const wrong of [{ signal: 'stop' }, { onProgress: 7 }, () => 1])
    await expect(solver.echo(wrong)).rejects.toThrow(InputError);
  for (const game of ['chess', undefined, {}])
    expect(() => createWorkerSolver(game)).toThrow(/"game" must be .*"checkers"/);
});
