import { spawn } from 'node:child_process';
import type { Command } from 'commander';
import { InputError } from '../core/errors.ts';
import { type AppServer, serveApp } from '../node/server.ts';
import { addExamples } from './common/command.ts';
import { wholeNumber } from './common/options.ts';
import { note, print, warn } from './common/output.ts';

// A browser keeps saved work for each port, so the usual one is fixed.
const USUAL_PORT = 4747;

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };

function openInBrowser(url: string): void {
  spawn(OPENERS[process.platform] ?? 'xdg-open', [url], { stdio: 'ignore', detached: true })
    .on('error', () => note('No browser could be opened from here. Paste the address into one.'))
    .unref();
}

async function serveOnUsualPort(): Promise<AppServer> {
  try {
    return await serveApp({ port: USUAL_PORT });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const server = await serveApp();
    warn(`Port ${USUAL_PORT} is in use, so another was picked. Work saved under the usual address won't show here.`);
    return server;
  }
}

export function define(command: Command): void {
  command
    .option('--port <n>', `the port to listen on; 0 picks a free one (default: ${USUAL_PORT})`, wholeNumber(0, 65_535))
    .option('--no-open', 'print the address without opening a browser')
    .action(async ({ port, open }: { port?: number; open: boolean }) => {
      const { url } = await (port === undefined ? serveOnUsualPort() : serveApp({ port }));
      print(url);
      note('Boardwright is running at that address. Ctrl-C stops it.');
      if (open) openInBrowser(url);
    });
  addExamples(command, ['web', 'web --port 8080 --no-open']);
}
