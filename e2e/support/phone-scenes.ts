/** Every screen of the guest's page, each at its fullest. */
import type { Page } from '@playwright/test'
import { newDeal } from '@core/contract/game'
import { Random } from '@core/contract/random'
import { gameById, loadEngine, type GameId } from '@core/games'
import { mayJump } from '@core/games/uno/rules/legal'
import { FAMILY, HOUSE, STANDARD } from '@core/games/uno/rules/switches'

export interface PhoneScene {
  game: GameId
  /** The phone has the first. A number is that many guests. */
  seats: number | string[]
  options?: object
  /** True of the position wanted. Without it the table is in its lobby. */
  until?: (state, moves: unknown[]) => unknown
  /** In place of a computer's, on the way there. */
  move?: (state, seat: number) => unknown
  /** Whether the phone has no seat. */
  isStranger?: boolean
  /** Whether another browser asks for a seat. */
  isClaimed?: boolean
  steps?: Step[]
}

type Step = (page: Page) => Promise<unknown>
const tap =
  (selector: string): Step =>
  (page) =>
    page.locator(selector).first().dispatchEvent('click')
const see =
  (selector: string): Step =>
  (page) =>
    page.locator(selector).first().waitFor()
const icon = (name: string) => tap(`button:has(.lucide-${name})`)
const NEXT_HINT = tap('[data-banner] .primary')
const HINT = [icon('lightbulb'), see('[data-banner] .primary')]
const SIT = [
  (page: Page) => page.getByRole('textbox').fill('Latecomer'),
  tap('[type=submit]'),
  see('[data-stage]'),
]

const isOver = ({ phase }) => phase === 'over'
const hoards = (state, seat: number) =>
  seat === 0 && [{ kind: 'draw' }, { kind: 'keep' }].find((move) => !gameById('uno').check(state, move))
const unoTurn = (cards: number) => (state) =>
  state.mover === 0 && state.phase === 'turn' && state.counts[0] >= cards
const calls = ({ phase }) => phase.endsWith('round') && { kind: 'call' }
const pokerTurn = (phase: string) => (state) => state.phase === phase && state.turn === 0
const guesses = (rows: number) => (state) => state.phase === 'guess' && state.puzzles[0].rows.length === rows
const blunders = ({ phase, options, puzzles }) => {
  const code = (from: number) => '01234567890123456789'.slice(from % 10).slice(0, options.positions)
  if (phase === 'secret' || phase === 'counter')
    return { type: 'secret', code: '97531864'.slice(0, options.positions) }
  return (
    (phase === 'guess' || phase === 'reply') && {
      type: 'guess',
      code: code(puzzles[phase === 'guess' ? 0 : 1].rows.length),
    }
  )
}
const WIDEST = { mode: 'duel', positions: 8 }
const uno = (
  seats: number,
  options: object,
  until: PhoneScene['until'],
  more?: Partial<PhoneScene>,
): PhoneScene => ({ game: 'uno', seats, options, until, ...more })
const SIZE = [tap('.bar button:last-of-type'), see('[type=range]')]
const holdem = (seats: number, until: PhoneScene['until'], more?: Partial<PhoneScene>): PhoneScene => ({
  game: 'holdem',
  seats,
  until,
  options: { mode: 'cash' },
  move: ({ result }) => !result && { kind: 'call' },
  ...more,
})
const poker = (seats: number, until: PhoneScene['until'], more?: Partial<PhoneScene>): PhoneScene => ({
  game: 'poker',
  seats,
  until,
  move: calls,
  ...more,
})
const code = (
  game: GameId,
  options: object,
  until: PhoneScene['until'],
  more?: Partial<PhoneScene>,
): PhoneScene => ({ game, seats: 2, options, until, move: blunders, ...more })
const after = (count: number) => (_, moves: unknown[]) => moves.length === count

