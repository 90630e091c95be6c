import { once } from 'node:events';
import { readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { refusal, root, start } from './run.ts';

let server: ReturnType<typeof start>;
let url: URL;

beforeAll(async () => {
  server = start(['web', '--port', 0, '--no-open']);
  url = new URL(String(await once(server.stdout, 'data')).trim());
});

afterAll(() => server.kill());

// `fetch` would tidy the path and refuse the header before either reached the server.
async function ask(path, options = {}) {
  const [response] = await once(request({ host: url.hostname, port: url.port, path, ...options }).end(), 'response');
  return { status: response.statusCode, type: response.headers['content-type'], body: await text(response) };
}

test('prints a loopback address and serves the built app there', async () => {
  expect(url.href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const { status, body } = await ask('/');
  expect([status, body]).toEqual([200, readFileSync(join(root, 'dist/app/index.html'), 'utf8')]);
  expect((await ask(/src="\.(\S+\.js)"/.exec(body)[1])).type).toMatch(/javascript/);
});

test.each([
  '/../cli/main.js',
  '/%2e%2e/cli/main.js',
  '/..%2f..%2fpackage.json',
  '/..\\cli\\main.js',
  '/%00',
  '/%',
  '/assets/',
])('serves nothing for %s', async (path) => {
  expect((await ask(path)).status).toBe(404);
});

test('answers only to its own name, and only with files', async () => {
  expect((await ask('/', { headers: { host: 'elsewhere.invalid' } })).status).toBe(403);
  expect((await ask('/', { headers: { host: `localhost:${url.port}` } })).status).toBe(200);
  expect((await ask('/', { method: 'POST' })).status).toBe(405);
});

test('survives a range that makes no sense', async () => {
  await ask('/', { headers: { range: 'bytes=50-10' } });
  expect((await ask('/')).status).toBe(200);
});

test.runIf(process.platform === 'linux')('a dropped download leaves no file open', async () => {
  const sizeOf = (name) => statSync(join(root, 'dist/app/assets', name)).size;
  const [largest] = readdirSync(join(root, 'dist/app/assets')).sort((one, other) => sizeOf(other) - sizeOf(one));
  for (let count = 0; count < 20; count++) {
    const socket = connect(Number(url.port), url.hostname);
    socket.write(`GET /assets/${largest} HTTP/1.1\r\nHost: localhost\r\n\r\n`.repeat(3));
    await once(socket, 'data');
    socket.destroy();
  }
  const open = `/proc/${server.pid}/fd`;
  const openFiles = () => readdirSync(open).filter((number) => readlinkSync(join(open, number)).endsWith(largest));
  await vi.waitFor(() => expect(openFiles()).toEqual([]), { timeout: 30_000 });
  expect((await ask('/')).status).toBe(200);
});

test('a port that is taken or impossible is refused with the cure', () => {
  expect(refusal(['web', '--port', url.port, '--no-open'])).toContain(`Port ${url.port} is in use. Choose another`);
  expect(refusal(['web', '--port', 70_000])).toContain('from 0 to 65,535');
});
