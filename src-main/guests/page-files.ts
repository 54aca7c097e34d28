/** The guest's page as it was built. Only what is in this list is ever served, so no path is resolved. */
import { readdir, readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { promisify } from 'node:util'
import { gzip } from 'node:zlib'

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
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
  index: PageFile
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
  return { assets: new Map(await Promise.all(assets)), index: await load(join(folder, 'index.html')) }
}
