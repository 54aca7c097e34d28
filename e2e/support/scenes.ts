/** Games in full swing, for pictures and for tours of every screen. Nothing here depends on the language. */
import { PERSON } from '@core/contract/seats'
import { gameById, GAME_IDS } from '@core/games'
import { wise } from '@core/games/uno/bots/wise'
import { isBlack } from '@core/games/uno/rules/cards'
import { leads } from '@core/games/uno/rules/legal'
import { writeLog } from '@core/games/uno/log/line'
import { uno } from '@core/games/uno/rules'
import { AS_LOGGED, HOUSE } from '@core/games/uno/rules/switches'
import { replay } from '@core/match/match'
import { playOut } from '@core/contract/play-out'
import { expect, type Parlour } from './app'
import { storeHistory } from './history'
import { SCENES } from './scene-list'
import { findGame } from './uno'

/** Starts the app again with every game half played, or played to its end. */
export async function setScenes(parlour: Parlour, stage: 'midway' | 'finished') {
  const matches = []
  let history = ''
  for (const id of GAME_IDS) {
    const game = gameById(id)
    const { players, seed, after, options } = SCENES[id]
    const trial = {
      game: id,
      options: { ...game.defaults.options, ...options },
      players,
      seed,
      fixedSeats: true,
    }
    const whole = (await parlour.request('lab:watch', { trial, index: 0 })).value.match
    const { steps, state } = replay(game, whole)
    const cursor =
      stage === 'finished' ? steps.length : steps.findIndex(({ seat }, move) => move >= after && seat === 0)
    const match = {
      ...whole,
      id: `${id}-${stage}`,
      seats: players.with(0, PERSON),
      moves: whole.moves.slice(0, cursor),
      cursor,
    }
    matches.push(match)
    const entry = { format: 1, endedAt: Date.UTC(2026, 11, 24), outcome: game.outcome(state), match }
    if (stage === 'finished')
      history += `${JSON.stringify(entry)}
`
  }
  await parlour.quit()
  for (const match of matches) parlour.write(`profile/saves/${match.game}.json`, JSON.stringify(match))
  if (history) storeHistory(parlour, history)
  await parlour.launch()
}

export async function showWholeHint(parlour: Parlour) {
  await parlour.press('h', 'h', 'h')
  await expect(parlour.page.locator('.panel section').first().getByRole('listitem')).toHaveCount(3)
}

async function openReview(parlour: Parlour) {
  await parlour.press('Control+r')
  await parlour.page.locator('.panel [role=status]').waitFor({ timeout: 120_000 })
}

export async function runComparison(parlour: Parlour) {
  const { page } = parlour
  await parlour.press('Control+l')
  await page.locator('[name=question][value=compare]').check()
  await page.getByRole('spinbutton').first().fill('2000')
  await parlour.press('Enter')
  await page.locator('.actions form').waitFor({ timeout: 120_000 })
  await page.getByRole('main').evaluate((main) => main.scrollTo(0, 0))
}

export function writeUnoLog(parlour: Parlour) {
  const { state, events } = playOut(uno, { ...HOUSE, ...AS_LOGGED }, [wise, wise, wise], 1)
  return parlour.write('game.log', writeLog([...state.opening, ...events], state.options))
}

/** Calls `look` on every screen and dialog in turn. */
export async function tour(parlour: Parlour, look: (screen: string) => Promise<void>) {
  const visit = async (screen: string, ...keys: string[]) => {
    await parlour.press(...keys)
    await look(screen)
  }
  await setScenes(parlour, 'midway')
  await visit('home', 'Alt+Home')
  await visit('code', 'Control+Shift+V', 'Enter')
  await visit('today', 'Control+d')
  await visit('daily', '1')
  await visit('path', 'Control+g')
  await parlour.press('Escape')
  await visit('settings', 'Control+,')
  for (const id of GAME_IDS) {
    await parlour.open(id)
    await visit(id)
    await showWholeHint(parlour)
    await visit(`${id} hint`)
    await visit(`${id} options`, 'o')
    await visit(`${id} help`, 'F1')
    await visit(`${id} developer mode`, 'Escape', 'Control+Shift+D')
    await parlour.press('Control+Shift+D')
  }
  for (const id of ['mastermind', 'plus-minus'] as const) {
    for (const mode of ['maker', 'duel']) {
      const options = { ...gameById(id).defaults.options, mode, positions: 8, attempts: 30, cheating: true }
      await parlour.deal({ game: id, options, seats: [PERSON, 'expert'], seed: 1 })
      await visit(`${id} ${mode} at the largest size`)
    }
  }
  await parlour.open('snake')
  await parlour.press('o')
  await parlour.page.getByRole('dialog').getByRole('switch').first().click()
  await visit('snake mazes')
  await visit('snake maze', 'Enter')
  const isOnlyWildToPlay = (state) => leads(state, state.hands[0]).every((at) => isBlack(state.hands[0][at]))
  await parlour.quit()
  parlour.save(
    findGame({
      until: (state) => state.hands[0].some(isBlack) && state.counts[0] > 1 && isOnlyWildToPlay(state),
    }),
  )
  await parlour.launch()
  await parlour.press('Control+4')
  await visit('uno colour chooser', 'Enter')
  await parlour.drop(writeUnoLog(parlour))
  await parlour.page.getByRole('code').waitFor()
  await visit('uno log', 'End')
  await parlour.deal({ game: 'uno', options: uno.defaults.options, seats: [PERSON, PERSON], seed: 1 })
  await parlour.page.locator('[data-curtain] button:enabled').waitFor()
  await visit('curtain')
  await parlour.menu('players')
  await parlour.page.getByRole('dialog').waitFor()
  await visit('players')
  await parlour.press('Escape')
  await parlour.menu('host')
  await parlour.page.locator('[data-address]').waitFor()
  await visit('lobby')
  await parlour.request('host:close')
  await setScenes(parlour, 'finished')
  for (const id of GAME_IDS) {
    await parlour.open(id)
    await visit(`${id} result`)
    await openReview(parlour)
    await visit(`${id} review`, 'ArrowUp')
    await visit(`${id} retry`, 'r', 'v')
  }
  await visit('history', 'Control+y')
  await parlour.press('Control+p')
  await parlour.page.locator('main [role=status] strong').waitFor({ timeout: 120_000 })
  await visit('practice')
  await parlour.press('Enter')
  await parlour.page.locator('.panel h2').first().waitFor()
  await visit('practice card')
  await visit('practice answer', 'h')
  await parlour.press('Control+p', '1')
  await parlour.board.getByRole('listitem').first().waitFor()
  await parlour.press('h')
  await parlour.page.locator('.panel li').waitFor()
  await visit('mastermind puzzle', 'h')
  await visit('puzzle options', 'o')
  await parlour.press('Escape')
  await runComparison(parlour)
  await visit('lab')
  await parlour.page.getByRole('tab').nth(1).click()
  await parlour.page.getByRole('tabpanel').getByRole('listitem').waitFor()
  await visit('lab runs')
  await parlour.page.getByRole('tab').first().click()
  await parlour.page.getByRole('spinbutton').first().fill('10000000')
  await parlour.press('Enter')
  await parlour.page.getByRole('progressbar').waitFor()
  await visit('lab at work')
}
