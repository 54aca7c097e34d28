/** What a search of an old history for mistakes costs play. It needs a display. */
import { expect, Parlour } from '../support/app'
import { storeHistory } from '../support/history'
import { recordsOf } from '../support/releases'
import type { Figure } from './figure'
import { median } from './processes'

const GAMES = 10_000
const ROUNDS = 3
const MOVES = 40

/** Milliseconds from sending a move of tic-tac-toe to the computer's reply, which needs a utility process. */
function timeReplies({ page }: Parlour): Promise<number[]> {
  return page.evaluate(async (moves) => {
    const ask = async (channel, payload) => (await window.parlour.request(channel, 0, payload)).value
    const times = []
    let replied = (): void => undefined
    window.parlour.listen((event) => event.type === 'frame' && event.frame.moveNumber === 2 && replied())
    let { key } = await ask('table:new', { game: 'tic-tac-toe' })
    await ask('table:show', key)
    while (times.length < moves) {
      const started = performance.now()
      await Promise.all([
        new Promise<void>((resolve) => (replied = resolve)),
        ask('seat:move', { key, moveNumber: 0, move: 5 }),
      ])
      times.push(performance.now() - started)
      ;({ key } = await ask('seat:act', { key, action: 'undo' }))
      await new Promise((resolve) => setTimeout(resolve, 50))
    }
    return times
  }, MOVES)
}

async function playWhileSearching(): Promise<Figure> {
  const entries = recordsOf('profile/history/games.jsonl')
  const history = Array.from({ length: GAMES }, (_, game) => {
    const entry = entries[game % entries.length]
    return `${JSON.stringify({ ...entry, endedAt: game * 1e7, match: { ...entry.match, id: `game-${game}` } })}\n`
  }).join('')
  const times = { idle: [] as number[], searching: [] as number[] }
  for (let round = 0; round < ROUNDS; round++) {
    for (const kind of ['idle', 'searching'] as const) {
      const parlour = new Parlour()
      if (kind === 'searching') storeHistory(parlour, history)
      await parlour.launch()
      await parlour.request('history:overview', {})
      await parlour.request('practice:search', true)
      times[kind].push(...(await timeReplies(parlour)))
      // A search that had ended would have cost nothing.
      expect((await parlour.request('practice:overview', '2027-01-01')).value.isSearching).toBe(
        kind === 'searching',
      )
      await parlour.dispose()
    }
  }
  const slow = (all: number[]): number =>
    all.toSorted((one, other) => one - other)[Math.floor(0.95 * all.length)]
  const { idle, searching } = times
  const FRAME_MS = 1000 / 60
  return {
    name: `A computer’s reply while ${GAMES.toLocaleString('en')} games are searched for mistakes, against no history`,
    measured: `${(median(searching) / median(idle)).toFixed(2)} × (${median(searching).toFixed(1)} ms; 95th percentile ${slow(searching).toFixed(1)} ms against ${slow(idle).toFixed(1)}; ${searching.length} moves each)`,
    target: 'The 95th percentile less than a frame later',
    met: slow(searching) - slow(idle) < FRAME_MS,
  }
}

export async function measure(): Promise<Figure[]> {
  return [await playWhileSearching()]
}
