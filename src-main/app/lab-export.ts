/** A run's figures and charts, out to files and the clipboard. */
import electron, { clipboard, nativeImage, type NativeImage } from 'electron'
import { writePieces, writeText } from '../files/write'
import { Cancelled } from '../pool/pool'
import { runSimulation } from '../lab/simulation'
import { saveAs } from './dialogs'
import type { Handlers } from './handler'
import type { Services } from './services'

const EXTENSIONS = { json: 'json', csv: 'csv', classic: 'txt', rows: 'csv', log: 'log', report: 'html' }

async function copyPicture(png: Uint8Array<ArrayBuffer>): Promise<void> {
  // The oldest Electron that Parlour runs on has this in place of `ClipboardItem`.
  const older = clipboard as { writeImage?: (image: NativeImage) => void }
  if (older.writeImage) older.writeImage(nativeImage.createFromBuffer(Buffer.from(png)))
  else await clipboard.write([new electron.ClipboardItem({ 'image/png': new Blob([png]) })])
}

export function labExportHandlers(services: Services): Handlers<'lab:export' | 'chart:copy' | 'chart:save'> {
  const { pool } = services

  return {
    'lab:export'({ run: { plan, results, title }, format }, { signal, progress }) {
      const name = `${plan.trial.game}-${plan.trial.seed}${format === 'rows' ? '-games' : ''}`
      return saveAs(services, `${name}.${EXTENSIONS[format]}`, async (file) => {
        if (format === 'report')
          return writeText(file, await pool.background('tournamentReport', { plan, results, title }))
        if (format !== 'log' && format !== 'rows')
          return writeText(file, await pool.background('writeReport', { plan, results, format }))
        // Single games are too many to keep, but the same seed plays them again.
        await writePieces(file, async (write) => {
          const { isCancelled } = await runSimulation(pool, plan, {
            signal,
            onProgress: (_, share) => progress(share),
            [format === 'log' ? 'writeLog' : 'writeRows']: write,
          })
          if (isCancelled) throw new Cancelled()
        })
      })
    },

    'chart:copy': copyPicture,

    'chart:save'({ title, picture }) {
      const words = title.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()
      const name = `${words.slice(0, 80)}.${typeof picture === 'string' ? 'svg' : 'png'}`
      return saveAs(services, name, (file) => writePieces(file, (write) => write(picture)))
    },
  }
}
