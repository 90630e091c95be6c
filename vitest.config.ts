import { defineConfig } from 'vitest/config';

// A long fuzz run takes as long as it takes.
const testTimeout = process.env.FUZZ_RUNS ? 0 : 120_000;

const project = (name: string, include: string) => ({
  test: { name, include: [include], testTimeout, hookTimeout: 240_000 },
});

export default defineConfig({
  test: {
    // Vitest would leave a core idle, and these tests mostly wait for programs of their own.
    maxWorkers: '100%',
    projects: [
      project('unit', '{src,bench,scripts}/**/*.test.{ts,tsx}'),
      project('cli', 'e2e/cli/**/*.test.ts'),
      project('app', 'e2e/app/**/*.test.ts'),
      project('package', 'e2e/package/**/*.test.ts'),
    ],
  },
});
