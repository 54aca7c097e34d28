/** An evening round the table, in real browsers: races, showdowns, double taps, and the way back to a seat. */
import { newDeal } from '@core/contract/game'
import { Random } from '@core/contract/random'
import { cardName } from '@core/games/uno/card-names'
import { wise } from '@core/games/uno/bots/wise'
import { uno } from '@core/games/uno/rules'
import { symbolOf } from '@core/games/uno/rules/cards'
import { AT_THE_TABLE, FAMILY } from '@core/games/uno/rules/switches'
import { en } from '@core/testing/english'
import { expect } from './support/app'
import { arrange, hosted, test, type Guest } from './support/guests'
import { hosting } from './support/host-command'
import { leaksIn } from './support/leaks'
import { NAMES, stageTable } from './support/staged-table'
import { button, CORNER, tapToTheEnd } from './support/tapping'

const FOUR = NAMES.map(() => 'guest')
const options = { ...FAMILY, ...AT_THE_TABLE }

/** Family Uno at the first chance that `holds`, after a plain card, in games where nobody calls Uno. */
function familyUno(holds) {
  for (let seed = 1; ; seed++) {
    const [state, moves] = [uno.start(newDeal(uno, { options, seats: FOUR }, seed)), []]
    while (state.phase !== 'over') {
      const isPlain = symbolOf(state.top) > 0 && symbolOf(state.top) < 7
      if (state.chance && moves.at(-1).kind === 'play' && isPlain && holds(state))
        return { game: 'uno' as const, seats: FOUR, seed, options, moves, state }
      const move = state.chance ? { kind: 'wait' } : wise(uno.view(state, state.mover), new Random(0))
      moves.push(move.kind === 'play' ? { ...move, call: false } : move)
      uno.play(state, moves.at(-1))
    }
  }
}

test(
  'in Family Uno four guests are asked for nothing but their own moves',
  { tag: '@soak' },
  async ({ parlour, phones }) => {
    const position = {
      game: 'uno' as const,
      seats: FOUR,
      seed: 73_518_264,
      options: { ...options, handSize: 4 },
    }
    const { guests } = await stageTable(parlour, phones, position)
    let tapped = 0
    await tapToTheEnd(guests, async () => void tapped++)
    await expect
      .poll(() => hosted(parlour).match.cursor)
      .toBe(Math.max(...guests.map(({ frame }) => frame.moveNumber)))
    const { match } = hosted(parlour)
    const passes = match.moves.filter(({ kind }) => kind === 'wait').length
    expect(passes).toBeGreaterThan(10)
    expect(match.moves.length - passes).toBe(tapped)
    for (const [seat, guest] of guests.entries()) {
      const frames = guest.received.flatMap((message) => message.state?.frame ?? [])
      expect(frames.filter(({ can, view }) => can.move && view.phase === 'chance')).toEqual([])
      expect(leaksIn(guest.received, match, seat)).toEqual([])
      await expect(guest.page.getByRole('heading', { name: 'Tonight’s score' })).toBeVisible()
    }
  },
)

test(
  'a twin that is tapped jumps in, from the last seat that the rules would ask',
  { tag: '@soak' },
  async ({ parlour, phones }) => {
    const position = familyUno(
      ({ chance, hands, top }) => chance.mayJump && hands[chance.queue.at(-2)]?.includes(top),
    )
    const { chance, top } = position.state
    const seat = chance.queue.at(-2)
    const { guests } = await stageTable(parlour, phones, position)
    const next = NAMES[guests[seat].frame.turn]
    await expect(guests[seat].bar).toHaveText(`${next} is playing`)
    await button(guests[seat], `${cardName(top, en)}, playable`).tap(CORNER)
    await expect.poll(() => hosted(parlour).match.moves.at(-1)).toEqual({ kind: 'jump' })
  },
)

