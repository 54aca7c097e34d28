import type { Engine } from '@core/contract/engine'
import { playOut } from '@core/contract/play-out'
import type { Card } from './cards/card'
import { coach } from './coach/coach'
import { experiment } from './experiment'
import { expert } from './bots/expert'
import { novice } from './bots/novice'
import { steady } from './bots/steady'
import { drawOdds } from './odds/draw-odds'
import { tutor } from './coach/tutor'
import { protocol } from './protocol'
import { poker } from './rules'
import type { Poker } from './rules/types'

export const engine: Engine<Poker> = {
  game: poker,
  computers: { novice, steady, expert },
  coach,
  experiment,
  tutor,
  protocol,
  warmUp() {
    const options = { ...poker.defaults.options, knockout: false, hands: 1 }
    for (const seats of [2, 4]) playOut(poker, options, Array<typeof expert>(seats).fill(expert), 0)
  },
  answers: { odds: ({ hand, thrown }: { hand: Card[]; thrown: Card[] }) => drawOdds(hand, thrown) },
}
