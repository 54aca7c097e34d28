/** How long a computer keeps a table waiting: in a new process, and far into a match. It needs a display. */
import { PERSON } from '@core/contract/seats'
import { GAMES, loadEngine } from '@core/games'
import { holdem } from '@core/games/poker/holdem/rules'
import { DEFAULT_PREFERENCES } from '@core/profile/preferences'
import { playedMatch } from '@core/testing/careless'
import { Parlour } from '../support/app'
import type { Figure } from './figure'
import { median } from './processes'

const HANDS = 2000
const MOVES = 60
const UNNOTICED_MS = 100

/** From each of a person's calls and checks to the next turn of theirs. Runs in the page. */
async function timeTurns(moves: number): Promise<number[]> {
  const ask = async (channel, payload) => (await window.parlour.request(channel, 0, payload)).value
  let frame = await ask('table:open', 'holdem')
  let heard = (): void => undefined
  const take = (next): void => void (next && next.revision > frame.revision && ((frame = next), heard()))
  window.parlour.listen((event) => take(event.frame))
  const times: number[] = []
  while (times.length < moves) {
    const { key, moveNumber, ready } = frame
    const started = performance.now()
    const answered = new Promise<void>(
      (resolve) => (heard = () => frame.moveNumber > moveNumber && frame.can.move && resolve()),
    )
    const reply = await ask('seat:move', { key, moveNumber, move: { kind: ready ? 'next' : 'call' } })
    if (reply.refused) throw new Error(JSON.stringify(reply.refused))
    take(reply.frame)
    await answered
    times.push(performance.now() - started)
    await new Promise((resolve) => setTimeout(resolve, 50))
  }
  return times
}

async function turnsAfter(hands: number): Promise<number> {
  const { computers } = await loadEngine('holdem')
  const setup = { options: { ...holdem.defaults.options, mode: 'cash' }, seats: [PERSON, 'steady'] }
  const steady = [computers.steady, computers.steady]
  const all = playedMatch('holdem', setup, steady, 1, 20 * hands).moves
  const ends = [...all.keys()].filter((at) => all[at].kind === 'next')
  const parlour = new Parlour()
  parlour.save({ game: 'holdem', ...setup, seed: 1, moves: all.slice(0, ends[hands - 1]) })
  const page = await parlour.launch()
  await parlour.open('holdem')
  const times = await page.evaluate(timeTurns, MOVES)
  await parlour.dispose()
  return median(times)
}

/** The strongest computer has every seat, at the usual pace. */
async function firstMove(game: (typeof GAMES)[number]): Promise<Figure> {
  const parlour = new Parlour()
  parlour.store({ preferences: { pace: DEFAULT_PREFERENCES.pace } })
  const strongest = game.computers[game.computers.length - 1]
  const seats = game.defaults.seats.map(() => strongest)
  parlour.save({ game: game.id, options: game.defaults.options, seats, seed: 1 })
  const page = await parlour.launch()
  await page.evaluate(() => {
    const times: number[] = []
    window.parlour.listen(({ frame }) => frame && (times[frame.moveNumber] ??= performance.now()))
    addEventListener('keydown', () => (times[0] ??= performance.now()), true)
    Object.assign(window, { times })
  })
  // As long as it takes to choose a game.
  await page.waitForTimeout(1000)
  await parlour.open(game.id)
  const times = await (await page.waitForFunction(() => window.times[1] && window.times)).jsonValue()
  await parlour.quit()
  const pace = DEFAULT_PREFERENCES.pace * (game.pacing.duration?.(parlour.saved(game.id).moves[0]) ?? 1)
  await parlour.dispose()
  const ms = times[1] - times[0]
  return {
    name: `From the key that opens ${game.id} to \`${strongest}\`’s first move in a new process, against its pace`,
    measured: `${(ms / pace).toFixed(2)} × (${ms.toFixed(0)} against ${pace} ms)`,
    target: `At most ${UNNOTICED_MS} ms more`,
    met: ms <= pace + UNNOTICED_MS,
  }
}

export async function measure(): Promise<Figure[]> {
  const [early, late] = [await turnsAfter(1), await turnsAfter(HANDS)]
  const figures: Figure[] = [
    {
      name: `A move and its answer in the ${HANDS.toLocaleString('en')}th hand of hold’em, against the first hands`,
      measured: `${(late / early).toFixed(2)} × (${late.toFixed(1)} against ${early.toFixed(1)} ms, medians of ${MOVES})`,
      target: '≤ 1.25 ×',
      met: late / early <= 1.25,
    },
  ]
  for (const game of GAMES.filter(({ pacing, defaults }) => !pacing.realTime && defaults.seats.length > 1))
    figures.push(await firstMove(game))
  return figures
}
