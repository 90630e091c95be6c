// Vitest's global set-up: one temporary folder for a run, with the cache of tables that all its tests share.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export function setup() {
  const folder = mkdtempSync(join(tmpdir(), 'boardwright-'));
  process.env.TEST_FOLDER = folder;
  // It starts empty, so that no table of an earlier run can hide a fault in its builder.
  process.env.BOARDWRIGHT_CACHE = join(folder, 'cache');
  return () => rmSync(folder, { recursive: true, force: true });
}
