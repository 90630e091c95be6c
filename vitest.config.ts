import { defineConfig } from 'vitest/config';

// A long fuzz run takes as long as it takes.
const testTimeout = process.env.FUZZ_RUNS ? 0 : 120_000;

// Test files share their worker, and so its loaded modules and its browser.
const project = (name: string, include: string, settings = {}) => ({
  test: { name, include: [include], isolate: false, testTimeout, hookTimeout: 240_000, ...settings },
});

/** Node itself loads the source, apart from the tests and the app, which need Vite. */
const LOADED_BY_NODE = {
  setupFiles: 'scripts/strip-types.js',
  server: { deps: { external: [/\/src\/(?!web\/)(?!.*\/(src|e2e|bench|scripts)\/).*(?<!\.test)\.ts$/] } },
};

export default defineConfig({
  test: {
    // Vitest would leave a core idle, and these tests mostly wait for programs of their own.
    maxWorkers: '100%',
    globalSetup: 'scripts/test-folder.js',
    projects: [
      project('unit', '{src,bench,scripts}/**/*.test.{ts,tsx}', LOADED_BY_NODE),
      project('cli', 'e2e/cli/**/*.test.ts'),
      project('app', 'e2e/app/**/*.test.ts'),
      project('browsers', 'e2e/browsers/**/*.test.ts'),
      project('package', 'e2e/package/**/*.test.ts', { isolate: true }),
    ],
  },
});
