import type { Judgement } from '@core/coach'
import type { GameMessages } from '@core/messages/game-messages'
import { t } from '../../state/profile.svelte'

type Words = GameMessages['review']

/** An estimate says that it is one. */
export function costText({ cost, noise }: Pick<Judgement, 'cost' | 'noise'>, { amount }: Words): string {
  return noise > 0 ? t.coach.aboutCost(amount(cost)) : amount(cost)
}

export function luckText(luck: number, { amount }: Words): string {
  const size = amount(Math.abs(luck))
  if (size === amount(0)) return t.coach.evenLuck
  return luck > 0 ? t.coach.goodLuck(size) : t.coach.badLuck(size)
}
