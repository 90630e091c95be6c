// Threads run the built files, so the threaded solver is tested on those, in a program of its own.
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { root } from './run.ts';

function program(body) {
  const opening = `
    import { createThreadedSolver } from 'boardwright/node';
    const solver = createThreadedSolver({ threads: 2 });
    const { position } = await solver.shuffle({ width: 6, height: 6 }, { seed: 1 });
    // Two boards report progress at once only when a second thread has started.
    const started = new Set();
    let ready;
    const bothStarted = new Promise((resolve) => { ready = resolve; });
    const begin = (name, signal) =>
      solver.solve(position, { seconds: 100, signal, onProgress: () => started.add(name).size === 2 && ready() });`;
  const options = { cwd: root, encoding: 'utf8', timeout: 90_000 };
  return execFileSync(process.execPath, ['--input-type=module', '--eval', opening + body], options).trim();
}

test('close stops the boards that are running and those that wait', () => {
  const output = program(`
    const results = [begin(1), begin(2), begin(3)];
    await bothStarted;
    await solver.close();
    console.log((await Promise.all(results)).map(({ ended }) => ended).join());`);
  expect(output).toBe('stopped,stopped,stopped');
});

test("a thread obeys a board's signal, reports bad input as such, and lets the program end unclosed", () => {
  const output = program(`
    const [here, there] = [new AbortController(), new AbortController()];
    const results = [begin(1, here.signal), begin(2, there.signal)];
    await bothStarted;
    there.abort();
    const { ended, status } = await results[1];
    const error = await solver.solve(position, { goal: 'spiral' }).catch((error) => error.name);
    here.abort();
    console.log(ended, status, error);`);
  expect(output).toBe('stopped solved InputError');
});

test('an onProgress that throws on another thread rejects its own call', () => {
  const output = program(`
    const here = new AbortController();
    const first = begin(1, here.signal);
    const onProgress = () => { throw new Error('mine'); };
    const message = await solver.solve(position, { seconds: 100, onProgress, onWarning() {} }).catch((error) => error.message);
    here.abort();
    console.log(message, (await first).ended);`);
  expect(output).toBe('mine stopped');
});
