/** A table hosted from the real window, with guests in a real browser. */
import { once } from 'node:events'
import AxeBuilder from '@axe-core/playwright'
import { gameById, type GameId } from '@core/games'
import { uno } from '@core/games/uno/rules'
import { STANDARD } from '@core/games/uno/rules/switches'
import { expect, type Parlour } from './support/app'
import { expectAccessible } from './support/axe'
import { arrange, hosted, hostTable, SIDEWAYS, test, UPRIGHT, type Guest } from './support/guests'
import { leaksIn } from './support/leaks'
import { socketsOf } from './support/processes'
import { tapToTheEnd } from './support/tapping'
import { findGame } from './support/uno'

const SHORT_GAMES: [GameId, object][] = [
  ['ultimate', {}],
  ['mastermind', { mode: 'duel' }],
  ['plus-minus', { mode: 'duel' }],
  ['poker', { knockout: false, hands: 1 }],
]

/** A seed whose game is over in a dozen moves, with a wild and a draw among them. */
const SHORT_UNO = 214

const HOARDING = {
  rules: STANDARD,
  person: (state) =>
    (['draw', 'keep'] as const).map((kind) => ({ kind })).find((move) => !uno.check(state, move)),
  until: (state) => state.counts[0] === 25 && state.phase === 'turn',
}

async function deal(parlour: Parlour, guests: Guest[], game: GameId, changes: object = {}) {
  const options = { ...gameById(game).defaults.options, ...changes }
  await arrange(parlour, { type: 'lobby' }, { type: 'game', game }, { type: 'options', options })
  await parlour.page.getByRole('button', { name: 'Start' }).click()
  for (const guest of guests) await expect.poll(() => guest.frame?.game).toBe(game)
}

async function hostAsSharedTable(parlour: Parlour) {
  await parlour.launch()
  const url = await hostTable(parlour)
  await parlour.page.getByRole('switch', { name: 'I play in this window' }).uncheck()
  return url
}

async function playAndSearch(parlour: Parlour, guests: Guest[], between?: Parameters<typeof tapToTheEnd>[1]) {
  await tapToTheEnd(guests, between)
  await expect(parlour.result).toBeVisible()
  await expect
    .poll(() => hosted(parlour).match.cursor)
    .toBe(Math.max(...guests.map(({ frame }) => frame.moveNumber)))
  for (const guest of guests) {
    await expect(guest.bar).toHaveText(/^(You win|You lose|A draw)$/)
    expect(leaksIn(guest.received.splice(0), hosted(parlour).match, guests.indexOf(guest))).toEqual([])
  }
}

/** Kills the host outright, and agrees to reopen. `change` may rewrite what it had stored. */
async function crashAndReopen(parlour: Parlour, change = (record) => record) {
  const closed = once(parlour.app, 'close')
  parlour.app.process().kill('SIGKILL')
  await closed
  parlour.write('profile/hosted.json', JSON.stringify(change(hosted(parlour))))
  const page = await parlour.launch()
  await expect(page.getByRole('dialog', { name: 'Reopen the table?' })).toBeVisible()
  if (process.platform === 'linux') expect(await socketsOf(parlour)).toEqual([])
  await page.getByRole('button', { name: 'Reopen' }).click()
  await expect(page.getByRole('region', { name: 'Tonight’s score' })).toBeVisible()
}

test('two phones play tic-tac-toe to its end, and a name of markup stays text', async ({
  parlour,
  phones,
}) => {
  const markup = '<img src=x onerror=f()>'
  const guests = await phones.seat(await hostAsSharedTable(parlour), [markup, 'Аня'])
  await deal(parlour, guests, 'tic-tac-toe')
  for (const board of [parlour.board, guests[1].board]) await expect(board).toContainText(markup)
  await playAndSearch(parlour, guests)
  for (const { page } of [parlour, ...guests]) await expect(page.locator('img')).toHaveCount(0)
  await parlour.press('Control+y')
  await expect(parlour.page.getByRole('table', { name: 'Games' })).toContainText(/<img src=x.*Аня\s*Hosted/)
})

