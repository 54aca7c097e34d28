/** What the most dangerous rival is likely to hold, as bars. */
import { sum } from '@core/contract/arithmetic'
import type { Bars } from '@core/contract/coach'
import type { Seat } from '@core/contract/seats'
import type { Messages } from '@core/messages'
import { JACK } from '../cards/card'
import { pokerWords } from '../messages'
import { HandRank, type HandValue } from '../model/hand-rank'
import type { View } from '../rules/types'
import { endings, starts } from '../strategy/holdings'
import type { Reading } from './appraisal'

/** A smaller chance would be shown as 0%. */
const NEGLIGIBLE = 0.005

/** Its place in the words' `kinds`: no pair, a low pair, a high pair, two pair, three of a kind, or better. */
function kindOf({ rank, made }: HandValue): number {
  if (rank === HandRank.HIGH_CARD) return 0
  return rank === HandRank.ONE_PAIR && made[0] < JACK ? 1 : Math.min(rank, HandRank.STRAIGHT) + 1
}

function strongestRival({ shown }: Reading): Seat {
  const means = [...shown].map(([seat, range]) => ({
    seat,
    mean: sum(range.map((chance, at) => chance * at)),
  }))
  return means.reduce((best, each) => (each.mean > best.mean ? each : best)).seat
}

export function likelyHands(view: View, reading: Reading, t: Messages): Bars {
  const { kinds, likely } = pokerWords(t).coach
  const seat = strongestRival(reading)
  const holdings = view.players[seat].drew === null ? starts() : endings()
  const chances = kinds.map(() => 0)
  reading.ranges.get(seat)?.forEach((chance, holding) => (chances[kindOf(holdings[holding].value)] += chance))
  const bars = chances
    .map((value, kind) => ({ label: kinds[kind], value, figure: t.formats.percent(value) }))
    .filter(({ value }) => value >= NEGLIGIBLE)
    .sort((a, b) => b.value - a.value)
  return { title: likely, about: seat, full: 1, bars }
}
