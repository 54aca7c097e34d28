/** Where a bot's imports lead. Paths are from the bot's own folder, with forward slashes. */
import { posix } from 'node:path'

const IMPORT = /\b(?:from|import)[\s(]{0,200}(['"])(\.\.?\/[^'"\n]{1,500})\1/g

/** It may find one in a comment too, which does no harm. */
export function importsIn(source: string): string[] {
  return [...source.matchAll(IMPORT)].map(([, , specifier]) => specifier)
}

/** The files that an import may mean, the likeliest first. TypeScript writes `./a` or `./a.js` for `a.ts`. */
export function pathsFor(importer: string, specifier: string): string[] {
  const path = posix.join(posix.dirname(importer), specifier)
  if (!/^\.\.?\/[^\\:\p{Cc}]*$/u.test(specifier) || path.split('/')[0] === '..') return []
  if (/\.(ts|json)$/.test(path)) return [path]
  if (path.endsWith('.js')) return [path, path.replace(/js$/, 'ts')]
  return ['.ts', '.js', '/index.ts', '/index.js'].map((ending) => posix.normalize(path + ending))
}
