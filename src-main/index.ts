import { join, resolve } from 'node:path'
import { app } from 'electron'
import { cli } from '@core/messages/cli'
import { readArguments } from './cli/arguments'
import { COMMANDS } from './cli/commands'
import { badUsage } from './cli/usage'
import { COMPILE_CACHE, compileCache } from './system/compile-cache'

/** From a checkout, Electron is given the app's folder after its own switches. */
function ownArguments(): string[] {
  const given = process.argv.slice(1)
  return process.defaultApp
    ? given.toSpliced(
        given.findIndex((argument) => !argument.startsWith('-')),
        1,
      )
    : given
}

try {
  const commandNames = Object.keys(COMMANDS)
  const { args, profileDirectory, window } = readArguments(ownArguments(), commandNames)
  if (profileDirectory) app.setPath('userData', resolve(profileDirectory))
  compileCache.enableCompileCache(join(app.getPath('userData'), COMPILE_CACHE))
  if (!window) {
    // Electron heeds this only before it is ready, which loading the commands does not wait for.
    app.disableHardwareAcceleration()
    app.dock?.hide()
    void import('./cli/run').then(({ runWithoutWindow }) => runWithoutWindow(args))
  } else if (app.commandLine.getSwitchValue('ozone-platform') !== 'headless') {
    // Electron is not ready until this file has run to its end.
    const { startApp } = await import('./app/start')
    startApp(window)
  } else throw badUsage(cli.noDisplay(commandNames))
} catch (error) {
  void import('./cli/run').then(({ exitWith }) => exitWith(error))
}
