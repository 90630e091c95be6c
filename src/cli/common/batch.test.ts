import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { InputError } from '../../core/errors.ts';
import { labelled, runBatch } from './batch.ts';
import { print } from './output.ts';

let printed: string[];
beforeEach(() => {
  printed = [];
  for (const stream of [process.stdout, process.stderr]) {
    vi.spyOn(stream, 'write').mockImplementation((text) => printed.push(String(text).trimEnd()) > 0);
  }
});
afterEach(() => {
  vi.restoreAllMocks();
  process.exitCode = undefined;
});

const file = (argument) => ({ kind: 'file', argument, file: argument });

/** Each letter of a file's name is an input: x can't be read, y can't be run, and n has no answer. */
const job = (more = {}) => ({
  noun: 'letter',
  async *read({ argument }) {
    for (const letter of argument) yield letter === 'x' ? new InputError('Unreadable.', { line: 2 }) : letter;
  },
  run({ input }) {
    if (input === 'y') throw new InputError('Too large.');
    return { status: input === 'n' ? 'impossible' : 'solved', input };
  },
  tell: ({ input }, { label }) => print(labelled(label, input)),
  ...more,
});

test('a bad input costs only itself, and the gravest code is the exit', async () => {
  await runBatch([file('axn'), file('yb')], {}, job());
  expect(printed).toEqual(['axn: a', 'error: axn, line 2: Unreadable.', 'axn: n', 'error: yb: Too large.', 'yb: b']);
  expect(process.exitCode).toBe(2);
});

test('JSON has a line for every input, and names files only when there are several', async () => {
  await runBatch([file('nx')], { json: true }, job());
  expect(printed.filter((line) => line.startsWith('{')).map((line) => JSON.parse(line))).toEqual([
    { status: 'impossible', input: 'n' },
    { status: 'invalid', reason: 'line 2: Unreadable.', line: 2 },
  ]);
});

test('a mistake in a file that the input names keeps that name in JSON', async () => {
  const run = () => Promise.reject(new InputError('Unreadable.', { file: 'other', line: 3 }));
  await runBatch([file('a')], { json: true }, job({ run }));
  expect(JSON.parse(printed[1]).reason).toBe('other, line 3: Unreadable.');
});

test('typed inputs are labelled only if the job asks', async () => {
  const typed = ['a', 'b'].map((argument) => ({ kind: 'text', argument }));
  await runBatch(typed, {}, job());
  await runBatch(typed, {}, job({ labelsTyped: true }));
  expect(printed).toEqual(['a', 'b', 'a: a', 'b: b']);
});

test('results keep their order though later inputs finish first', async () => {
  let release = () => {};
  const last = new Promise((resolve) => {
    release = resolve;
  });
  const run = async ({ input }) => {
    if (input === 'c') release();
    else await last;
    return { input };
  };
  await runBatch([file('abc')], {}, job({ run, ahead: 3 }));
  expect(printed).toEqual(['a', 'b', 'c']);
});

test('what takes one input refuses a second before any work', async () => {
  const run = vi.fn();
  await expect(runBatch([file('ab')], {}, job({ run, single: '-o' }))).rejects.toThrow('-o takes one letter');
  expect(run).not.toHaveBeenCalled();
});

test('Ctrl-C tells what the search has found, writes no file, and ends the batch', async () => {
  const write = vi.fn();
  const run = ({ input }, signal) => {
    process.emit('SIGINT');
    return { input: `${input} ${signal.aborted}` };
  };
  await expect(runBatch([file('ab')], {}, job({ run, write, isSearch: true }))).rejects.toThrow('abort');
  expect(printed).toEqual(['a true']);
  expect(write).not.toHaveBeenCalled();
});