test(
  'two phones play Ultimate, the code games and poker to their ends',
  { tag: '@soak' },
  async ({ parlour, phones }) => {
    const guests = await phones.seat(await hostAsSharedTable(parlour), ['Anna', 'Ben'])
    for (const [game, options] of SHORT_GAMES) {
      await deal(parlour, guests, game, options)
      await playAndSearch(parlour, guests)
    }
  },
)

/** Runs in the page. In turn, a move is lost on its way, loses its answer, and arrives twice as the link drops. */
function breakEveryMove() {
  const { send } = WebSocket.prototype
  const seen = new Set()
  WebSocket.prototype.send = function (text: string) {
    const isNewMove = JSON.parse(text).type === 'seat:move' && !seen.has(text)
    if (!isNewMove) return send.call(this, text)
    for (let copies = seen.add(text).size % 3; copies > 0; copies--) send.call(this, text)
    this.close()
  }
}

test(
  'Uno is played to its end over links that drop at every move',
  { tag: '@soak' },
  async ({ parlour, phones }) => {
    const guests = await phones.seat(await hostAsSharedTable(parlour), ['Anna', 'Ben'])
    await deal(parlour, guests, 'uno')
    await expect.poll(() => hosted(parlour).match).toBeDefined()
    // The only way to choose a hosted deal is through the stored table.
    await crashAndReopen(parlour, (record) => ({ ...record, match: { ...record.match, seed: SHORT_UNO } }))
    for (const guest of guests) {
      guest.received.length = 0
      await guest.page.reload()
      await guest.page.evaluate(breakEveryMove)
      await expect.poll(() => guest.frame).toBeDefined()
    }
    let moves = 0
    await playAndSearch(parlour, guests, async () => void moves++)
    expect(hosted(parlour).match.moves).toHaveLength(moves)
  },
)

test(
  'a host that is killed in mid-game reopens at the same address, and its guests come back by themselves',
  { tag: '@soak' },
  async ({ parlour, phones }) => {
    const url = await hostAsSharedTable(parlour)
    const guests = await phones.seat(url, ['Anna', 'Ben'])
    await deal(parlour, guests, 'tic-tac-toe')
    await playAndSearch(parlour, guests, async (mover) => {
      if (mover.frame.moveNumber !== 2) return
      await expect.poll(() => hosted(parlour).match.cursor).toBe(2)
      const { key } = mover.frame
      await crashAndReopen(parlour)
      for (const guest of guests) await expect.poll(() => guest.frame.key).not.toBe(key)
    })
    expect(hosted(parlour).match.moves).toEqual([1, 4, 2, 5, 3])
    expect(guests[0].page.url()).toBe(url)
  },
)

