/** PHH, the open format of poker hand histories: phh.readthedocs.io. */
import type { HandHistoryFormat } from '@core/contract/hand-history'
import { startMatch } from '../rules/flow'
import type { Holdem } from '../rules/types'
import { parseHands } from './parse'
import { playThrough } from './play-through'
import { writeHands } from './write'

export const handHistories: HandHistoryFormat<Holdem> = {
  recognises: (line) => /^(#|\[[^[\]]+\]\s*(#|$)|["']?\w+["']?\s*=)/.test(line),
  read: (text) => parseHands(text).map((parse) => () => playThrough(parse())),
  write: (deal, moves, seat, names) => writeHands(startMatch(deal), moves, { seat, names, firstNumber: 1 }),
}
