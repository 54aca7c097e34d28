#!/usr/bin/env node
/** `npm start`, and the package's `parlour` command. */
import { setUp } from './setup/index.mjs'
import { electronArguments, electronEnvironment, needsRelay } from './setup/launch.mjs'
import { foreground, main, ROOT } from './setup/shell.mjs'

await main(() => {
  // npm runs scripts in the package's folder, but files are named from where the person stands.
  const cwd =
    process.env.npm_lifecycle_event === 'start' && process.env.npm_package_name === 'parlour'
      ? process.env.INIT_CWD
      : undefined
  const args = process.argv.slice(2)
  const relayTo = needsRelay(args, cwd) ? [process.stdout, process.stderr] : undefined
  const env = { ...electronEnvironment(relayTo && process.stderr.isTTY), PARLOUR_LAUNCHER: `${process.pid}` }
  return foreground(setUp().binary, electronArguments(ROOT, args, cwd), { cwd, env }, relayTo)
})
