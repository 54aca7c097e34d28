/** How a person makes a move on each board, by keyboard or by mouse. */
import type { Locator } from '@playwright/test'
import type { GameId } from '@core/games'
import { arranged } from '@core/games/poker/model/hand-shape'
import { OFFSETS, pointOf } from '@core/games/snake/rules/grid'
import { cardName } from '@core/games/uno/card-names'
import { isBlack } from '@core/games/uno/rules/cards'
import { en } from '@core/testing/english'
import type { Parlour } from './app'

export type Input = 'keyboard' | 'mouse'

export class Hands {
  constructor(
    readonly parlour: Parlour,
    readonly input: Input,
  ) {}

  /** Presses the keys, or clicks what stands for them. */
  async use(keys: string | string[], target: Locator, position?: { x: number; y: number }) {
    if (this.input === 'keyboard') return this.parlour.press(...[keys].flat())
    // Controls ignore a second tap for half a second, which a reader never notices, and a test need not sit out.
    await target.evaluate(() =>
      document.querySelectorAll('[data-settling]').forEach((each) => each.removeAttribute('data-settling')),
    )
    await target.click({ position })
  }

  /** The button that shows a key. */
  button(key: string, within = this.parlour.board) {
    return within.locator(`button[aria-keyshortcuts="${key}" i]:enabled`)
  }

  key(key: string, within?: Locator) {
    return this.use(key, this.button(key, within))
  }
}

type Maker = (hands: Hands, move, state) => Promise<void>

const code: Maker = async (hands, { code, feedback }) => {
  const { board } = hands.parlour
  for (const symbol of code ?? '')
    await hands.use(symbol, board.locator(`.palette [data-symbol="${symbol}"]`))
  if (typeof feedback === 'string')
    for (const sign of feedback)
      await hands.use(
        sign,
        board.getByRole('button', { name: { '+': 'Higher', '-': 'Lower', '=': 'Right' }[sign] }).last(),
      )
  else if (feedback)
    for (const [line, count] of [feedback.exact, feedback.misplaced].entries())
      await hands.use(String(count), board.locator('.counts').nth(line).getByRole('button').nth(count))
  await hands.key('Enter')
}

const poker: Maker = async (hands, { kind, cards }, state) => {
  if (kind !== 'draw') return hands.key(kind[0])
  for (const [at, card] of arranged(state.table.hands[0]).entries()) {
    const isMarked = (await hands.button(String(at + 1)).getAttribute('aria-pressed')) === 'true'
    if (isMarked !== cards.includes(card)) await hands.key(String(at + 1))
  }
  await hands.key('Enter')
}

const uno: Maker = async (hands, { kind, cards, colour, call, isHopeless }, { options }) => {
  const { parlour, input } = hands
  if (kind === 'draw') return hands.use('d', parlour.board.getByRole('button', { name: /^Draw/ }).last())
  const callButton = hands.button('u')
  if ((await callButton.count()) > 0 && (await callButton.getAttribute('aria-pressed')) !== String(call))
    await hands.key('u')
  for (const card of cards) {
    const held = parlour.board.locator(`button[aria-label^="${cardName(card, en)}" i]`)
    while (input === 'keyboard' && (await held.and(parlour.board.locator('.cursor')).count()) === 0)
      await parlour.press('ArrowRight')
    // With nothing to play, Enter draws.
    await hands.use(options.multiCard || isHopeless ? 'Space' : 'Enter', held.last())
  }
  if (isBlack(cards[0])) await hands.key(String(colour + 1))
  else if (options.multiCard && (await parlour.board.locator('[aria-pressed=true]').count()) > 0)
    await hands.key('Enter')
}

const snake: Maker = async (hands, way, { arena, round }) => {
  const [grid, canvas] = [arena ?? round, hands.parlour.board.locator('canvas')]
  const cell = (await canvas.boundingBox()).width / grid.width
  const head = pointOf(grid, arena?.head ?? round.bodies[0][0])
  const beside = (axis) => (head[axis] + 0.5 + 0.4 * OFFSETS[way][axis]) * cell
  await hands.use(`Arrow${{ U: 'Up', D: 'Down', L: 'Left', R: 'Right' }[way]}`, canvas, {
    x: beside('x'),
    y: beside('y'),
  })
}

export const MOVE_MAKERS: Record<GameId, Maker> = {
  mastermind: code,
  'plus-minus': code,
  poker,
  holdem: poker,
  uno,
  'tic-tac-toe': (hands, cell) =>
    hands.use(String(cell), hands.parlour.board.getByRole('button').nth(cell - 1)),
  ultimate(hands, square, { position: { playable } }) {
    const [board, cell] = [...String(square)]
    const target = hands.parlour.board.getByRole('button').nth(9 * (Number(board) - 1) + Number(cell) - 1)
    return hands.use(playable === 1 << Number(board) ? cell : [board, cell], target)
  },
  snake,
  'snake-duel': snake,
}
