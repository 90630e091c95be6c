import { type Browser, chromium } from 'playwright-core';

// Benchmarks run from `build/bench`, which has neither the scripts nor the built app beside it.
const importFromRoot = (path: string) => import(new URL(`../../${path}`, import.meta.url).href);

/** Serves the built app for a measurement in Chromium, which draws without a graphics card. */
export async function withApp(measure: (browser: Browser, url: string) => Promise<void>): Promise<void> {
  const executablePath = (await importFromRoot('scripts/chromium.js')).findChromium();
  if (!executablePath) return console.log('Skipped: this needs Chrome or Chromium.');
  const server = await (await importFromRoot('dist/node/server.js')).serveApp();
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
  try {
    await measure(browser, server.url);
  } finally {
    await browser.close();
    await server.close();
  }
}
