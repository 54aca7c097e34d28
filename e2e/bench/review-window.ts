/** How long a review keeps a player waiting in the window, each game's in a new process. It needs a display. */
import { GAME_IDS } from '@core/games'
import { Parlour } from '../support/app'
import { setScenes } from '../support/scenes'
import type { Figure } from './figure'

/** Runs in the page, from before the key that asks for the review. */
function watch(): void {
  const times: Record<string, number> = {}
  addEventListener('keydown', ({ timeStamp }) => (times.asked = timeStamp), true)
  window.parlour.listen(
    ({ type }) => type === 'progress' && requestAnimationFrame(() => (times.first ??= performance.now())),
  )
  new MutationObserver(() => {
    if (document.querySelector('.panel [role=status]')) times.done ??= performance.now()
  }).observe(document.body, { childList: true, subtree: true })
  Object.assign(window, { times })
}

export async function measure(): Promise<Figure[]> {
  const parlour = new Parlour()
  const figures: Figure[] = []
  await parlour.launch()
  await setScenes(parlour, 'finished')
  for (const game of GAME_IDS) {
    const page = await parlour.restart()
    await parlour.open(game)
    await page.evaluate(watch)
    await parlour.press('Control+r')
    const finished = await page.waitForFunction(() => window.times.done && window.times, null, {
      timeout: 120_000,
    })
    const { asked, done, first = done } = await finished.jsonValue()
    const [toFirst, toDone] = [Math.min(first, done), done].map((time) => (time - asked) / 1000)
    figures.push({
      name: `The review of ${parlour.saved(game).cursor} moves of ${game}, in the window`,
      measured: `First decision in ${toFirst.toFixed(2)} s, done in ${toDone.toFixed(2)} s`,
      target: '1 s; 5 s',
      met: toFirst <= 1 && toDone <= 5,
    })
  }
  await parlour.dispose()
  return figures
}
