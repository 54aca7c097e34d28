/** How soon a puzzle is on screen, and whether the books still agree with the coaches. It needs a display. */
import { GAME_IDS, loadEngine, type GameId } from '@core/games'
import { giveHint, turnAt } from '@core/match/thinking'
import { markAnswer } from '@core/practice/exercises'
import { loadBook, matchOf, PUZZLE_GAMES } from '@core/practice/puzzles'
import { en } from '@core/testing/english'
import { Parlour } from '../support/app'
import type { Figure } from './figure'
import { cpuMillisecondsOf, median } from './processes'

const ASKINGS = 10
const CHECKED = 20
const LIMIT_MS = 200
/** In the order of their keys. */
const TILES = GAME_IDS.filter((id) => id === 'mastermind' || PUZZLE_GAMES.includes(id))

const cpuOf = ({ app }: Parlour): number => cpuMillisecondsOf(app.process().pid)

/** As a person would, without knowing it. */
async function waitForRest(parlour: Parlour): Promise<void> {
  for (let before = -Infinity; cpuOf(parlour) - before > 10; await parlour.page.waitForTimeout(200))
    before = cpuOf(parlour)
}

/** Milliseconds from a tile's key to the frame in which its board is painted: by the clock, and of all the app's threads. */
async function timeAsking(parlour: Parlour, digit: string): Promise<{ clock: number; cpu: number }> {
  await waitForRest(parlour)
  const timing = await parlour.page.evaluateHandle(() => ({
    done: new Promise<number>((resolve) => {
      const watch = (started: number): unknown =>
        requestAnimationFrame(() =>
          document.querySelector('[data-stage] > :not(.empty)')
            ? setTimeout(() => resolve(performance.now() - started))
            : watch(started),
        )
      addEventListener('keydown', ({ timeStamp }) => watch(timeStamp), { once: true, capture: true })
    }),
  }))
  const before = cpuOf(parlour)
  await parlour.page.keyboard.press(digit)
  const time = { clock: await timing.evaluate(({ done }) => done), cpu: cpuOf(parlour) - before }
  await parlour.press('Control+p')
  await parlour.page.getByRole('region', { name: 'Puzzles' }).waitFor()
  return time
}

async function onScreen(): Promise<Figure[]> {
  const parlour = new Parlour()
  await parlour.launch()
  await parlour.press('Control+p')
  const figures = []
  for (const [index, game] of TILES.entries()) {
    const askings = []
    while (askings.length < ASKINGS) askings.push(await timeAsking(parlour, String(index + 1)))
    const [times, cpu] = [askings.map(({ clock }) => clock), askings.map(({ cpu }) => cpu)]
    figures.push({
      name: `From a key to a puzzle of ${game} on screen`,
      measured: `Median ${median(times).toFixed(0)} ms of ${ASKINGS}; the first ${times[0].toFixed(0)} ms, the longest ${Math.max(...times).toFixed(0)} ms. Processor time: median ${median(cpu)} ms, the most ${Math.max(...cpu)} ms`,
      target: `Each within ${LIMIT_MS} ms`,
      met: Math.max(...times) <= LIMIT_MS,
    })
  }
  await parlour.dispose()
  return figures
}

async function agreement(game: GameId): Promise<Figure> {
  const [engine, { puzzles }] = await Promise.all([loadEngine(game), loadBook(game)])
  const agreed = Array.from({ length: CHECKED }, (_, at) =>
    matchOf(game, puzzles[Math.floor((at * puzzles.length) / CHECKED)]),
  ).filter((match) => markAnswer(engine, match, giveHint(engine, turnAt(match), en).move, en).isRight).length
  return {
    name: `The hint is a right answer, in the book of ${game}`,
    measured: `${agreed} of ${CHECKED}, from ${puzzles.length} puzzles`,
    target: 'Always',
    met: agreed === CHECKED,
  }
}

export async function measure(): Promise<Figure[]> {
  const figures = await onScreen()
  for (const game of PUZZLE_GAMES) figures.push(await agreement(game))
  return figures
}
