/** A move in the making: the cursor, the cards picked, the colour to name and the call. One for each view. */
import type { Seat } from '@core/contract/seats'
import { unoWords } from '@core/games/uno/messages'
import {
  type Card,
  type Colour,
  colourOf,
  COLOURS,
  isBlack,
  longestColour,
  symbolOf,
} from '@core/games/uno/rules/cards'
import { faultOf, mayPlaySeveral, movesBesidePlays, swapTargets } from '@core/games/uno/rules/legal'
import type { Play, UnoMove, UnoRejection, UnoView } from '@core/games/uno/rules/types'
import { cardName } from '@core/games/uno/card-names'
import { announce } from '../../state/notices.svelte'
import { t } from '../../state/profile.svelte'
import { type Held, sortHand } from './layout'

interface Actions {
  /** Whether it is this player's turn. */
  active: boolean
  /** In a race. */
  claims: readonly UnoMove[] | undefined
  play: (move: UnoMove) => void
  refuse: (message: string) => void
}

export class Choosing {
  readonly hand: Held[]
  /** What the player can do out of turn. */
  readonly claims: ('catch' | 'jump')[]
  cursor = $state(0)
  picked = $state.raw<Held[]>([])
  called = $state(false)
  /** The colour under the cursor, while one is being named. */
  naming = $state<Colour>()
  /** The seat under the cursor, while a hand is being chosen after a 7. */
  target = $state<Seat>()
  /** The coach's move, until the player turns to another. */
  advised = $state<UnoMove['kind']>()

  constructor(
    private readonly view: UnoView,
    private readonly actions: Actions,
  ) {
    const open = actions.claims ?? (actions.active ? movesBesidePlays(view) : [])
    this.claims = (['catch', 'jump'] as const).filter((kind) => open.some((move) => move.kind === kind))
    this.hand = sortHand(view.hand)
    this.cursor = Math.max(
      0,
      this.hand.findIndex((held) => this.mayPick(held)),
    )
    if (actions.active && view.phase === 'naming') this.naming = longestColour(view.hand)
    if (actions.active && view.phase === 'swapping') this.target = swapTargets(view)[0]
  }

  /** The cards that could be added to the play now. */
  get open(): Held[] {
    return this.hand.filter((held) => this.mayPick(held))
  }

  mayPick(held: Held): boolean {
    return (
      this.jumpsIn(held) || (this.actions.active && !this.picked.includes(held) && !this.faultOfAdding(held))
    )
  }

  describe(held: Held): string {
    const words = unoWords(t).table
    const name = cardName(held.card, t)
    if (this.picked.includes(held)) return words.picked(name, this.picked.indexOf(held) + 1)
    return this.mayPick(held) ? words.playable(name) : name
  }

  /** Makes the coach's move ready, so that the main button plays it. */
  follow(move: UnoMove): void {
    this.cancel()
    this.advised = move.kind
    if (move.kind === 'swap') this.target = move.seat
    if (move.kind === 'name') this.naming = move.colour
    if (move.kind !== 'play') return
    for (const card of move.cards) {
      this.cursor = this.hand.findIndex((held) => held.card === card && !this.picked.includes(held))
      this.picked = [...this.picked, this.hand[this.cursor]]
    }
    this.called ||= this.view.options.callUno && this.hand.length - move.cards.length === 1
    if (isBlack(move.cards[0])) this.naming = move.colour
  }

  /** Moves the cursor round the hand, or round the colours. */
  step(by: number, onlyPlayable: boolean): void {
    if (this.advised && this.naming === undefined) this.cancel()
    if (this.naming !== undefined) {
      this.naming = (this.naming + by + COLOURS.length) % COLOURS.length
      return announce(unoWords(t).colours[this.naming])
    }
    const skips = onlyPlayable && this.open.length > 0
    do this.cursor = (this.cursor + by + this.hand.length) % this.hand.length
    while (skips && !this.mayPick(this.hand[this.cursor]))
    announce(this.describe(this.hand[this.cursor]))
  }

  /** Adds the card at the cursor to the play, or takes it out again with any picked after it. */
  toggle(): void {
    this.advised = undefined
    const held = this.hand[this.cursor]
    this.naming = this.view.phase === 'naming' ? this.naming : undefined
    if (this.picked.includes(held)) this.picked = this.picked.slice(0, this.picked.indexOf(held))
    else if (!this.pick(held)) return
    announce(this.describe(held))
    const [next] = this.open
    if (next && this.picked.includes(held)) {
      this.cursor = this.hand.indexOf(next)
      announce(this.describe(next))
    }
  }

  /** A card that nothing could join is played at once; any other is picked. */
  click(index: number): void {
    if (this.advised) this.cancel()
    const held = this.hand[index]
    this.cursor = index
    if (this.jumpsIn(held)) return this.actions.play({ kind: 'jump' })
    const isNewPlay = this.picked.some(({ card }) => symbolOf(card) !== symbolOf(held.card))
    if (isNewPlay) this.cancel()
    const mates = this.hand.filter(({ card }) => symbolOf(card) === symbolOf(held.card))
    const goesAlone = isBlack(held.card) || mates.length === 1 || !mayPlaySeveral(this.view)
    if (goesAlone && this.picked.length === 0) this.confirm()
    else this.toggle()
  }

  /** Plays what is picked, or else the card at the cursor. */
  confirm(): void {
    if (this.naming !== undefined) return this.name(this.naming)
    if (this.picked.length === 0 && !this.pick(this.hand[this.cursor])) return
    if (isBlack(this.picked[0].card)) this.naming = longestColour(this.view.hand)
    else this.actions.play(this.playOf(this.cards))
  }

  name(colour: Colour): void {
    this.actions.play(
      this.view.phase === 'naming' ? { kind: 'name', colour } : { ...this.playOf(this.cards), colour },
    )
  }

  cancel(): void {
    this.advised = undefined
    this.picked = []
    if (this.view.phase !== 'naming') this.naming = undefined
  }

  toggleCall(): void {
    this.called = !this.called
    announce(unoWords(t).table[this.called ? 'called' : 'notCalled'])
  }

  private get cards(): Card[] {
    return this.picked.map(({ card }) => card)
  }

  /** With any colour for a black card, until one is named. */
  private playOf(cards: Card[]): Play {
    const top = cards[cards.length - 1]
    return { kind: 'play', cards, colour: isBlack(top) ? COLOURS[0] : colourOf(top), call: this.called }
  }

  /** A twin that can be played in turn is, since a jump would cancel the first card. */
  private jumpsIn(held: Held): boolean {
    const isTwin = this.claims.includes('jump') && held.card === this.view.top
    return isTwin && this.picked.length === 0 && !(this.actions.active && !this.faultOfAdding(held))
  }

  private faultOfAdding({ card }: Held): UnoRejection['code'] | undefined {
    if (this.view.chance) return 'no-twin'
    return faultOf(this.view, this.view.hand, this.playOf([...this.cards, card]))
  }

  private pick(held: Held): boolean {
    const fault = this.faultOfAdding(held)
    if (fault) this.actions.refuse(unoWords(t).rejections[fault])
    else this.picked = [...this.picked, held]
    return !fault
  }
}
