/** What each release wrote. These files are never regenerated. */
import { readFileSync } from 'node:fs'
import { join } from 'node:path'

export const RELEASE_1 = join(import.meta.dirname, '../../e2e/fixtures/release-1')
export const RELEASE_2 = join(RELEASE_1, '../release-2')
export const RELEASE_3 = join(RELEASE_1, '../release-3')

export function linesOf(name: string, release = RELEASE_1) {
  return readFileSync(join(release, name), 'utf8').trim().split('\n')
}

export function recordsOf(name: string, release = RELEASE_1) {
  return linesOf(name, release).map((line) => JSON.parse(line))
}
