/** `npm test` runs everything; `npm test -- unit [filter…]` and `npm test -- e2e [filter…]` run one part. */
import { DISPLAY_PROGRAMS, runWithDisplay } from './setup/display.mjs'
import { setUp } from './setup/index.mjs'
import { foreground, main, ROOT, SetupError, tool } from './setup/shell.mjs'

await main(async () => {
  const [part, ...filters] = process.argv.slice(2)
  if (part && part !== 'unit' && part !== 'e2e')
    throw new SetupError(`no tests are called “${part}”: use unit or e2e.`)
  const { binary } = setUp(DISPLAY_PROGRAMS)
  if (part !== 'e2e') {
    const status = await foreground(process.execPath, [tool('vitest/vitest.mjs'), 'run', ...filters], {
      cwd: ROOT,
    })
    if (status !== 0 || part === 'unit') return status
  }
  return runWithDisplay(binary, [tool('@playwright/test/cli.js'), 'test', ...filters])
})
