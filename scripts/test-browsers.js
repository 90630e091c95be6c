// Runs each game's main flow in Firefox and WebKit. Where apt can be run with no password, it first installs what is missing.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { ROOT, setUp, succeeds } from './set-up.js';

/** Debian's packages, and the program that each gives. */
const PACKAGES = {
  'firefox-esr': 'firefox-esr',
  'webkit2gtk-driver': 'WebKitWebDriver',
  xvfb: 'xvfb-run',
  xauth: 'xauth',
};

setUp();
const { findProgram } = await import('./chromium.js');
const missing = Object.entries(PACKAGES).flatMap(([name, program]) => (findProgram(program) ? [] : name));
if (missing.length > 0 && existsSync('/usr/bin/apt-get')) {
  console.error(`Installing ${missing.join(', ')} with apt…`);
  const apt = `${process.getuid?.() === 0 ? '' : 'sudo -n '}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  succeeds(`${apt} update; ${apt} install -y --no-install-recommends ${missing.join(' ')}`);
}
const vitest = ['node_modules/vitest/vitest.mjs', 'run', '--project=browsers', ...process.argv.slice(2)];
process.exit(spawnSync(process.execPath, vitest, { cwd: ROOT, stdio: 'inherit' }).status ?? 1);