export const PHONE_SCENES: Record<string, PhoneScene> = {
  'page: the door': { game: 'uno', seats: 4, isStranger: true },
  'page: which seat': { game: 'uno', seats: 9, isStranger: true, steps: [tap('form + button')] },
  'page: the lobby': { game: 'uno', seats: 10, options: FAMILY },
  'page: the menu': uno(4, FAMILY, after(12), { steps: [icon('menu'), see('dialog'), icon('chevron-down')] }),
  'page: a claim': uno(4, STANDARD, unoTurn(7), { isClaimed: true, steps: [see('[data-banner]')] }),
  'page: a refusal': uno(4, STANDARD, unoTurn(7), { steps: [tap('.hand .sunk'), see('[data-refusal]')] }),

  'uno: two players': uno(2, HOUSE, unoTurn(7)),
  'uno: partners': uno(
    4,
    { ...STANDARD, partners: true, match: 'to-500' },
    (state) => unoTurn(2)(state) && state.counts[0] === 2,
  ),
  'uno: twenty cards': uno(4, STANDARD, unoTurn(20), { move: hoards }),
  'uno: ten players': uno(10, STANDARD, unoTurn(12), { move: hoards }),
  'uno: a hint': uno(6, STANDARD, unoTurn(7), { steps: [...HINT, NEXT_HINT, NEXT_HINT] }),
  'uno: a colour': uno(
    3,
    STANDARD,
    (state) => unoTurn(3)(state) && state.hands[0].some((card) => card > 64),
    { steps: [tap('.hand button:last-child'), see('.chooser')] },
  ),
  'uno: a swap': uno(10, FAMILY, (state) => state.mover === 0 && state.phase === 'swapping'),
  'uno: a race': uno(
    5,
    FAMILY,
    (state) =>
      state.chance && state.mover === 0 && state.chance.player !== 0 && mayJump(state, state.hands[0]),
  ),
  'uno: a +4': uno(
    4,
    FAMILY,
    (state) => state.mover === 0 && !gameById('uno').check(state, { kind: 'challenge' }),
  ),
  'uno: a challenged hand': uno(4, STANDARD, (state) => gameById('uno').view(state, 0).shown, {
    move: (state) => !gameById('uno').check(state, { kind: 'challenge' }) && { kind: 'challenge' },
  }),
  'uno: watching': uno(10, STANDARD, after(9), { isStranger: true, steps: SIT }),
  'uno: between games': uno(4, { ...STANDARD, match: 'to-500' }, ({ phase }) => phase === 'between'),
  'uno: the end among four': uno(4, STANDARD, isOver),
  'uno: the end': uno(10, STANDARD, isOver),

  'poker: two players': poker(2, pokerTurn('first-round')),
  'poker: six players': poker(6, pokerTurn('second-round')),
  'poker: the draw': poker(6, pokerTurn('draw'), {
    steps: [1, 2, 3, 4].map((card) => tap(`.cards button:nth-child(${card})`)).concat(see('table')),
  }),
  'poker: a hint': poker(4, pokerTurn('draw'), { steps: [...HINT, NEXT_HINT] }),
  'poker: a showdown': poker(6, ({ phase }) => phase === 'result'),
  'poker: the last hand': poker(3, (state) => state.handNumber === 2, {
    steps: [icon('menu'), tap('dialog .body button'), see('dialog [data-felt]')],
  }),
  'poker: watching': poker(6, pokerTurn('second-round'), { isStranger: true, steps: SIT }),
  'poker: the end': poker(6, isOver, { options: { knockout: false, hands: 1 } }),

  'holdem: two players': holdem(2, pokerTurn('flop')),
  'holdem: a bet': holdem(4, pokerTurn('turn'), { steps: SIZE }),
  'holdem: nine players': holdem(9, pokerTurn('river')),
  'holdem: a bet among nine': holdem(9, pokerTurn('flop'), { steps: SIZE }),
  'holdem: waiting': holdem(6, (state) => state.phase === 'flop' && state.turn > 0),
  'holdem: a hint': holdem(6, pokerTurn('turn'), { steps: [...HINT, NEXT_HINT] }),
  'holdem: a showdown': holdem(9, ({ phase }) => phase === 'result'),
  'holdem: all in among nine': holdem(9, ({ phase }) => phase === 'result', {
    move: ({ phase, round }) =>
      phase === 'run-out'
        ? { kind: 'next' }
        : round.highest < 1000
          ? { kind: 'raise', to: 1000 }
          : { kind: 'call' },
  }),
  'holdem: the seats': holdem(5, ({ phase }) => phase === 'result', {
    steps: [tap('.bar button'), see('dialog table')],
  }),
  'holdem: the end': holdem(9, isOver, { options: { mode: 'cash', hands: 2 } }),

  'code: a secret': code('mastermind', WIDEST, after(0)),
  'code: waiting for a secret': code('mastermind', { mode: 'duel' }, after(1)),
  'code: a duel': code('mastermind', { mode: 'duel' }, guesses(3), { steps: [tap('.palette button')] }),
  'code: the last guess of eight pegs': code('mastermind', WIDEST, guesses(11)),
  'code: notes': code('mastermind', WIDEST, guesses(3), { steps: [icon('pencil'), tap('.pieces button')] }),
  'code: a hint': code('mastermind', { mode: 'breaker', positions: 5 }, guesses(5), {
    seats: 1,
    steps: [...HINT, NEXT_HINT],
  }),
  'code: scoring pegs': code('mastermind', { mode: 'maker' }, (state) => state.phase === 'feedback', {
    seats: ['guest', 'simple'],
  }),
  'code: eight digits': code('plus-minus', WIDEST, guesses(3)),
  'code: four digits': code('plus-minus', { mode: 'maker' }, (state) => state.puzzles[1].rows.length === 3),
  'code: scoring digits': code(
    'plus-minus',
    { mode: 'maker', positions: 8 },
    (state) => state.phase === 'feedback',
    { seats: ['guest', gameById('plus-minus').computers[0]] },
  ),
  'code: the end': code('mastermind', { mode: 'duel', attempts: 4 }, isOver),

  'grid: tic-tac-toe': {
    game: 'tic-tac-toe',
    seats: 2,
    until: after(4),
    steps: [...HINT, NEXT_HINT, NEXT_HINT],
  },
  'grid: the end': {
    game: 'tic-tac-toe',
    seats: 2,
    until: (state) => gameById('tic-tac-toe').turn(state) === undefined,
  },
  'grid: Ultimate': { game: 'ultimate', seats: 2, until: after(30), steps: [tap('.isLit .free')] },
}

/** Searches the seeds for a match that reaches the scene's position. */
export async function findMatch({ game: id, seats: given, until, move, ...scene }: PhoneScene) {
  const { game, computers } = await loadEngine(id)
  const seats = typeof given === 'number' ? Array<string>(given).fill('guest') : given
  const options = { ...game.defaults.options, ...scene.options }
  for (let seed = 1; seed < 2000; seed++) {
    const deal = { game: id, ...newDeal(game, { options, seats }, seed) }
    const [state, moves] = [game.start(deal), []]
    for (;;) {
      if (!until || until(state, moves)) return { deal, moves }
      const seat = game.turn(state)
      if (seat === undefined) break
      moves.push(
        move?.(state, seat) || computers[game.computers[0]](game.view(state, seat), new Random(moves.length)),
      )
      game.play(state, moves.at(-1))
    }
  }
  throw new Error('No match reaches that position')
}
