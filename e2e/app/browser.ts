// Drives the built app in Chromium. A worker's test files share a server and a browser; a visit has a fresh profile.
// A test fails if any of its pages logged an error, threw, or asked another host for anything.
import { mkdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { expect, test as vitest } from 'vitest';
import { findTestBrowser } from '../../scripts/chromium.js';

export const root = fileURLToPath(new URL('../..', import.meta.url));

export const DEVICES = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
};
export const devices = Object.keys(DEVICES) as (keyof typeof DEVICES)[];
export const isPhone = (page: Page) => Math.min(...Object.values(page.viewportSize())) <= DEVICES.phone.viewport.width;

const executablePath = findTestBrowser();
if (!executablePath && process.env.CI === 'true') throw new Error('The browser tests need Chrome or Chromium.');
if (!executablePath) console.warn('SKIPPED: the browser tests need Chrome or Chromium, and none was found.');

const DISABLED_FEATURES = [
  // Each window would start renderers of its own for these, which doubles the cost of a visit.
  'SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI',
  // This list replaces Playwright's, so it repeats those that keep the browser steady and off the network.
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,HttpsUpgrades,LensOverlay',
  'MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch,Translate',
];
const args = [
  '--disable-gpu',
  '--disable-software-rasterizer',
  '--disable-quic',
  `--disable-features=${DISABLED_FEATURES}`,
];

let browser: Promise<Browser> | undefined;
let server: Promise<{ url: string; close(): Promise<void> }> | undefined;
let problems: string[] = [];

// biome-ignore-start lint/correctness/noEmptyPattern: Vitest reads from the pattern which fixtures these need
async function closeAfterWorker({}, run) {
  await run();
  await (await browser)?.close();
  await (await server)?.close();
}

async function checkAfterTest({}, run) {
  await run();
  await Promise.all((await browser)?.contexts().map((context) => context.close()) ?? []);
  const found = problems;
  problems = [];
  expect(found).toEqual([]);
}
// biome-ignore-end lint/correctness/noEmptyPattern: see above

/** Vitest's `test`, skipped where there is no browser. */
export const test = vitest
  .extend({ browser: [closeAfterWorker, { scope: 'worker', auto: true }], pages: [checkAfterTest, { auto: true }] })
  .skipIf(!executablePath);

/** `await eventually(() => page.title()).toBe('…')` */
export const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 40 });

/** The address of the server behind `boardwright web`. */
export async function appUrl() {
  server ??= import(join(root, 'dist/node/server.js')).then(({ serveApp }) => serveApp());
  return (await server).url;
}

interface Visit extends BrowserContextOptions {
  device?: keyof typeof DEVICES;
  /** Runs in every page before the app does. */
  before?(): void;
  /** Console errors that the test provokes. */
  expected?: RegExp;
}

/** Opens an address, such as `#/sliding`, with animations and the service worker off unless the options say so. */
export async function visit(address: string, { device = 'desktop', before, expected, ...options }: Visit = {}) {
  browser ??= chromium.launch({ executablePath, args });
  const url = new URL(address, await appUrl());
  const context = await (await browser).newContext({
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    permissions: ['clipboard-read', 'clipboard-write'],
    ...DEVICES[device],
    ...options,
  });
  context.setDefaultTimeout(30_000);
  const report = (problem: string) => expected?.test(problem) || problems.push(problem);
  context.on('console', (message) => message.type() === 'error' && report(message.text()));
  context.on('weberror', (error) => report(error.error().stack ?? error.error().message));
  context.on('request', (request) => {
    const { origin, protocol } = new URL(request.url());
    if (protocol !== 'data:' && origin !== url.origin) report(`A request left the app: ${request.url()}`);
  });
  if (before) await context.addInitScript(before);
  const page = await context.newPage();
  await page.goto(url.href);
  await page.locator('h1').waitFor();
  return page;
}

// The minified build, sent once to a page: compiling axe costs more than running it.
const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

async function findViolations() {
  const check = async (options) => (await window.axe.run({ resultTypes: ['violations'], ...options })).violations;
  const violations = await check({});
  // Colour is all that the themes differ in.
  const { dataset } = document.documentElement;
  const { theme } = dataset;
  dataset.theme = theme === 'dark' ? 'light' : 'dark';
  violations.push(...(await check({ runOnly: ['color-contrast'] })));
  dataset.theme = theme;
  return violations;
}

/** Axe finds no violation in either theme, and nothing is wider than the screen. */
export async function expectAccessible(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) {
    await (await page.context().newCDPSession(page)).send('Runtime.evaluate', { expression: AXE });
  }
  const violations = await page.evaluate(findViolations);
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect(found).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - document.body.clientWidth);
  expect(overflow, 'pixels of sideways scrolling').toBe(0);
}

/** With SCREENSHOTS=1, saves screenshots/NAME-DEVICE-THEME.png in both themes. Otherwise does nothing. */
export async function screenshot(page: Page, name: string) {
  if (!process.env.SCREENSHOTS) return;
  const device = isPhone(page) ? 'phone' : 'desktop';
  const fullPage = (await page.getByRole('dialog').count()) === 0;
  mkdirSync(join(root, 'screenshots'), { recursive: true });
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    // The page hears of the change at the start of its next frame.
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    await page.screenshot({ path: join(root, `screenshots/${name}-${device}-${colorScheme}.png`), fullPage });
  }
}

export const sample = (name: string) => readFileSync(join(root, 'e2e/samples', name), 'utf8');
