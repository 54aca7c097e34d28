/**
 * `npm test` runs the unit tests, then the end-to-end tests. `npm test -- PART [filter…]` runs one part;
 * `soak` has the long tests of both kinds. It runs only when it is named, and so does `installed`, which installs
 * the packages on this machine and so needs root.
 */
import { runWithDisplay, SOAK_PROGRAMS, TEST_PROGRAMS } from './setup/display.mjs'
import { setUp } from './setup/index.mjs'
import { foreground, main, ROOT, SetupError, tool } from './setup/shell.mjs'

const PARTS = ['unit', 'e2e', 'soak', 'installed']

await main(async () => {
  const [part, ...filters] = process.argv.slice(2)
  if (part && !PARTS.includes(part))
    throw new SetupError(`no tests are called “${part}”: use ${PARTS.join(', ')}.`)
  const { binary } = setUp(part === 'soak' ? SOAK_PROGRAMS : TEST_PROGRAMS)
  if (!part || part === 'unit' || part === 'soak') {
    const project = part === 'soak' ? ['--project=soak', '--passWithNoTests'] : ['--project=unit*']
    const status = await foreground(
      process.execPath,
      [tool('vitest/vitest.mjs'), 'run', ...project, ...filters],
      {
        cwd: ROOT,
      },
    )
    if (status !== 0 || part === 'unit') return status
  }
  return runWithDisplay(
    binary,
    [tool('@playwright/test/cli.js'), 'test', ...filters, `--project=${part ?? 'e2e'}`],
    { withSpare: part !== 'installed' },
  )
})
