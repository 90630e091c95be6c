import { existsSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { InputError } from '../core/errors.ts';
import { errorCode } from './file-errors.ts';

export interface AppServer {
  /** Such as `http://127.0.0.1:4747/`. */
  url: string;
  close(): Promise<void>;
}

const LOOPBACK = '127.0.0.1';
const APP_FOLDER = fileURLToPath(new URL('../app/', import.meta.url));

// A page elsewhere can point its own name at the loopback address, but its requests still carry that name.
const LOCAL_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${reason}\n`);
}

/**
 * sirv pipes a file to its response, so a download that is dropped would leave the file open, and a file that can't be
 * opened would end the program. Reading the file to its end closes it, whatever the browser does.
 */
function sendWhole(response: ServerResponse): void {
  response.once('pipe', (file: Readable) =>
    queueMicrotask(() =>
      buffer(file.unpipe(response)).then(
        (bytes) => response.end(bytes),
        () => response.destroy(),
      ),
    ),
  );
}

function createHandler(): (request: IncomingMessage, response: ServerResponse) => void {
  const serveFile = sirv(APP_FOLDER, {
    // Looks at the disk on each request, so a rebuild or an upgrade can't leave it with a stale list.
    dev: true,
    etag: true,
    setHeaders: sendWhole,
    onNoMatch: (_request, response) => refuse(response, 404, 'There is no such page.'),
  });
  return (request, response) => {
    response.setHeader('X-Content-Type-Options', 'nosniff');
    // sirv throws on a range that ends before it starts. A server may ignore ranges, and these files are small.
    request.headers.range = undefined;
    if (!LOCAL_HOST.test(request.headers.host ?? '')) refuse(response, 403, `Open this app at ${LOOPBACK}.`);
    else if (request.method === 'GET' || request.method === 'HEAD') serveFile(request, response);
    else refuse(response.setHeader('Allow', 'GET, HEAD'), 405, 'This server only hands out files.');
  };
}

function explainListenError(error: unknown, port: number): unknown {
  const cause = { EADDRINUSE: 'is in use', EACCES: 'needs more permission' }[errorCode(error) ?? ''];
  return cause ? new InputError(`Port ${port} ${cause}. Choose another, or 0 for any free one.`) : error;
}

/** Serves the web app, and nothing else, on the loopback address. Port 0, the default, picks a free one. */
export async function serveApp({ port = 0 }: { port?: number } = {}): Promise<AppServer> {
  if (!existsSync(`${APP_FOLDER}index.html`)) {
    throw new InputError('The web app has not been built. Run "npm run build:app" in the package first.');
  }
  const server = createServer(createHandler());
  await new Promise<void>((resolve, reject) => {
    // A later error, such as running out of descriptors, costs one connection.
    server.on('error', (error) => reject(explainListenError(error, port))).listen(port, LOOPBACK, resolve);
  });
  const bound = server.address() as AddressInfo;
  return {
    url: `http://${bound.address}:${bound.port}/`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
