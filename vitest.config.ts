import { defineConfig } from 'vitest/config';

export default defineConfig({
  // A build sets NODE_ENV to production, where React has no development JSX.
  oxc: { jsx: { development: false } },
  test: { maxWorkers: 2, include: ['tests/**/*.test.{ts,tsx}'], testTimeout: 30_000, hookTimeout: 60_000 },
});
