/** The guest's page as it was built. Only what is in this list is ever served, so no path is resolved. */
import { createHash } from 'node:crypto'
import { readdir, readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import { OLDEST_BROWSERS } from '@core/api/browsers'
import type { Messages } from '@core/messages'

const TYPES: Record<string, string> = {
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
}

export interface PageFile {
  type: string
  plain: Buffer
  /** Browsers take nothing newer over plain HTTP. */
  gzipped: Buffer
}

export interface PageFiles {
  /** With gaps for its words. */
  index: string
  /** For the content security policy: the hash of the script that is in the page itself. */
  scriptHash: string
  /** By the path of their address. */
  assets: ReadonlyMap<string, PageFile>
}

async function load(path: string): Promise<PageFile> {
  const plain = await readFile(path)
  return { type: TYPES[extname(path)], plain, gzipped: await promisify(gzip)(plain) }
}

export async function loadPageFiles(folder: string): Promise<PageFiles> {
  const names = (await readdir(join(folder, 'assets'))).filter((name) => extname(name) in TYPES)
  const assets = names.map(
    async (name) => [`/assets/${name}`, await load(join(folder, 'assets', name))] as const,
  )
  // A browser hashes the script with its line ends as HTML reads them.
  const index = (await readFile(join(folder, 'index.html'), 'utf8')).replaceAll('\r\n', '\n')
  const script = /<script>(.*?)<\/script>/s.exec(index)?.[1] ?? ''
  const scriptHash = `sha256-${createHash('sha256').update(script).digest('base64')}`
  return { assets: new Map(await Promise.all(assets)), index, scriptHash }
}

/** The page has words of its own, for when its scripts cannot run. */
export function inWords(index: string, { language, guest, shell, formats }: Messages): string {
  const browsers = formats.or(Object.entries(OLDEST_BROWSERS).map((browser) => browser.join(' ')))
  const { connecting, cannotLoad } = guest
  const words = { language, connecting, cannotLoad, tooOld: guest.tooOld(browsers), tryAgain: shell.tryAgain }
  return index.replace(/\{\{(\w+)\}\}/g, (_, name: keyof typeof words) => words[name])
}
