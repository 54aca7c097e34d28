import { resolve } from 'node:path'
import { app } from 'electron'
import { cli } from '@core/messages/cli'
import { startApp } from './app/start'
import { readArguments } from './cli/arguments'
import { COMMANDS } from './cli/commands'
import { exitWith, runWithoutWindow } from './cli/run'
import { badUsage } from './cli/usage'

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
  const invocation = readArguments(ownArguments(), COMMANDS)
  if (invocation.profileDirectory) app.setPath('userData', resolve(invocation.profileDirectory))
  if (invocation.action !== 'window') void runWithoutWindow(invocation)
  else if (app.commandLine.getSwitchValue('ozone-platform') !== 'headless') startApp(invocation)
  else throw badUsage(cli.noDisplay(Object.keys(COMMANDS)))
} catch (error) {
  void exitWith(error)
}
