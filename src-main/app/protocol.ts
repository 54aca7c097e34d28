/** Serves the page from `parlour://app/`, and shuts out everything else. */
import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { app, protocol, session } from 'electron'

const SCHEME = 'parlour'

/** Set by `npm run dev`. A packaged app must not be pointed elsewhere by its environment. */
const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

export const PAGE_URL = DEV_SERVER ? `${DEV_SERVER}/` : `${SCHEME}://app/`

const CONTENT_POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.woff2': 'font/woff2',
  '.svg': 'image/svg+xml',
}

export function isOwnUrl(url: string): boolean {
  return url.startsWith(PAGE_URL)
}

/** Must be called before the app is ready. */
export function declareScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

async function serve({ url }: Request): Promise<Response> {
  // Built files have plain names in one folder, so nothing else needs resolving.
  const name =
    url === PAGE_URL ? 'index.html' : /^assets\/[\w-]+(\.[\w-]+)+$/.exec(url.slice(PAGE_URL.length))?.[0]
  const type = name && isOwnUrl(url) && CONTENT_TYPES[extname(name)]
  const body = type && (await readFile(join(app.getAppPath(), 'out/renderer', name)).catch(() => undefined))
  if (!body) return new Response(null, { status: 404 })
  return new Response(body, { headers: { 'content-type': type, 'content-security-policy': CONTENT_POLICY } })
}

export function servePage(): void {
  protocol.handle(SCHEME, serve)
  const { defaultSession } = session
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  defaultSession.setPermissionCheckHandler(() => false)
  // The spelling checker would download dictionaries.
  defaultSession.setSpellCheckerEnabled(false)
  defaultSession.setSpellCheckerLanguages([])
  if (DEV_SERVER) return
  const urls = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file:///*']
  defaultSession.webRequest.onBeforeRequest({ urls }, (_details, answer) => answer({ cancel: true }))
}
