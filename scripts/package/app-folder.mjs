/** electron-builder's part: the app's folder on Linux, a dmg on macOS, an installer on Windows. */
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'electron-builder'
import { versionOf } from '../setup/runtime.mjs'
import { ROOT, tool } from '../setup/shell.mjs'

const FONTS = ['@fontsource-variable/inter', '@fontsource-variable/fraunces']

/** The notices that the bundler gathered, and those of the fonts, which it does not see. */
export function thirdPartyLicences() {
  const read = (/** @type {string} */ path) => readFileSync(path, 'utf8')
  return [
    ...['main', 'renderer'].map((part) => read(join(ROOT, 'out', part, 'licences.md'))),
    ...FONTS.map((font) => `## ${font}\n\n${read(tool(`${font}/LICENSE`))}`),
  ].join('\n')
}

/**
 * @param {import('../setup/runtime.mjs').Runtime} runtime
 * @param {string} licencesFile
 */
export function buildApp(runtime, licencesFile) {
  return build({
    projectDir: ROOT,
    publish: 'never',
    config: {
      appId: 'app.parlour.games',
      directories: { output: 'dist', buildResources: 'resources' },
      icon: 'resources/icon.png',
      // Everything is bundled, so no package goes in and none needs rebuilding.
      files: ['out/**', 'resources/window-icon.png', '!out/main/.sources', '!node_modules/**'],
      npmRebuild: false,
      extraResources: [
        { from: 'LICENSE', to: 'LICENSE' },
        { from: licencesFile, to: 'THIRD-PARTY-LICENCES.md' },
      ],
      electronDist: runtime.directory,
      electronVersion: versionOf(runtime),
      electronFuses: {
        runAsNode: false,
        enableNodeOptionsEnvironmentVariable: false,
        enableNodeCliInspectArguments: false,
        enableEmbeddedAsarIntegrityValidation: true,
        onlyLoadAppFromAsar: true,
        grantFileProtocolExtraPrivileges: false,
        // Flipping a fuse breaks the signature without which Apple silicon runs nothing.
        resetAdHocDarwinSignature: true,
      },
      // Its own deb target downloads tools, so the folder is packed by another.
      linux: { target: 'dir', executableName: 'parlour' },
      mac: { target: 'dmg', category: 'public.app-category.board-games' },
      win: { target: 'nsis' },
      nsis: { oneClick: false, allowToChangeInstallationDirectory: true },
    },
  })
}
