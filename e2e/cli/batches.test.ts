import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { environment, lines, program, read, root, run, runJson, scratch, start, write } from './run.ts';

const GAMES = ['11-15 24-20 8-11 20-16', '11-15 23-19', '9-14 22-17 11-15 25-22', '11-15 11-16'];
const pdnOf = (count, kinds) =>
  Array.from({ length: count }, (_, at) => `[Event "Round ${at + 1}"]\n\n${GAMES[at % kinds]} *\n`).join('\n');
const withoutTimes = (results) => results.map(({ ms, ...rest }) => rest);

test('several threads give the results of one, in order, with a bad game in its place', () => {
  const file = write('club.pdn', pdnOf(8, GAMES.length));
  for (const [command, exit] of [
    ['solve', 2],
    ['annotate', 1],
  ]) {
    const [one, three] = [1, 3].map((threads) =>
      withoutTimes(runJson(['checkers', command, file, '--depth', 8, '--threads', threads], { exit })),
    );
    expect(one.map(({ game }) => game)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
    expect(three).toEqual(one);
  }
});

test('with threads, a position is answered before the next is sent, and Ctrl-C ends the program', async () => {
  const child = start(['checkers', 'solve', '-', '--time', 100, '--threads', 2, '--json']);
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  child.stdin.write('B:W6:B1\n');
  expect(JSON.parse((await answers.next()).value).move).toBe('1x10');
  child.stdin.write('B:W6:B1\n11-15\n11-16\n');
  await answers.next();
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([130, null]);
});

const hasParallel = spawnSync('parallel', ['--version']).stdout?.includes('GNU parallel');

test.skipIf(!hasParallel && process.env.CI !== 'true')("the manual's lines for GNU parallel lose nothing", () => {
  write('games.pdn', pdnOf(12, 2));
  write('boards.txt', run(['sliding', 'shuffle', '--size', '3x3', '--count', 120, '--seed', 1]).stdout);
  chmodSync(scratch(write('bin/boardwright', `#!/bin/sh\nexec "${process.execPath}" "${program}" "$@"\n`)), 0o755);
  const env = environment({ PATH: `${scratch('bin')}:${process.env.PATH}`, PARALLEL_HOME: scratch() });
  for (const line of readFileSync(join(root, 'docs/command-line.md'), 'utf8').match(/^parallel .*/gm)) {
    const { status, stderr } = spawnSync(line, { shell: true, cwd: scratch(), env, encoding: 'utf8' });
    expect(status, stderr).toBe(0);
  }
  expect(lines(read('annotated.pdn'))).toEqual(lines(run(['checkers', 'annotate', 'games.pdn']).stdout));
  expect(lines(read('solved.jsonl')).map((line) => JSON.parse(line).moves)).toEqual(
    runJson(['sliding', 'solve', 'boards.txt']).map(({ moves }) => moves),
  );
});
