import { randomBytes } from 'node:crypto'
import type { Seed } from '@core/contract/random'

/** 53 bits from the system's random source. */
export function randomSeed(): Seed {
  return Number(randomBytes(8).readBigUInt64BE() >> 11n)
}
