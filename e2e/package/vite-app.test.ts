// examples/vite-app, installed from the packed tarball. Vite itself comes from this checkout, to save an install.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { build, createServer, preview } from 'vite';
import { beforeAll, expect, onTestFinished } from 'vitest';
import { eventually, test, visit } from '../app/browser.ts';
import { pack, projectWith, root } from './pack.ts';

let settings: { root: string; logLevel: 'error' };

beforeAll(() => {
  const project = projectWith('vite-app', pack());
  for (const file of ['index.html', 'main.js']) cpSync(join(root, 'examples/vite-app', file), join(project, file));
  settings = { root: project, logLevel: 'error' };
});

const LOOPBACK = { host: '127.0.0.1', port: 0 };

async function expectAnswers(server) {
  onTestFinished(() => server.close());
  const page = await visit(server.resolvedUrls.local[0]);
  await eventually(() => page.locator('figcaption').allInnerTexts()).toEqual([
    expect.stringMatching(/^31 moves: [UDLR2]+$/),
    expect.stringMatching(/^A legal 7×7 layout/),
    'Black plays 15x22',
  ]);
  expect(page.workers()).toHaveLength(3);
  await page.close();
}

test('solves each game in a worker when built', async () => {
  await build(settings);
  await expectAnswers(await preview({ ...settings, preview: LOOPBACK }));
});

test('solves each game in a worker under the development server', async () => {
  const server = await createServer({ ...settings, server: { ...LOOPBACK, watch: null } });
  await expectAnswers(await server.listen());
});
