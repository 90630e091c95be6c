// Somebody else's static host: a copy of the built app in a folder deep in a site.
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { onTestFinished } from 'vitest';
import { root } from './browser.ts';

const SUB_PATH = 'club/games/boardwright';

export async function hostCopy() {
  const site = mkdtempSync(join(tmpdir(), 'boardwright-site-'));
  const folder = join(site, SUB_PATH);
  cpSync(join(root, 'dist/app'), folder, { recursive: true });
  const server = createServer(sirv(site, { dev: true })).listen(0, '127.0.0.1');
  await once(server, 'listening');

  function stop() {
    server.close();
    server.closeAllConnections();
  }

  function edit(file: string, change: (text: string) => string) {
    writeFileSync(join(folder, file), change(readFileSync(join(folder, file), 'utf8')));
  }

  /** Publishes the app anew, as a build would, with the version's name on its `<body>`. */
  function publish(version: string) {
    edit('index.html', (html) => html.replace(/<body.*?>/, `<body data-version="${version}">`));
    edit('sw.js', (code) => code.replace(/(url:.index\.html.,revision:.)\w+/, `$1${version}`));
  }

  onTestFinished(() => {
    stop();
    rmSync(site, { recursive: true });
  });
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${SUB_PATH}/`, folder, stop, publish };
}
