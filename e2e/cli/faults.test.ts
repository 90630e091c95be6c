import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { environment, pngSize, program, read, refusal, run, scratch, start, write } from './run.ts';

const OLDER = 'an older file';
const LARGE_MAP = ['tiles', 'solve', '--size', '60x60', '--copies', 50, '--seed', 1];

/** Starts to write a large picture over an older file, and signals the program once bytes are on the disk. */
async function signalInMidWrite(place, signal) {
  const file = write(`${place}/map.png`, OLDER);
  const child = start([...LARGE_MAP, '-o', file]);
  child.stdout.resume();
  const isDraft = (name) => name !== 'map.png' && statSync(scratch(`${place}/${name}`)).size > 0;
  await vi.waitUntil(() => readdirSync(scratch(place)).some(isDraft), { timeout: 60_000, interval: 10 });
  child.kill(signal);
  const [code] = await once(child, 'exit');
  return code;
}

const inShell = (commandLine) =>
  spawnSync('sh', ['-c', `boardwright() { "$0" "${program}" "$@"; }; ${commandLine}`, process.execPath], {
    cwd: scratch(),
    env: environment(),
    encoding: 'utf8',
  });

describe.skipIf(process.platform === 'win32')('faults', () => {
  test('Ctrl-C in mid-write exits with 130, keeps the older file and leaves no draft', async () => {
    expect(await signalInMidWrite('interrupted', 'SIGINT')).toBe(130);
    expect(readdirSync(scratch('interrupted'))).toEqual(['map.png']);
    expect(read('interrupted/map.png')).toBe(OLDER);
  });

  test('a kill in mid-write keeps the older file, and the next write clears the draft', async () => {
    await signalInMidWrite('killed', 'SIGKILL');
    expect(read('killed/map.png')).toBe(OLDER);
    run(['tiles', 'solve', '--size', '2x1', '-o', 'killed/map.png']);
    expect(readdirSync(scratch('killed'))).toEqual(['map.png']);
    expect(pngSize('killed/map.png')).toEqual([240, 120]);
  });

  test('a write that runs out of room keeps the older file and says why', () => {
    write('cramped/map.svg', OLDER);
    const { status, stderr } = inShell('ulimit -f 8; boardwright tiles solve -o cramped/map.svg');
    expect(stderr).toMatch(/Can't write cramped\/map\.svg: it would be larger than the system allows/);
    expect(status).toBe(2);
    expect(readdirSync(scratch('cramped'))).toEqual(['map.svg']);
    expect(read('cramped/map.svg')).toBe(OLDER);
  });

  test.skipIf(!existsSync('/dev/full'))('output to a full disk is an error, not a silent loss', () => {
    const { status, stderr } = inShell('boardwright tiles list > /dev/full');
    expect(stderr).toMatch(/^error: Can't write the output: .*no space/);
    expect(status).toBe(2);
  });

  test('a folder that can not be made is named', () => {
    write('taken', OLDER);
    expect(refusal(['demo', '--out', 'taken'])).toMatch(/Can't write taken\/carcassonne-7x7\.png/);
    expect(read('taken')).toBe(OLDER);
  });

  test('a closed pipe ends the program quietly', async () => {
    const child = start(LARGE_MAP);
    child.stdout.destroy();
    const errors = child.stderr.toArray();
    const [code] = await once(child, 'exit');
    expect([code, (await errors).join('')]).toEqual([0, '']);
  });
});

test('a workbook or a picture given as text is told for what it is', () => {
  const workbook = write('tiles.xlsx', Buffer.from('PK\x03\x04\x14\0\x06\0\n\x9c\xff', 'latin1'));
  expect(refusal(['tiles', 'solve', '--set', workbook])).toMatch(/tiles\.xlsx: This is a workbook.*CSV/);
  const picture = write('board.png', Buffer.from('\x89PNG\r\n\x1a\n\0\0', 'latin1'));
  for (const game of ['checkers', 'tiles', 'sliding']) {
    expect(refusal([game, 'check', picture])).toMatch(/^error: board\.png: This is a picture[^\n]*\n$/);
  }
});
