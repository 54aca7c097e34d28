import { chmodSync, copyFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
// @ts-expect-error It comes without types.
import { Installer } from 'electron-installer-debian'
import { ROOT } from '../setup/shell.mjs'

/** What the Electron binary links to, or its nearest package that brings the rest. */
const DEPENDS = [
  'libc6',
  'libgtk-3-0',
  'libnss3',
  'libasound2t64 | libasound2',
  'libgbm1',
  'libatspi2.0-0',
  'libudev1',
  'libxkbcommon0',
]

const resource = (/** @type {string} */ name) => join(ROOT, 'resources', name)

/**
 * Packs the app's folder. The installer makes Chromium's sandbox helper setuid, so that the sandbox
 * starts even where user namespaces are restricted.
 * @param {string} electronVersion
 */
export async function buildDeb(electronVersion) {
  const folder = join(
    ROOT,
    'dist',
    process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`,
  )
  copyFileSync(resource('linux/launcher.sh'), join(folder, 'launcher'))
  chmodSync(join(folder, 'launcher'), 0o755)
  copyFileSync(join(ROOT, 'LICENSE'), join(folder, 'LICENSE'))
  writeFileSync(join(folder, 'version'), electronVersion)
  rmSync(join(folder, 'resources/default_app.asar'), { force: true })

  const installer = new Installer({
    src: folder,
    dest: join(ROOT, 'dist'),
    rename: (/** @type {string} */ dest) => join(dest, '<%= name %>_<%= version %>_<%= arch %>.deb'),
    logger: () => undefined,
    arch: process.arch === 'x64' ? 'amd64' : process.arch,
    bin: 'launcher',
    section: 'games',
    compression: 'gzip',
    productDescription:
      'Mastermind, Plus/Minus, five-card draw poker, Uno, tic-tac-toe and Snake, with hints, reviews and a Lab that simulates millions of games.',
    icon: { '512x512': resource('icon.png'), scalable: resource('icon.svg') },
    desktopTemplate: resource('linux/parlour.desktop'),
  })
  await installer.generateDefaults()
  installer.generateOptions()
  // Its defaults would pull in a keyring, notifications and a trash can, none of which Parlour uses.
  Object.assign(installer.options, { depends: DEPENDS, recommends: [], suggests: [] })
  await installer.createStagingDir()
  await installer.createContents()
  await installer.createPackage()
  await installer.movePackage()
}
