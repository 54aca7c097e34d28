import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Entrant } from '@core/contract/entrant'
import { scratchFolder } from '../../testing/scratch'

/**
 * A program that runs `body` for each line, and by default then answers with the first legal move, or a code.
 * `sent` gives all that its processes were sent.
 */
export function program(body = '', { moveTime = 20_000, flags = '', before = '', name = 'mine' } = {}) {
  const path = join(scratchFolder(), 'bot.cjs')
  writeFileSync(
    path,
    `const fs = require('fs'); let asked = 0, games = 0
    const lines = require('readline').createInterface({ input: process.stdin })
    ${before}
    lines.on('line', (line) => {
      const turn = JSON.parse(line); asked++; games += turn.first
      fs.appendFileSync(__filename + '.log', JSON.stringify({ pid: process.pid, turn }) + '\\n')
      let answer = JSON.stringify(turn.legal?.[0] ?? '1122')
      ${body}
      console.log(answer)
    })`,
  )
  const command = `"${process.execPath}" ${flags} "${path}"`
  const entrant: Entrant = { kind: 'program', name, command, moveTime }
  const sent = () =>
    readFileSync(`${path}.log`, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
  return { entrant, path, sent }
}
