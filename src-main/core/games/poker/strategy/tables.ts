/** Expert's tables, each unpacked when it is first needed. */
import { lazy } from '../odds/lazy'
import HEADS_UP from './heads-up.generated.json' with { type: 'json' }
import RING from './ring.generated.json' with { type: 'json' }
import { unpacked, type Table } from './rows'
import SHORT from './short.generated.json' with { type: 'json' }

/** For two players and for more, with stacks that never run out. */
export const headsUpRows = lazy(() => unpacked(HEADS_UP))
export const ringRows = lazy(() => unpacked(RING))

const shortTables = new Map(
  Object.entries<Table>(SHORT).map(([stack, table]) => [Number(stack), lazy(() => unpacked(table))]),
)

/** For two players, by the shorter stack, with blinds of 1 and 2; `undefined` where the deep table serves. */
export const shortRows = (stack: number): Table | undefined => shortTables.get(stack)?.()

export const tableBytes = (): number => JSON.stringify([HEADS_UP, RING, SHORT], null, 1).length
