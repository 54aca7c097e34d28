/**
 * `npm test` runs the unit tests, then the end-to-end tests. `npm test -- PART [filter…]` runs one part;
 * `installed`, which installs the packages on this machine and so needs root, runs only when it is named.
 */
import { DISPLAY_PROGRAMS, runWithDisplay } from './setup/display.mjs'
import { setUp } from './setup/index.mjs'
import { foreground, main, ROOT, SetupError, tool } from './setup/shell.mjs'

const PARTS = ['unit', 'e2e', 'installed']

await main(async () => {
  const [part, ...filters] = process.argv.slice(2)
  if (part && !PARTS.includes(part))
    throw new SetupError(`no tests are called “${part}”: use ${PARTS.join(', ')}.`)
  const { binary } = setUp(DISPLAY_PROGRAMS)
  if (!part || part === 'unit') {
    const status = await foreground(process.execPath, [tool('vitest/vitest.mjs'), 'run', ...filters], {
      cwd: ROOT,
    })
    if (status !== 0 || part) return status
  }
  return runWithDisplay(binary, [
    tool('@playwright/test/cli.js'),
    'test',
    ...filters,
    `--project=${part ?? 'e2e'}`,
  ])
})
