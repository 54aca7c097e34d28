import type { Card } from '@core/games/poker/cards/card'
import { pokerWords } from '@core/games/poker/messages'
import { HAND_SIZE } from '@core/games/poker/model/hand-rank'
import { announce } from '../../state/notices.svelte'
import { t } from '../../state/profile.svelte'

/** The cards of one hand that the player means to change, and the cursor that picks them. */
export class Marks {
  cards = $state.raw<Card[]>([])
  cursor = $state(0)

  constructor(
    private readonly hand: readonly Card[],
    private readonly refuse: (message: string) => void,
  ) {}

  toggle(at: number): void {
    const card = this.hand[at]
    const cards = this.hand.filter((each) => this.cards.includes(each) !== (each === card))
    this.cursor = at
    if (cards.length === HAND_SIZE) return this.refuse(pokerWords(t).rejections['all-five'])
    this.cards = cards
    this.announceCursor()
  }

  move(steps: number): void {
    this.cursor = (this.cursor + steps + HAND_SIZE) % HAND_SIZE
    this.announceCursor()
  }

  /** Marks what the coach would change. */
  adopt(cards: readonly Card[]): void {
    this.cards = this.hand.filter((card) => cards.includes(card))
    this.cursor = Math.max(
      0,
      this.hand.findIndex((card) => cards.includes(card)),
    )
  }

  save(): Card[] {
    return this.cards
  }

  restore(cards: Card[]): void {
    this.adopt(cards)
  }

  clear(): void {
    this.cards = []
    announce(pokerWords(t).spoken.cleared)
  }

  private announceCursor(): void {
    const { spoken, cardName } = pokerWords(t)
    const card = this.hand[this.cursor]
    announce((this.cards.includes(card) ? spoken.marked : spoken.kept)(cardName(card)))
  }
}
