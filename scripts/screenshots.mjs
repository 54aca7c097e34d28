/** `npm run screenshots`: takes the README's pictures again. */
import { DISPLAY_PROGRAMS, runWithDisplay } from './setup/display.mjs'
import { setUp } from './setup/index.mjs'
import { main, tool } from './setup/shell.mjs'

await main(() =>
  runWithDisplay(setUp(DISPLAY_PROGRAMS).binary, [tool('tsx/dist/cli.mjs'), 'e2e/screenshots.ts']),
)
