/** The baseline: an empty window, and a little later one idle utility process. */
import { join } from 'node:path'
import { app, BrowserWindow, utilityProcess } from 'electron'

void app.whenReady().then(async () => {
  await new BrowserWindow({ width: 1200, height: 800 }).loadURL('data:text/html,<p>Empty</p>')
  setTimeout(() => utilityProcess.fork(join(import.meta.dirname, 'idle.mjs')), 1500)
})
