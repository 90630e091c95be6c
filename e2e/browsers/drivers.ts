// Firefox through Puppeteer, and WebKit through its WebDriver, behind the few steps that the flows need.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import puppeteer from 'puppeteer-core';
import { vi } from 'vitest';
import { findProgram } from '../../scripts/chromium.js';

export type Spot = { x: number; y: number };

export interface Driver {
  open(url: string): Promise<unknown>;
  /** Runs a function in the page. Its arguments and result are JSON. */
  run(script: (...args) => unknown, ...args: unknown[]): Promise<unknown>;
  /** Presses the mouse at the first spot and lets go at the last. */
  drag(...spots: Spot[]): Promise<unknown>;
  /** `\n` is Enter, and `\x1b` Escape. */
  type(text: string): Promise<unknown>;
  resize(width: number, height: number): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

const ESCAPE = '\x1b';

async function startFirefox(executablePath: string): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    extraPrefsFirefox: { 'ui.prefersReducedMotion': 1, 'dom.ipc.processPrelaunch.enabled': false },
  });
  const [page] = await browser.pages();
  return {
    open: (url) => page.goto(url),
    run: (script, ...args) => page.evaluate(script, ...args),
    async drag(start, ...rest) {
      await page.mouse.move(start.x, start.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y, { steps: 2 });
      await page.mouse.up();
    },
    type: (text) => (text === ESCAPE ? page.keyboard.press('Escape') : page.keyboard.type(text)),
    resize: (width, height) => page.setViewport({ width, height }),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as { port: number };
  await once(server.close(), 'close');
  return port;
}

const WEBDRIVER_KEYS = { '\n': '\uE007', [ESCAPE]: '\uE00C' };

/** WebKitGTK has no headless mode, so it gets a display of its own. */
async function startWebKit(program: string): Promise<Driver> {
  const port = await freePort();
  const child = spawn('xvfb-run', ['-a', '-s', '-screen 0 1400x1000x24', program, `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1', NO_AT_BRIDGE: '1' },
  });
  await once(child, 'spawn');
  const stop = () => process.kill(-child.pid);

  async function ask(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  const { sessionId } = await vi
    .waitFor(() => ask('/status'), { timeout: 30_000 })
    .then(() => ask('/session', { capabilities: {} }))
    .catch((error) => {
      stop();
      throw error;
    });
  const tell = (path: string, body?: object) => ask(`/session/${sessionId}/${path}`, body);
  const run = (script, ...args) => tell('execute/sync', { script: `return (${script})(...arguments)`, args });
  const act = (type: string, actions: object[]) => tell('actions', { actions: [{ type, id: type, actions }] });
  const moveTo = ({ x, y }: Spot) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
  const strike = (key: string) => ['keyDown', 'keyUp'].map((type) => ({ type, value: WEBDRIVER_KEYS[key] ?? key }));
  return {
    open: (url) => tell('url', { url }),
    run,
    drag: (start, ...rest) =>
      act('pointer', [
        moveTo(start),
        { type: 'pointerDown', button: 0 },
        ...rest.map(moveTo),
        { type: 'pointerUp', button: 0 },
      ]),
    type: (text) => act('key', [...text].flatMap(strike)),
    async resize(width, height) {
      const frame = await run(() => outerHeight - innerHeight);
      await tell('window/rect', { width, height: height + frame });
    },
    screenshot: async () => Buffer.from(await tell('screenshot'), 'base64'),
    close: () => ask(`/session/${sessionId}`, undefined, 'DELETE').finally(stop),
  };
}

export const FIREFOX = {
  name: 'Firefox',
  program: process.env.FIREFOX_PATH ?? findProgram('firefox-esr', 'firefox'),
  start: startFirefox,
};

export const WEBKIT = {
  name: 'WebKit',
  program: findProgram('xvfb-run') && findProgram('WebKitWebDriver'),
  start: startWebKit,
};

export type Browser = typeof FIREFOX;
