/** How soon a puzzle is found, and what a search of an old history for mistakes costs play. It needs a display. */
import { loadEngine } from '@core/games'
import { findPuzzle, markAnswer } from '@core/practice/exercises'
import { giveHint, turnAt } from '@core/match/thinking'
import { en } from '@core/testing/english'
import { expect, Parlour } from '../support/app'
import { storeHistory } from '../support/history'
import { recordsOf } from '../support/releases'
import type { Figure } from './figure'
import { median } from './processes'

const PUZZLES = 20
const GAMES = 10_000
const ROUNDS = 3
const MOVES = 40

async function puzzles(id: 'poker' | 'uno' | 'tic-tac-toe'): Promise<Figure> {
  const engine = await loadEngine(id)
  const [finding, hinting] = [[] as number[], [] as number[]]
  let agreed = 0
  for (let seed = 1; seed <= PUZZLES; seed++) {
    const started = performance.now()
    const puzzle = findPuzzle(engine, seed, en)
    const found = performance.now()
    const { move } = giveHint(engine, turnAt(puzzle.match), en)
    finding.push(found - started)
    hinting.push(performance.now() - found)
    agreed += Number(markAnswer(engine, puzzle.match, move, en).isRight)
  }
  return {
    name: `Finding a puzzle of ${id}, against one hint`,
    measured: `${(median(finding) / median(hinting)).toFixed(1)} × (median ${median(finding).toFixed(0)} ms, longest ${Math.max(...finding).toFixed(0)} ms); the hint is its answer in ${agreed} of ${PUZZLES}`,
    target: 'The hint is always its answer',
    met: agreed === PUZZLES,
  }
}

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
  return [
    await puzzles('poker'),
    await puzzles('uno'),
    await puzzles('tic-tac-toe'),
    await playWhileSearching(),
  ]
}