test(
  'of two taps at once exactly one wins, and the other is told who',
  { tag: '@soak' },
  async ({ parlour, phones }) => {
    const position = familyUno(({ chance }) => chance.uncalled)
    const { guests } = await stageTable(parlour, phones, position)
    const rivals = guests.filter(({ frame }) => frame.seat !== position.state.chance.player).slice(0, 2)
    // Each tap is held on its way until both have been made.
    for (const guest of rivals) {
      await guest.page.evaluate(() => {
        const { send } = WebSocket.prototype
        WebSocket.prototype.send = function (text) {
          window.release = () => send.call(this, text)
        }
      })
      await button(guest, 'Catch').tap()
    }
    await Promise.all(rivals.map(({ page }) => page.evaluate(() => window.release())))
    const told = () => Promise.all(rivals.map(({ page }) => page.locator('[data-refusal]').allTextContents()))
    await expect
      .poll(async () => (await told()).flat())
      .toEqual([expect.stringMatching(/^\w+ was quicker\.$/)])
    await expect
      .poll(() => hosted(parlour).match.moves.filter(({ kind }) => kind === 'catch'))
      .toHaveLength(1)
  },
)

test(
  'a showdown stays for five seconds though the first seat is stood in for and another hurries',
  { tag: '@soak' },
  async ({ parlour, phones }) => {
    const seats = FOUR.slice(0, 2)
    const { guests } = await stageTable(parlour, phones, {
      game: 'poker',
      seats,
      seed: 1,
      options: { mode: 'showdown' },
    })
    const [north, south] = guests
    await arrange(parlour, { type: 'standIn', seat: 0, wanted: true })
    await expect(south.bar).toHaveText('Your turn')
    const before = Date.now()
    await south.board.getByRole('button').last().tap()
    await button(south, /^Next/).tap()
    await expect.poll(() => north.frame.view.handNumber, { intervals: [50] }).toBe(2)
    expect(Date.now() - before).toBeGreaterThan(5000)

    await south.page.getByRole('button', { name: en.guest.more }).tap()
    await south.page.getByRole('button', { name: 'The last hand' }).tap()
    await expect(south.page.getByRole('dialog', { name: 'The last hand' })).toContainText('North wins 1 chip')
  },
)

/** Runs in the page: each real tap is followed by another on the same spot, on whatever is there by then. */
function doubleEveryTap() {
  const GAPS = [100, 225, 350]
  Object.assign(window, { taps: 0, movesByTap: [] })
  const { send } = WebSocket.prototype
  WebSocket.prototype.send = function (text: string) {
    if (JSON.parse(text).type === 'seat:move') window.movesByTap.push(window.taps)
    send.call(this, text)
  }
  function tapAgain({ isTrusted, clientX, clientY }: MouseEvent) {
    if (!isTrusted || window.isSingle) return
    const again = new MouseEvent('click', { bubbles: true, detail: 2, clientX, clientY })
    window.doubled = new Promise((done) => {
      const tap = () =>
        done(document.elementFromPoint(clientX, clientY)?.closest('button:enabled')?.dispatchEvent(again))
      setTimeout(tap, GAPS[++window.taps % GAPS.length])
    })
  }
  addEventListener('click', tapAgain, { capture: true })
}

/** Those of the page's controls that have had fewest taps come first, and the board's main button every other time. */
async function doubleTapAround(guest: Guest, rounds: number) {
  const { page, board } = guest
  const tapped = new Map<string, number>()
  for (let round = 0; round < rounds && !guest.frame.outcome; round++) {
    await expect.poll(() => guest.frame.can.move || !!guest.frame.outcome).toBe(true)
    if (guest.frame.outcome) break
    await expect(page.locator('[data-settling], [data-waiting], dialog')).toHaveCount(0)
    const palette = await board.locator('.palette button').all()
    await page.evaluate(() => (window.isSingle = true))
    if (round % 2) for (const at of palette.length ? [0, 1, 2, round % 6] : []) await palette[at].tap()
    await page.evaluate(() => (window.isSingle = false))
    const controls = board.locator('button:enabled:visible')
    const labels = await controls.evaluateAll((all) => all.map((each) => each.ariaLabel ?? each.textContent))
    const times = labels.map((label) =>
      /Paste|taken|[XO]$/.test(label) ? Infinity : (tapped.get(label) ?? 0),
    )
    const main = labels.findLastIndex((label) =>
      /^\s*(Guess|Set secret|Confirm|Play|Draw|Next|Check|Call)/.test(label),
    )
    const at = round % 2 && main >= 0 ? main : times.lastIndexOf(Math.min(...times))
    tapped.set(labels[at], times[at] + 1)
    const { x, y, width, height } = await controls.nth(at).boundingBox()
    await page.touchscreen.tap(x + Math.min(14, width / 2), y + Math.min(20, height / 2))
    await page.evaluate(() => window.doubled)
  }
}

