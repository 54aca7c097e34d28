/** `npm run dev`: the page reloads, and the main process restarts, as their sources change. */
import { setUp } from './setup/index.mjs'
import { electronEnvironment } from './setup/launch.mjs'
import { foreground, IS_ROOT_USER, main, ROOT, tool } from './setup/shell.mjs'

await main(() => {
  const env = { ...electronEnvironment(), ELECTRON_EXEC_PATH: setUp().binary }
  const args = ['dev', '--watch', ...(IS_ROOT_USER ? ['--noSandbox'] : []), '--', ...process.argv.slice(2)]
  return foreground(process.execPath, [tool('electron-vite/bin/electron-vite.js'), ...args], {
    cwd: ROOT,
    env,
  })
})
