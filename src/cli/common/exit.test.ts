import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

test.skipIf(process.platform === 'win32')('a Ctrl-C that comes as a task ends is not lost', () => {
  const program = `
    import { stat } from 'node:fs/promises';
    await import('${new URL('../../../scripts/strip-types.js', import.meta.url)}');
    const { interruptible } = await import('${new URL('./exit.ts', import.meta.url)}');
    for (const wait of [() => {}, () => stat('.'), () => new Promise(setImmediate)]) {
      const task = async () => {
        await wait();
        process.kill(process.pid, 'SIGINT');
      };
      console.log(await interruptible(task).then(() => 'lost', (error) => error.name));
    }`;
  const output = execFileSync(process.execPath, ['--input-type=module', '--eval', program], { encoding: 'utf8' });
  expect(output).toBe('AbortError\n'.repeat(3));
});
