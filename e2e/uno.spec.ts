import { cardOf, FACES, isBlack, symbolOf, WILD_FOUR } from '@core/games/uno/rules/cards'
import { canChallenge, leads } from '@core/games/uno/rules/legal'
import { uno } from '@core/games/uno/rules'
import { STANDARD } from '@core/games/uno/rules/switches'
import type { UnoState } from '@core/games/uno/rules/types'
import { startGame } from '@core/testing/start'
import { expect, test } from './support/app'
import { expectAccessible } from './support/axe'
import { reviewAndRetry, takeThreeHints } from './support/coach'
import { expectApart } from './support/layout'
import { button, handOf, mainButton, moveByKeyboard, openUno, playToTheEnd } from './support/uno'

const fitting = (state: UnoState) => leads(state, state.hands[0]).map((index) => state.hands[0][index])
const holds = (state: UnoState, ...cards: number[]) => cards.every((card) => state.hands[0].includes(card))

for (const [preset, rules] of Object.entries({ House: {}, Standard: STANDARD })) {
  test(
    `a whole game by keyboard under the ${preset} rules`,
    { tag: preset === 'House' ? [] : '@soak' },
    async ({ parlour }) => {
      await openUno(parlour, { rules, opponents: 2 })
      await expect(parlour.page.getByText(`${preset} · 3 players`)).toBeVisible()
      await expect(parlour.announcements).toContainText(/Top card: .+ The colour is/)
      await playToTheEnd(parlour, () => moveByKeyboard(parlour))
      await expect(parlour.result).toContainText(/First: .+ points\. Second: /)
      await expect(parlour.log).toContainText('goes out')
      await expect(parlour.log).not.toContainText('did not call Uno')
      await expectAccessible(parlour)
      await parlour.press('Enter')
      await expect(parlour.result).toBeHidden()
    },
  )
}

test('a whole game by mouse', { tag: '@soak' }, async ({ parlour }) => {
  await openUno(parlour, {})
  const corner = { position: { x: 26, y: 50 } }
  await playToTheEnd(parlour, async () => {
    if (await button(parlour, 'Draw').isVisible()) return button(parlour, /^Draw pile/).click()
    await button(parlour, /, playable$/)
      .first()
      .click(corner)
    if (await button(parlour, 'Blue').isVisible()) await button(parlour, 'Blue').click()
    else if (await button(parlour, /number 1 of the play$/).isVisible()) await button(parlour, 'Play').click()
  })
  await expect(parlour.log).toContainText(/wins? the game/)
})

test(
  'several cards go down in the order picked; a refusal says why; undo takes the play back',
  { tag: '@soak' },
  async ({ parlour }) => {
    const [red, green, blue] = [0, 2, 3].map((colour) => cardOf(colour, 5))
    const onlyRedFits = (state: UnoState) =>
      fitting(state)
        .filter((card) => symbolOf(card) === 5)
        .join() === `${red}`
    await openUno(parlour, { until: (state) => holds(state, red, green, blue) && onlyRedFits(state) })
    const pick = (name: string) =>
      button(parlour, new RegExp(`^${name}`))
        .first()
        .click({ position: { x: 26, y: 50 } })
    const before = await handOf(parlour).getByRole('button').count()

    await pick('green 5')
    await expect(parlour.refusal).toHaveText('The first card must match the colour or the symbol.')
    await parlour.press('d')
    await expect(parlour.refusal).toHaveText('A card fits, so it must be played.')
    for (const name of ['red 5', 'blue 5']) await pick(name)
    await parlour.visitSettings()
    await pick('green 5')
    await expect(button(parlour, 'green 5, number 3 of the play')).toHaveAttribute('aria-pressed', 'true')
    await expectAccessible(parlour)
    await parlour.press('Enter')
    await expect(parlour.log).toContainText('You play the red 5, blue 5 and green 5.')

    await parlour.press('Control+z')
    await expect(handOf(parlour).getByRole('button')).toHaveCount(before)
  },
)

test(
  'a colour is named with the arrows, or the card is taken back',
  { tag: '@soak' },
  async ({ parlour }) => {
    await openUno(parlour, { until: (state) => fitting(state).join() === `${WILD_FOUR}` })
    const chooser = parlour.board.getByRole('group', { name: 'Name a colour' })
    await parlour.press('Enter')
    await expectAccessible(parlour)
    await parlour.press('Escape')
    await expect(chooser).toBeHidden()
    await parlour.press('Enter', 'ArrowRight')
    const colour = await parlour.announcements.locator('> *').last().innerText()
    await parlour.press('Enter')
    await expect(parlour.log).toContainText(`You play the wild +4 naming ${colour}.`)
    await expect(parlour.log).toContainText('Wise draws 4 cards for the +4 and loses the turn.')
  },
)