for (const [game, opponent, chosen] of [
  ['uno', 'dumb', FAMILY],
  ['poker', 'novice', {}],
  ['mastermind', 'simple', { mode: 'duel' }],
  ['plus-minus', 'expert', { mode: 'maker' }],
  ['tic-tac-toe', 'perfect', {}],
  ['ultimate', 'tactical', {}],
] as const)
  test(`a double tap never makes a second move in ${game}`, { tag: '@soak' }, async ({ parlour, phones }) => {
    const {
      guests: [guest],
    } = await stageTable(parlour, phones, { game, seats: ['guest', opponent], seed: 3, options: chosen })
    await guest.page.evaluate(doubleEveryTap)
    await doubleTapAround(guest, ['uno', 'poker'].includes(game) ? 24 : 12)
    const movesByTap = await guest.page.evaluate(() => window.movesByTap)
    expect(movesByTap.length).toBeGreaterThan(0)
    expect(movesByTap).toEqual([...new Set(movesByTap)])
  })

async function askForSeat(guest: Guest, name: string) {
  await guest.page.getByRole('button', { name: 'I already have a seat' }).tap()
  await guest.page.getByRole('button', { name }).tap()
}

test(
  'a fresh browser is back in its seat in two taps and the host’s yes, or by the seat’s own code',
  { tag: '@soak' },
  async ({ parlour, phones }) => {
    const { guests, url } = await stageTable(parlour, phones, {
      game: 'tic-tac-toe',
      seats: FOUR.slice(0, 2),
      seed: 1,
    })
    await guests[0].page.close()
    const fresh = await phones.open(url)
    await askForSeat(fresh, 'North')
    await parlour.page.getByRole('button', { name: 'Give the seat', exact: true }).click()
    await expect(fresh.bar).toHaveText('Your turn')

    await fresh.page.close()
    await parlour.page.getByText('Code for North').click()
    const scanned = await phones.open(await parlour.page.locator('[data-address]:visible').innerText())
    await expect(scanned.bar).toHaveText('Your turn')
  },
)

test(
  'with no window, the others at the table give a seat back, and a computer plays on for whoever leaves',
  { tag: ['@soak', '@linux'] },
  async ({ parlour, phones }) => {
    await hosting(parlour, ['tic-tac-toe'], async (url) => {
      const [north, south] = await phones.seat(url, NAMES.slice(0, 2))
      await north.page.close()
      const fresh = await phones.open(url)
      await askForSeat(fresh, 'North')
      await south.page.getByRole('button', { name: 'Give the seat', exact: true }).tap()
      await expect(fresh.bar).toHaveText('Your turn')
      for (const name of [en.guest.more, 'Leave the table', 'Yes, leave'])
        await fresh.page.getByRole('button', { name }).tap()
      await expect(fresh.page.getByRole('alert')).toHaveText('You have left the table.')
      await expect(south.bar).toHaveText('Your turn')
    })
  },
)

test(
  'marked cards, a half-typed guess and notes outlast a reload',
  { tag: '@soak' },
  async ({ parlour, phones }) => {
    const [player] = (
      await stageTable(parlour, phones, { game: 'poker', seats: ['guest', 'novice'], seed: 1 })
    ).guests
    const cards = player.board.getByRole('region', { name: 'Your hand' }).getByRole('button')
    await cards.nth(3).tap()
    await player.page.reload()
    await expect(cards.nth(3)).toHaveAttribute('aria-pressed', 'true')

    const [{ page, board }] = (
      await stageTable(parlour, phones, { game: 'mastermind', seats: ['guest'], seed: 1 })
    ).guests
    const note = page.getByRole('button', { name: /^6 purple, anywhere/ })
    const showNotes = () =>
      page
        .getByRole('button', { name: new RegExp(`^(Notes|${en.guest.more})$`) })
        .first()
        .tap()
    for (const at of [2, 0]) await board.locator('.palette button').nth(at).tap()
    await showNotes()
    await note.tap()
    await expect.poll(() => hosted(parlour).match.notes?.[0].most).toEqual({ 6: 0 })
    await page.reload()
    await expect(board.getByRole('button', { name: /^Position 2: 1 red/ })).toBeVisible()
    await showNotes()
    await expect(note).toHaveAccessibleName(/crossed out/)
  },
)
