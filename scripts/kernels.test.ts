import { appendFileSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { instantiate } from '../src/kernels/load.ts';
import { buildKernels } from './kernels.js';

function folderWith(files: Record<string, string>): string {
  const folder = mkdtempSync(join(tmpdir(), 'kernels-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

test('each variant sees its own constants, and each instance has its own state', async () => {
  const folder = folderWith({ 'count.ts': 'let total = 0; export function add(): i32 { return total += STEP; }' });
  await buildKernels({ count: { source: 'count.ts', variants: { twos: { STEP: 2 }, tens: { STEP: 10 } } } }, folder);
  const [twos, moreTwos, tens] = await Promise.all(
    ['twos', 'twos', 'tens'].map(async (name) =>
      instantiate<{ add(): number }>((await import(join(folder, `built/count.${name}.ts`))).default),
    ),
  );
  expect([twos.add(), twos.add(), moreTwos.add(), tens.add()]).toEqual([2, 4, 2, 10]);
});

test('only what is stale is compiled again, and what has left the table is removed', async () => {
  const folder = folderWith({
    'shared.ts': 'export const ONE = 1;',
    'user.ts': "import { ONE } from './shared'; export function get(): i32 { return ONE; }",
    'sized.ts': 'export function get(): i32 { return SIZE; }',
  });
  const sized = (SIZE: number) => ({ sized: { source: 'sized.ts', variants: { only: { SIZE } } } });
  const table = { user: { source: 'user.ts' }, ...sized(8) };
  expect(await buildKernels(table, folder)).toEqual(['user.ts', 'sized.only.ts']);
  expect(await buildKernels(table, folder)).toEqual([]);
  appendFileSync(join(folder, 'shared.ts'), 'export const TWO = 2;');
  expect(await buildKernels(table, folder)).toEqual(['user.ts']);
  expect(await buildKernels(sized(10), folder)).toEqual(['sized.only.ts']);
  expect(readdirSync(join(folder, 'built')).toSorted()).toEqual(['sized.only.ts']);
});

test('a kernel that does not compile fails the build, with the place', async () => {
  const folder = folderWith({ 'bad.ts': '\nexport function get(): i32 { return missing; }' });
  await expect(buildKernels({ bad: { source: 'bad.ts' } }, folder)).rejects.toThrow(/'missing'.*bad\.ts\(2,/s);
});
