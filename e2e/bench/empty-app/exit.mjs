/** The baseline for a command. With `fork`, it first hears from a utility process. */
import { join } from 'node:path'
import { app, utilityProcess } from 'electron'

void app.whenReady().then(() => {
  if (!process.argv.includes('fork')) return app.exit()
  utilityProcess.fork(join(import.meta.dirname, 'idle.mjs')).on('message', () => app.exit())
})
