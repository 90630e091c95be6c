import { truncateSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { run, scratch, write } from './run.ts';

// Far too little memory to start on any of these inputs.
const env = { NODE_OPTIONS: '--max-old-space-size=64' };

beforeAll(() => {
  truncateSync(scratch(write('huge.txt', '')), 256 * 2 ** 20 + 1);
  write('many.csv', `name,edges\n${Array.from({ length: 4097 }, (_, index) => `t${index},FFFF`).join('\n')}`);
  write('wide.txt', `${'? '.repeat(501)}\n`.repeat(2));
  write('board.txt', [0, 101].map((first) => Array.from({ length: 101 }, (_, x) => first + x).join(' ')).join('\n'));
  write('deep.pdn', `[GameType "21"] 11-15 ${'(9-13 '.repeat(201)}${')'.repeat(201)} *`);
});

test.each([
  ['tiles solve --size 501x500', /500x500/],
  ['tiles solve --size 999999999x999999999', /500x500/],
  ['tiles check wide.txt', /500x500/],
  ['tiles list --set many.csv', /4,096/],
  ['tiles solve --size 500x500 --copies 4000 -o map.png', /16,384.*--tile-size 32/],
  ['tiles check huge.txt', /256 MB/],
  ['sliding shuffle --size 101x100', /100x100/],
  ['sliding solve board.txt', /100x100/],
  ['sliding draw 413725086 --tile-size 6000 -o board.png', /16,384/],
  ['sliding solve huge.txt', /256 MB/],
  ['checkers draw --size 16385 -o board.png', /16,384/],
  ['checkers check huge.txt', /256 MB/],
  ['checkers check deep.pdn', /200/],
])('%s is refused, with the limit', (commandLine, limit) => {
  const { stdout, stderr } = run(commandLine.split(' '), { exit: 2, env });
  expect(stdout + stderr).toMatch(limit);
});
