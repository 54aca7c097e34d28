/** The libraries and programs that Electron and the tests need from a Linux system. */
import { spawnSync } from 'node:child_process'
import { IS_ROOT_USER, isInstalled, say, SetupError, step } from './shell.mjs'

const ELECTRON_PACKAGES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1']

/** @param {string[]} packages Debian's names. */
function install(packages) {
  const list = packages.join(' ')
  if (!isInstalled('apt-get'))
    throw new SetupError(`install your system's equivalents of these Debian packages: ${list}`)
  if (!IS_ROOT_USER)
    throw new SetupError(`some system packages are missing. Run:\n  sudo apt-get install ${list}`)
  say(`installing system packages: ${list}…`)
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  step('apt-get', ['update'], { env })
  step('apt-get', ['install', '-y', '--no-install-recommends', ...packages], { env })
}

/**
 * @param {string} binary Electron's.
 * @param {Record<string, string>} [programs] Other programs that are needed, each with its Debian package.
 */
export function ensureSystemPackages(binary, programs = {}) {
  if (process.platform !== 'linux') return
  const lacksLibraries = String(spawnSync('ldd', [binary]).stdout).includes('not found')
  const missing = Object.entries(programs).flatMap(([program, name]) => (isInstalled(program) ? [] : [name]))
  const packages = [...(lacksLibraries ? ELECTRON_PACKAGES : []), ...missing]
  if (packages.length > 0) install(packages)
}
