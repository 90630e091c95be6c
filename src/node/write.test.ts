import {
  chmodSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { writeWhole } from './write.ts';

let folder = '';
const at = (name) => join(folder, name);

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'boardwright-'));
  writeFileSync(at('map.txt'), 'older', { mode: 0o600 });
});
afterEach(() => rmSync(folder, { recursive: true }));

test('a write that fails halfway leaves the older file and nothing else', async () => {
  function* untilFull() {
    yield 'half';
    throw Object.assign(new Error('no space'), { code: 'ENOSPC' });
  }
  await expect(writeWhole(at('map.txt'), untilFull())).rejects.toThrow(/map\.txt: the disk is full/);
  expect([readdirSync(folder), readFileSync(at('map.txt'), 'utf8')]).toEqual([['map.txt'], 'older']);
});

test('writing through a link keeps the link and the permissions', async () => {
  symlinkSync(at('map.txt'), at('link.txt'));
  await writeWhole(at('link.txt'), 'newer');
  expect(readFileSync(at('map.txt'), 'utf8')).toBe('newer');
  expect([lstatSync(at('link.txt')).isSymbolicLink(), statSync(at('map.txt')).mode & 0o777]).toEqual([true, 0o600]);
});

test("a dead writer's draft is removed, and a live one's is not", async () => {
  const live = `.map.txt.${process.pid}-999.part`;
  writeFileSync(at(live), '');
  writeFileSync(at('.map.txt.99999999-0.part'), '');
  await writeWhole(at('map.txt'), 'newer');
  expect(readdirSync(folder).sort()).toEqual([live, 'map.txt']);
});

test('missing folders are made, and a folder in the way is named', async () => {
  await writeWhole(at('a/b/c.txt'), 'é');
  expect(readFileSync(at('a/b/c.txt'), 'utf8')).toBe('é');
  await expect(writeWhole(at('a'), '')).rejects.toThrow(/is a folder/);
});

test('a mode that the umask would narrow is kept, and a read-only file is refused', async () => {
  chmodSync(at('map.txt'), 0o666);
  await writeWhole(at('map.txt'), 'newer');
  expect(statSync(at('map.txt')).mode & 0o777).toBe(0o666);
  chmodSync(at('map.txt'), 0o444);
  await expect(writeWhole(at('map.txt'), 'newest')).rejects.toThrow('it is read-only');
  expect(readFileSync(at('map.txt'), 'utf8')).toBe('newer');
});

test('a link to nothing is written through, and a circle of links is named', async () => {
  symlinkSync('second', at('first'));
  symlinkSync('new.txt', at('second'));
  await writeWhole(at('first'), 'text');
  expect([lstatSync(at('first')).isSymbolicLink(), readFileSync(at('new.txt'), 'utf8')]).toEqual([true, 'text']);
  symlinkSync('loop', at('loop'));
  await expect(writeWhole(at('loop'), '')).rejects.toThrow('in a circle');
});
