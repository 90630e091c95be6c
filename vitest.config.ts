import { defineConfig } from 'vitest/config';

const project = (name: string, include: string) => ({
  test: { name, include: [include], testTimeout: 120_000, hookTimeout: 240_000 },
});

export default defineConfig({
  test: {
    projects: [
      project('unit', '{src,bench,scripts}/**/*.test.{ts,tsx}'),
      project('cli', 'e2e/cli/**/*.test.ts'),
      project('app', 'e2e/app/**/*.test.ts'),
      project('package', 'e2e/package/**/*.test.ts'),
    ],
  },
});
