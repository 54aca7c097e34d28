/** Who is dealt in, where the blinds go, and what players may do about it. */
import { isHuman, type Seat } from '@core/contract/seats'
import { hasShown, show } from './showdown'
import { ASIDES, type Aside, type HoldemEvent, type Player, type Public, type State } from './types'

/** A computer buys in again by itself, as everyone does with `fresh` stacks. */
export function buysIn({ options, seats, players }: Public, seat: Seat): boolean {
  return options.mode === 'cash' && (options.fresh || (players[seat].chips === 0 && !isHuman(seats[seat])))
}

/** Those who are there with chips, though some may have to wait for the big blind. */
export function readySeats(table: Public): Seat[] {
  return table.players.flatMap(({ presence, chips }, seat) =>
    presence === 'playing' && (chips > 0 || buysIn(table, seat)) ? seat : [],
  )
}

export function fillStack(player: Player, stack: number): number {
  const amount = stack - player.chips
  player.bought += amount
  player.chips = stack
  return amount
}

export interface Places extends Pick<Public, 'button' | 'blindSeats'> {
  dealtIn: Seat[]
}

/** The big blind moves on by one player. The small blind and the button follow it, even to a seat that is empty. */
export function nextPlaces(table: Public): Places {
  const { players } = table
  const [lastSmall, lastBig] = table.blindSeats
  const ready = readySeats(table)
  const big = ready.find((seat) => seat > lastBig) ?? ready[0]
  const prompt = ready.filter((seat) => players[seat].entry !== 'waits')
  const dealtIn = prompt.length < 2 ? ready : ready.filter((seat) => seat === big || prompt.includes(seat))
  if (dealtIn.length === 2) {
    const [button] = dealtIn.filter((seat) => seat !== big)
    return { dealtIn, button, blindSeats: [button, big] }
  }
  let button = lastBig
  do button = (button + players.length - 1) % players.length
  while (button !== lastSmall && !dealtIn.includes(button))
  return { dealtIn, button, blindSeats: [lastBig, big] }
}

export function asidesOf(table: Public, seat: Seat): Aside[] {
  const { options, players, phase } = table
  if (phase !== 'result' || !players[seat]) return []
  const { presence, entry, chips, status } = players[seat]
  const isCash = options.mode === 'cash' && !options.fresh
  const isSeated = isCash && presence !== 'gone'
  const isOpen: Record<Aside['kind'], boolean> = {
    show: status === 'in' && !hasShown(table, seat),
    'top-up': isSeated && chips < options.stack,
    'sit-out': isSeated && presence === 'playing' && chips > 0,
    'sit-in': isSeated && presence === 'sitting-out' && chips > 0,
    post: isSeated && entry === 'waits' && chips > 0,
    join: isCash && presence === 'gone',
    leave: isSeated || (presence !== 'gone' && chips === 0),
  }
  return ASIDES.filter((kind) => isOpen[kind]).map((kind) => ({ kind, seat }))
}

export function playAside(state: State, { kind, seat }: Aside): HoldemEvent {
  if (kind === 'show') return show(state, seat)
  const player = state.players[seat]
  let amount = 0
  if (kind === 'join' || kind === 'top-up')
    amount = fillStack(player, Math.max(player.chips, state.options.stack))
  if (kind === 'leave') amount = player.chips - player.bought
  if (kind === 'post') player.entry = 'posts'
  if (kind !== 'top-up')
    player.presence = kind === 'leave' ? 'gone' : kind === 'sit-out' ? 'sitting-out' : 'playing'
  return { kind, seat, amount }
}
