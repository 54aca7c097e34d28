/**
 * Seeded randomness. Stored matches replay through these functions, so their output is part of the
 * stored format and is pinned by tests.
 */
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator'

/** A whole number from 0 to `Number.MAX_SAFE_INTEGER`. */
export type Seed = number

const WORD = 2 ** 32

/** A bijection on 32-bit words in which every input bit reaches every output bit. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b)
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35)
  return twice ^ (twice >>> 16)
}

function hashWord(seed: Seed, salt: number): number {
  return scramble(scramble((seed >>> 0) ^ scramble(salt + 0x9e3779b9)) + Math.floor(seed / WORD))
}

/** An unrelated seed for part number `part` of whatever `seed` stands for: a game, a seat, a move. */
export function deriveSeed(seed: Seed, part: number): Seed {
  return (hashWord(seed, 2 * part + 4) >>> 11) * WORD + (hashWord(seed, 2 * part + 5) >>> 0)
}

/**
 * A stream of random numbers. A game's state stays plain data by keeping a seed and a count of its
 * shuffles, and opening `new Random(deriveSeed(seed, count))` for each.
 */
export class Random {
  private generator: RandomGenerator | undefined

  constructor(private readonly seed: Seed) {}

  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number {
    // Hashed into the whole state, as adjacent seeds would give correlated first draws; and lazily,
    // as most computer moves draw nothing.
    this.generator ??= xoroshiro128plusFromState([
      hashWord(this.seed, 0),
      hashWord(this.seed, 1),
      hashWord(this.seed, 2),
      hashWord(this.seed, 3),
    ])
    return uniformInt(this.generator, 0, bound - 1)
  }

  /** A number from 0 up to, but not including, 1. */
  fraction(): number {
    return this.below(2 ** 30) / 2 ** 30
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)]
  }

  /** Shuffles in place and returns `items`. */
  shuffle<Item>(items: Item[]): Item[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1)
      const held = items[last]
      items[last] = items[other]
      items[other] = held
    }
    return items
  }
}
