// Installs and builds whatever is missing or stale. It runs before anything is installed, so it uses
// only Node's own modules, and it talks on standard error, so that standard output stays the program's.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const BUILD_INPUTS = [
  'src',
  'config',
  'scripts/kernels.js',
  'tsconfig.json',
  'vite.config.ts',
  'package.json',
  'package-lock.json',
];
const BUILD_STAMP = join(ROOT, 'dist/.stamp');

/**
 * Runs one of this script's own command lines, and says whether it worked.
 * @param {string} commandLine
 */
export function succeeds(commandLine) {
  return spawnSync(commandLine, { cwd: ROOT, shell: true, stdio: ['ignore', 2, 2] }).status === 0;
}

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * @param {string} file
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
const packagesIn = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {});

function isInstalled() {
  const installed = packagesIn(join(ROOT, 'node_modules/.package-lock.json'));
  return Object.entries(packagesIn(join(ROOT, 'package-lock.json'))).every(
    ([folder, { version, optional }]) =>
      folder === '' || optional || (installed[folder]?.version === version && existsSync(join(ROOT, folder))),
  );
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path)).flatMap((name) => filesUnder(join(path, name)));
}

/** A hash of the sources and of the built files' names, so that a change to one or a loss of the other shows. */
function fingerprint() {
  const hash = createHash('sha256');
  for (const file of BUILD_INPUTS.flatMap(filesUnder).sort()) {
    if (!/\.(test|fixture)\./.test(file)) hash.update(file).update(readFileSync(join(ROOT, file)));
  }
  const built = filesUnder('dist').filter((file) => !file.endsWith('.stamp'));
  return hash.update(built.sort().join()).digest('hex');
}

export function buildIfStale() {
  if (existsSync(BUILD_STAMP) && readFileSync(BUILD_STAMP, 'utf8') === fingerprint()) return;
  console.error('Building Boardwright…');
  rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
  if (!succeeds('npm run -s build:node && npm run -s build:app -- --logLevel warn'))
    fail('The build failed; see above.');
  writeFileSync(BUILD_STAMP, fingerprint());
}

export function setUp() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || major === 21 || (major === 20 && minor < 19) || (major === 22 && minor < 12)) {
    fail(
      `Boardwright needs Node 20.19, or 22.12 or later, and this is ${process.versions.node}. Get one from nodejs.org.`,
    );
  }
  if (!isInstalled()) {
    console.error('Installing dependencies…');
    if (!succeeds('npm ci --include=dev --ignore-scripts --loglevel=error')) fail('The install failed; see above.');
  }
  buildIfStale();
}
