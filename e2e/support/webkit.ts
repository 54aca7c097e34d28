/** A real WebKit, driven over WebDriver on loopback. Playwright can drive only its own build. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer, type AddressInfo } from 'node:net'
import { expect } from './app'

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

/** `use` is given a function that sends a command of the session. */
export async function withWebKit(
  use: (send: (path: string, body?: object) => Promise<never>) => Promise<void>,
) {
  const port = await freePort()
  const env = { ...process.env, LANGUAGE: 'en', WEBKIT_DISABLE_COMPOSITING_MODE: '1' }
  const driver = spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], { env, stdio: 'ignore' })
  async function call(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) })
    const { value } = await response.json()
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`)
    return value
  }
  try {
    await expect(() => call('status')).toPass({ timeout: 20_000 })
    const { sessionId } = await call('session', { capabilities: {} })
    await use((path, body) => call(`session/${sessionId}/${path}`, body) as Promise<never>).finally(() =>
      call(`session/${sessionId}`, undefined, 'DELETE'),
    )
  } finally {
    driver.kill()
  }
}
