import { resolve } from 'node:path'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  resolve: { alias: { '@core': resolve(import.meta.dirname, 'src-main/core') } },
  test: {
    include: ['{src-main,src-renderer,scripts}/**/*.test.ts'],
    // The exhaustive tests count millions of cases; no test here measures time.
    testTimeout: 180_000,
  },
})
