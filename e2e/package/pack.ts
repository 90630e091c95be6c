// Installs the package outside the checkout, as a user would.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect } from 'vitest';

export const root = fileURLToPath(new URL('../..', import.meta.url));

const scratch = mkdtempSync(join(tmpdir(), 'boardwright-package-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

// npm tells its scripts where the project is, and a nested npm would believe it.
const userEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|INIT_CWD)/.test(name)),
);

const environment = { ...userEnvironment, BOARDWRIGHT_CACHE: join(scratch, 'cache') };

/** Runs a shell command that must succeed, and returns its standard output. */
export function shell(commandLine, cwd) {
  const { status, stdout, stderr } = spawnSync(commandLine, { cwd, shell: true, encoding: 'utf8', env: environment });
  expect(status, `${commandLine}\n${stdout}\n${stderr}`).toBe(0);
  return stdout;
}

export function makeFolder(name) {
  mkdirSync(join(scratch, name));
  return join(scratch, name);
}

/** Packs what is built now, and returns the tarball's path. */
export function pack() {
  shell(`npm pack --ignore-scripts --silent --pack-destination "${scratch}"`, root);
  const { name, version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  return join(scratch, `${name}-${version}.tgz`);
}

/** Makes a project that depends on a tarball or a git URL, and returns its folder. */
export function projectWith(name, dependency) {
  const project = makeFolder(name);
  writeFileSync(join(project, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  shell(`npm install --prefer-offline --no-audit --no-fund "${dependency}"`, project);
  return project;
}