test('a forgotten call and a lost challenge are explained', async ({ parlour }) => {
  await openUno(parlour, {
    rules: STANDARD,
    until: (state) =>
      state.phase === 'turn' && state.counts[0] === 2 && fitting(state).some((card) => !isBlack(card)),
  })
  await parlour.press('Enter')
  await expect(parlour.log).toContainText('You did not call Uno, and draw 2 cards.')
  await parlour.quit()

  await openUno(parlour, { rules: STANDARD, until: (state) => canChallenge(state) && !state.bluffed })
  await parlour.press('c')
  await expect(parlour.log).toContainText('It was honest, so you draw 6 cards and lose the turn.')
})

test('a match shows the score and waits between games', async ({ parlour }) => {
  await openUno(parlour, {
    rules: { ...STANDARD, match: 'to-500' },
    until: ({ phase }) => phase === 'between',
  })
  await expect(parlour.board).toContainText(/[1-9]\d* points/)
  await expect(mainButton(parlour)).toHaveAccessibleName('Next game')
  await parlour.press('Enter')
  await expect(parlour.log.getByText(/deals and turns up/)).toHaveCount(2)
})

test('other hands and reasons show in developer mode only', async ({ parlour }) => {
  await openUno(parlour, {})
  const cards = parlour.board.getByRole('group', { name: 'Wise' }).getByRole('img', { name: /^(?!Level)/ })
  await expect(cards).toHaveCount(0)
  await parlour.press('Control+Shift+D')
  await expect(cards).toHaveAccessibleName(/^(red|yellow|green|blue) .+ and /)
  while (!/Wise, [\d.]+ ms: \w/.test(await parlour.log.innerText())) {
    await expect(mainButton(parlour)).toBeVisible()
    await moveByKeyboard(parlour)
  }
  await parlour.press('Control+Shift+D')
  await expect(cards).toHaveCount(0)
})

test('ten seats and a hand of 30 fit the smallest window', { tag: '@soak' }, async ({ parlour }) => {
  await openUno(parlour, {
    rules: { mustPlay: false },
    opponents: 9,
    until: ({ counts }) => counts[0] === 30,
    person: ({ phase }) => ({ kind: phase === 'drawn' ? 'keep' : 'draw' }),
  })
  await parlour.resize(900, 600)
  const countOnTop = () =>
    handOf(parlour)
      .getByRole('button')
      .evaluateAll(
        (cards) =>
          cards.filter((card) => {
            const { x, y } = card.getBoundingClientRect()
            return card.contains(document.elementFromPoint(x + 16, y + 12))
          }).length,
      )
  // The cards slide to their places in the smaller hand.
  await expect.poll(countOnTop).toBe(30)
  await expectApart(parlour.board.locator('[data-seat]'), 10)
  await expectAccessible(parlour)
})

test('three hints, a finish, a review and a retry', async ({ parlour }) => {
  await openUno(parlour, {
    rules: STANDARD,
    until: (state) =>
      state.phase === 'turn' && state.counts[0] === 2 && state.counts[1] > 3 && fitting(state).length === 2,
  })
  expect((await takeThreeHints(parlour))[2]).toMatch(/chance of winning is then about \d+%/)
  // The mistake: no call, which the hint had made ready.
  await parlour.press('u', 'Enter')
  await playToTheEnd(parlour, () => moveByKeyboard(parlour))
  await reviewAndRetry(parlour)
})

test('without colour, no two cards are drawn alike and the colour named is a word', async ({ parlour }) => {
  await openUno(parlour, { until: ({ top, colour }) => isBlack(top) && colour === 2 })
  await expect(parlour.board.getByText('Green', { exact: true })).toBeVisible()

  const drawings = new Set()
  const unseen = new Set(FACES)
  const match = { ...parlour.saved('uno'), moves: [], cursor: 0 }
  for (let seed = 1; unseen.size > 0; seed++) {
    const { hands, mover } = startGame(uno, match.options, 2, seed)
    const fresh = new Set(hands[0].filter((card) => unseen.has(card)))
    if (mover !== 0 || fresh.size < Math.min(6, Math.ceil(unseen.size / 4))) continue
    for (const card of fresh) unseen.delete(card)
    await parlour.deal({ ...match, seed })
    await expect(mainButton(parlour)).toBeVisible()
    const faces = await handOf(parlour)
      .locator('svg[viewBox="0 0 100 140"]')
      .evaluateAll((cards) => cards.map((card) => card.innerHTML))
    for (const face of faces) drawings.add(face.replace(/ (fill|style)="[^"]*"/g, ''))
  }
  expect(drawings.size).toBe(54)
})
