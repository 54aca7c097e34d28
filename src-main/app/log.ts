/** The profile's `logs/main.log`. Most runs write nothing to it, so its library is loaded only on demand. */
import { join } from 'node:path'

let file: string | undefined

export function keepLogIn(directory: string): void {
  file = join(directory, 'logs', 'main.log')
}

async function write(level: 'warn' | 'error', path: string, details: unknown[]): Promise<void> {
  const { default: logger } = await import('electron-log/node')
  logger.transports.console.level = false
  logger.transports.file.resolvePathFn = () => path
  logger[level](...details)
}

export function log(level: 'warn' | 'error', ...details: unknown[]): void {
  // A failure here would itself be logged, without end.
  if (file) write(level, file, details).catch(() => undefined)
}
