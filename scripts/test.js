import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { ROOT, setUp, succeeds } from './set-up.js';

const NO_BROWSER = 'No Chrome or Chromium was found, and none could be installed. Install one, or set CHROME_PATH.';

async function ensureBrowser() {
  const { findTestBrowser } = await import('./chromium.js');
  if (!findTestBrowser() && process.getuid?.() === 0 && existsSync('/usr/bin/apt-get')) {
    console.error('The browser tests need Chromium. Installing "chromium" and "chromium-headless-shell" with apt…');
    const install = 'DEBIAN_FRONTEND=noninteractive apt-get install -y -qq';
    succeeds(`apt-get update -qq; ${install} chromium && ${install} chromium-headless-shell`);
  }
  if (!findTestBrowser()) {
    console.error("The browser tests need Chromium. Downloading Playwright's…");
    succeeds('npx playwright-core install --no-shell chromium');
  }
  return findTestBrowser() !== undefined;
}

setUp();
const hasBrowser = await ensureBrowser();
if (!hasBrowser && process.env.CI === 'true') {
  console.error(NO_BROWSER);
  process.exit(1);
}
const vitest = ['node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2)];
const { status } = spawnSync(process.execPath, vitest, { cwd: ROOT, stdio: 'inherit' });
if (!hasBrowser)
  console.error(`\n${'!'.repeat(72)}\nTHE BROWSER TESTS WERE SKIPPED.\n${NO_BROWSER}\n${'!'.repeat(72)}`);
process.exit(status ?? 1);
