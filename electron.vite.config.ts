import { resolve } from 'node:path'
import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'
import { build, mergeConfig, type InlineConfig, type Plugin, type Rolldown } from 'vite'
import { OLDEST_BROWSERS } from './src-main/core/api/browsers'

const inProject = (path: string): string => resolve(import.meta.dirname, path)
/** The notices of every package that ends up in a bundle, for the installer to carry. */
const license = { fileName: 'licences.md' }
const aliases = { alias: { '@core': inProject('src-main/core') } }

/** The window's page, or the guest's. */
const page = (folder: string) =>
  ({
    root: inProject(folder),
    resolve: aliases,
    plugins: [svelte({ configFile: inProject('svelte.config.js') })],
    build: {
      license,
      minify: true,
      // The content security policy allows no data: URLs.
      assetsInlineLimit: 0,
      rolldownOptions: {
        input: inProject(`${folder}/index.html`),
        // The registry names the engines and the lessons, but the page must have no way to load one.
        external: [/\/engine$/, /^\.\/.*\/lessons$/],
      },
    },
  }) satisfies InlineConfig

/** It is built apart, for phones' browsers, and so that its folder holds all that a guest may fetch and no more. */
const guestPage: Plugin = {
  name: 'guest-page',
  async closeBundle() {
    const config = page('src-renderer/guest')
    const target = Object.entries(OLDEST_BROWSERS).map(([name, version]) => name.toLowerCase() + version)
    const output = { target, outDir: inProject('out/guest'), emptyOutDir: true, reportCompressedSize: false }
    await build({ ...config, configFile: false, logLevel: 'warn', build: { ...config.build, ...output } })
  },
}

/** The words of lessons stay apart, until one is opened. */
const LANGUAGE_FILE = /(?<!lessons)[\\/]messages[\\/]([a-z]{2}(?:-[A-Z]{2})?)[\\/]/

/** The controls and helpers that nearly every table uses. */
const COMMON_PART = /[\\/](?:ui[\\/]\w+\.svelte|Ending\.svelte|bots\.svelte\.ts|formats\.ts|arithmetic\.ts)$/
/** It needs nothing of Electron, so utility processes can load it too. */
const PLAIN_CODE = /[\\/](?:src-main[\\/](?:core|files)|valibot)[\\/]/
const FIRST_SCREEN = /src-renderer[\\/](?:main\.ts|games|ui[\\/]\w+\.svelte)/

/** Has V8 compile these files whole and in the background, so that its cache holds all of them. */
const compiledAtOnce: Plugin = {
  name: 'compiled-at-once',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk' && file.moduleIds.some((id) => FIRST_SCREEN.test(id)))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`
      }
    },
  },
}

const byLanguage = {
  name: (id: string) => LANGUAGE_FILE.exec(id)?.[1] ?? null,
  includeDependenciesRecursively: false,
}

/** Every file costs the start-up a round trip, so a language is one file, and the first screen needs few. */
const fewFiles: InlineConfig = {
  plugins: [compiledAtOnce],
  build: {
    cssCodeSplit: false,
    rolldownOptions: {
      preserveEntrySignatures: false,
      output: {
        codeSplitting: {
          groups: [
            { name: 'start', tags: ['$initial'], priority: 1 },
            { name: 'common', test: COMMON_PART, priority: 1 },
            byLanguage,
          ],
        },
      },
    },
  },
}

/** One file for the plain code that is loaded before the compile cache is on, and one for the rest before the window. */
function mainStartChunk(id: string, graph: Rolldown.ChunkingContext): string | null {
  if (!PLAIN_CODE.test(id)) return null
  const reached = new Set([id])
  for (const each of reached)
    graph.getModuleInfo(each)?.importers.forEach((importer) => reached.add(importer))
  const isReachedFrom = (entry: RegExp): boolean => [...reached].some((each) => entry.test(each))
  return isReachedFrom(/src-main[\\/]index\.ts$/)
    ? 'first'
    : isReachedFrom(/app[\\/]start\.ts$/)
      ? 'start'
      : null
}

export default defineConfig({
  main: {
    resolve: aliases,
    plugins: [guestPage],
    // Or ws would look for its optional native helpers, which a bundle cannot hold.
    define: { 'process.env.WS_NO_BUFFER_UTIL': 'true', 'process.env.WS_NO_UTF_8_VALIDATE': 'true' },
    build: {
      license,
      minify: true,
      rolldownOptions: {
        input: {
          index: inProject('src-main/index.ts'),
          utility: inProject('src-main/jobs/entry.ts'),
        },
        output: {
          // As `var`, the engines' tables and constants cannot be folded into their hot loops.
          topLevelVar: false,
          // In one folder, a path from `import.meta.url` is the same whichever chunk the code lands in.
          chunkFileNames: '[name]-[hash].js',
          codeSplitting: {
            groups: [
              { name: mainStartChunk, priority: 1, includeDependenciesRecursively: false },
              byLanguage,
            ],
          },
        },
      },
    },
  },
  preload: {
    resolve: aliases,
    build: {
      // A sandboxed preload script must be one CommonJS file.
      rolldownOptions: {
        input: { preload: inProject('src-main/app/preload.ts') },
        output: { format: 'cjs' },
      },
    },
  },
  renderer: mergeConfig(page('src-renderer'), fewFiles),
})