test(
  'a seat outlasts a reload, another tab and an absence, and no socket outlasts the table',
  { tag: ['@soak', '@linux'] },
  async ({ parlour, phones }) => {
    const page = await parlour.launch()
    expect(await socketsOf(parlour)).toEqual([])
    const url = await hostTable(parlour, 'tic-tac-toe')
    expect(await socketsOf(parlour)).toEqual([new URL(url).host])
    await page.getByRole('textbox', { name: 'Your name' }).fill('Mum')
    const anna = await (await phones.open(url, { locale: 'fr-CA' })).sit('Anna')
    await expect(anna.page.getByRole('list')).toHaveText(/Mum\s*Anna/)
    await page.getByRole('button', { name: 'Start' }).click()
    await expect(anna.bar).toHaveText('Mum joue')
    await expect(parlour.board).toBeVisible()
    const isOn = (id) =>
      parlour.app.evaluate(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).enabled, id)
    await parlour.press('1')
    await expect
      .poll(() => Promise.all(['undo', 'hint', 'copyCode', 'newGame'].map(isOn)))
      .toEqual([false, false, false, false])

    await anna.page.reload()
    await expect(anna.bar).toHaveText('À vous de jouer')
    const tab = await anna.page.context().newPage()
    await tab.goto(url)
    await expect(anna.page.getByRole('alert')).toHaveText('Vous jouez dans un autre onglet.')
    await tab.close()
    await expect(page.getByRole('main')).toContainText('Anna is away.')
    await expect(page.locator('[data-address]')).toHaveText([new RegExp(`^${url}#\\w{8}$`), url])
    await page.getByRole('button', { name: 'Let a computer play', exact: true }).click()
    await expect.poll(() => hosted(parlour).match.cursor).toBe(2)
    await anna.page.getByRole('button', { name: 'Jouer ici' }).tap()
    await expect(anna.bar).toContainText('Un ordinateur joue pour vous')
    await page.getByRole('button', { name: 'Give the seat back' }).click()
    await parlour.press('2')
    await expect(anna.bar).toHaveText('À vous de jouer')
    await anna.board.getByRole('button').nth(2).dblclick()
    await expect.poll(() => hosted(parlour).match.moves).toEqual([1, 5, 2, 3])

    await parlour.press('o')
    await page.getByRole('button', { name: 'End the game' }).click()
    await page.getByRole('button', { name: 'Close the table' }).click()
    await expect(anna.page.getByRole('alert')).toContainText('La table est fermée')
    await expect.poll(() => socketsOf(parlour)).toEqual([])
    await parlour.restart()
    await parlour.press('Control+y')
    await expect(parlour.page.getByRole('table', { name: 'Games' })).toContainText(/Anna\s*Abandoned/)
    await expect(parlour.page.getByRole('dialog')).toBeHidden()
  },
)

test(
  'each of 25 cards can be touched, either way up, and axe finds nothing',
  { tag: '@soak' },
  async ({ parlour, phones }) => {
    const url = await hostAsSharedTable(parlour)
    const anna = await phones.open(url)
    const expectClean = async () => {
      for (const colorScheme of ['dark', 'light'] as const) {
        await anna.page.emulateMedia({ colorScheme })
        const { violations } = await new AxeBuilder({ page: anna.page }).analyze()
        expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([])
      }
    }
    await anna.page.getByRole('textbox').waitFor()
    await expectClean()
    await anna.sit('Anna')
    await expectClean()
    await arrange(parlour, { type: 'add', player: 'wise' })
    await expectAccessible(parlour)
    await parlour.page.getByRole('button', { name: 'Start' }).click()
    await expect.poll(() => hosted(parlour).match).toBeDefined()
    const { options, seed, moves } = findGame(HOARDING)
    await crashAndReopen(parlour, (record) => ({
      ...record,
      match: { ...record.match, options, seed, moves, cursor: moves.length },
    }))
    const cards = anna.board.getByRole('group', { name: /^Your hand/ }).getByRole('button')
    await expect(cards).toHaveCount(25)
    await expectClean()
    await expectAccessible(parlour)
    for (const size of [UPRIGHT, SIDEWAYS]) {
      await anna.page.setViewportSize(size)
      await expect.poll(() => cards.evaluateAll(smallestTarget)).toBeGreaterThanOrEqual(24)
    }
  },
)

/** Runs in the page: the side of the largest square that a finger can hit on the card where that is least. */
function smallestTarget(cards: Element[]) {
  const STEP = 3
  const largest = (card: Element) => {
    const { left, top, width, height } = card.getBoundingClientRect()
    let [above, best] = [[] as number[], 0]
    for (let y = top; y <= top + height; y += STEP) {
      const row: number[] = []
      for (let x = left, at = 0; x <= left + width; x += STEP, at++) {
        const isHit = card.contains(document.elementFromPoint(x, y))
        row[at] = isHit ? 1 + Math.min(row[at - 1] ?? 0, above[at] ?? 0, above[at - 1] ?? 0) : 0
      }
      ;[above, best] = [row, Math.max(best, ...row)]
    }
    return best * STEP
  }
  return Math.min(...cards.map(largest))
}
