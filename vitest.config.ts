import { resolve } from 'node:path'
import { defineConfig } from 'vitest/config'

const SOURCES = '{src-main,src-renderer,scripts}/**'
const SOAK = `${SOURCES}/*.soak.test.ts`
/** These mock no module, so they can share a process, with its tables and compiled code. */
const CORE = 'src-main/core/**/*.test.ts'
/** These run every day on a few games, and in the soak on many. */
const TRUTH = `${SOURCES}/truth.test.ts`

export default defineConfig({
  // As electron-vite does for the app: such an import is the file's path.
  plugins: [
    {
      name: 'asset-paths',
      enforce: 'pre',
      resolveId: (id) => (id.endsWith('?asset') ? `\0asset:${id.replace('?asset', '')}.js` : null),
      load(id) {
        const name = /^\0asset:(.*)\.js$/.exec(id)?.[1]
        return name && `export default ${JSON.stringify(resolve(import.meta.dirname, 'node_modules', name))}`
      },
    },
  ],
  resolve: { alias: { '@core': resolve(import.meta.dirname, 'src-main/core') } },
  test: {
    // The exhaustive tests count millions of cases; no test here measures time.
    testTimeout: 180_000,
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: '100%',
    // So that a test can run it without Electron.
    server: { deps: { inline: ['electron-store'] } },
    projects: [
      { extends: true, test: { name: 'unit', include: [`${SOURCES}/*.test.ts`], exclude: [SOAK, CORE] } },
      { extends: true, test: { name: 'unit-core', include: [CORE], exclude: [SOAK], isolate: false } },
      {
        extends: true,
        test: { name: 'soak', include: [SOAK, TRUTH], provide: { isSoak: true }, testTimeout: 600_000 },
      },
    ],
  },
})
