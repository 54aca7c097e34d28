import { renderUnicodeCompact } from 'uqr'

/** Two rows of modules to a line, in white on black whatever the terminal's own colours are. */
export function qrCode(url: string): string {
  const lines = renderUnicodeCompact(url, { border: 2 }).split('\n')
  return lines.map((line) => `\x1b[97;40m${line}\x1b[0m`).join('\n')
}
