/** Plays guests' moves by touch alone, from what their pages show. */
import type { GameId } from '@core/games'
import { cardName } from '@core/games/uno/card-names'
import { uno } from '@core/games/uno/rules'
import { en } from '@core/testing/english'
import { expect } from './app'
import type { Guest } from './guests'

export const button = ({ board }: Guest, name: string | RegExp) =>
  board.getByRole('button', { name, exact: true })

/** A card in a fan shows no more than this. */
export const CORNER = { position: { x: 14, y: 20 } }

async function tapIfThere(guest: Guest, name: string | RegExp) {
  const found = button(guest, name).and(guest.page.locator(':enabled')).first()
  if (!(await found.isVisible())) return false
  await found.tap()
  return true
}

/** Seat 0 hides the first four symbols and is found at the second try. Seat 1 hides the next four. */
async function tapCode(guest: Guest) {
  const { seat, view } = guest.frame
  const guesses = seat === 0 ? ['0011', '2233'] : ['4455', '0123']
  const code = view.phase === 'secret' ? ['0123', '4567'][seat] : guesses[view.puzzles[0].rows.length]
  for (const place of code) await guest.board.locator('.palette button').nth(Number(place)).tap()
  await button(guest, /^(Guess|Set secret)$/).tap()
}

const MOVES: Partial<Record<GameId, (guest: Guest) => Promise<unknown>>> = {
  mastermind: tapCode,
  'plus-minus': tapCode,
  'tic-tac-toe': (guest) =>
    guest.board.getByRole('button').nth([0, 3, 1, 4, 2][guest.frame.moveNumber]).tap(),
  async ultimate({ board }) {
    const cell = board.getByRole('group', { name: 'in play' }).getByRole('button', { name: 'free' }).first()
    await cell.tap()
    await expect(cell).toHaveAttribute('aria-pressed', 'true')
    await cell.tap()
  },
  async poker(guest) {
    if (guest.frame.view.phase === 'draw') {
      await guest.board.getByRole('region', { name: 'Your hand' }).getByRole('button').first().tap()
      await expect(guest.board.getByRole('table')).toBeVisible()
    }
    if (!(await tapIfThere(guest, /^(Check|Call)/))) await guest.board.getByRole('button').last().tap()
  },
  /** It bets the pot on a flop, goes all in in the second hand, and otherwise calls. */
  async holdem(guest) {
    const { phase, handNumber, round } = guest.frame.view
    if (phase === 'result') return button(guest, /^(Next hand|Buy in again)$/).tap()
    const size = handNumber === 2 && round.bets === 1 ? 'All in' : phase === 'flop' && !round.bets && 'Pot'
    if (size) {
      await button(guest, /^(Bet|Raise)…$/).tap()
      await button(guest, size).tap()
    }
    await button(guest, size ? /^(Bet \d|All in for)/ : /^(Check$|Call|All in for)/).tap()
    await tapIfThere(guest, 'Go all in?')
  },
  async uno(guest) {
    if (guest.frame.view.phase === 'swapping')
      return button(guest, /^Swap hands with/)
        .first()
        .tap()
    if (guest.frame.view.hand.length === 2) await tapIfThere(guest, 'Call Uno')
    const play = uno.legal(guest.frame.view).find((move) => move.kind === 'play')
    if (!play)
      return button(guest, /^(Draw|Keep)/)
        .last()
        .tap()
    await button(guest, `${cardName(play.cards[0], en)}, playable`)
      .first()
      .tap(CORNER)
    await tapIfThere(guest, 'Red')
  },
}

/** `between` runs after each move has reached the host. */
export async function tapToTheEnd(guests: Guest[], between = async (_mover: Guest) => undefined) {
  const latest = () =>
    guests.map(({ frame }) => frame).reduce((one, other) => (other.revision > one.revision ? other : one))
  const mover = () => guests.find(({ frame }) => frame.can.move && frame.moveNumber === latest().moveNumber)
  for (;;) {
    await expect.poll(() => latest().outcome ?? mover(), { intervals: [5] }).toBeDefined()
    if (latest().outcome) return
    const guest = mover()
    const { game, moveNumber, ready } = guest.frame
    await expect(guest.bar).toHaveText(ready ? 'Go on when you are ready' : 'Your turn')
    await guest.page.waitForFunction(() => !document.body.hasAttribute('data-waiting'))
    await MOVES[game](guest)
    // Between hands, saying that one is ready is no move.
    const hasMoved = () => guest.frame.moveNumber > moveNumber || (!!ready && !guest.frame.can.move)
    await expect.poll(hasMoved, { intervals: [5] }).toBe(true)
    await between(guest)
  }
}
