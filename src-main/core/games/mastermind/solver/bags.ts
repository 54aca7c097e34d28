/** A bag is a code without its order: how many pegs it has of each colour. */
import type { CodeSpace } from '../pegs'
import { PEG_BITS, pegAt } from './packed'

/** Every way to fill half of a code's positions. */
export interface Halves {
  length: number
  codes: Int32Array
  /** For each of `codes`, the number of its bag. */
  bagOf: Uint16Array
  /** By the sum of `colourKey` over a half's pegs. */
  bagNumbers: Map<number, number>
}

/** A half has at most four pegs of a colour, so these add up to a different key for each bag. */
const colourKey = (colour: number): number => 5 ** colour

function listHalves(length: number, colours: number): Halves {
  let codes = [0]
  for (let position = 0; position < length; position++) {
    codes = codes.flatMap((code) => Array.from({ length: colours }, (_, next) => (code << PEG_BITS) | next))
  }
  const bagNumbers = new Map<number, number>()
  const bagOf = Uint16Array.from(codes, (code) => {
    let key = 0
    for (let position = 0; position < length; position++) key += colourKey(pegAt(code, position, length))
    const bag = bagNumbers.get(key) ?? bagNumbers.size
    bagNumbers.set(key, bag)
    return bag
  })
  return { length, codes: Int32Array.from(codes), bagOf, bagNumbers }
}

function listCounts(pegs: number, colours: number, most: number): number[][] {
  const bags: number[][] = []
  const counts = new Array<number>(colours).fill(0)
  const fill = (colour: number, left: number): void => {
    if (left === 0) bags.push([...counts])
    if (left === 0 || colour === colours) return
    for (let count = Math.min(left, most); count >= 0; count--) {
      counts[colour] = count
      fill(colour + 1, left - count)
    }
  }
  fill(0, pegs)
  return bags
}

/** All the bags of a space (24,310 at most), and how each divides between the two halves of a code. */
export class Bags {
  readonly counts: readonly (readonly number[])[]
  readonly fronts: Halves
  readonly backs: Halves
  private readonly knownDivisions: (number[] | undefined)[]
  private readonly colourKeys: number[]

  constructor({ positions, colours, repeats }: CodeSpace) {
    this.counts = listCounts(positions, colours, repeats ? positions : 1)
    this.fronts = listHalves(Math.floor(positions / 2), colours)
    this.backs = listHalves(Math.ceil(positions / 2), colours)
    this.knownDivisions = this.counts.map(() => undefined)
    this.colourKeys = Array.from({ length: colours }, (_, colour) => colourKey(colour) | 0)
  }

  /** Bag numbers in pairs: a front's, then that of the back which completes it. */
  divisions(bag: number): readonly number[] {
    return (this.knownDivisions[bag] ??= this.divide(this.counts[bag]))
  }

  private divide(counts: readonly number[]): number[] {
    const pairs: number[] = []
    const wholeKey = counts.reduce((key, count, colour) => key + count * this.colourKeys[colour], 0)
    const take = (from: number, left: number, frontKey: number): void => {
      if (left === 0) {
        const front = this.fronts.bagNumbers.get(frontKey)
        const back = this.backs.bagNumbers.get(wholeKey - frontKey)
        if (front !== undefined && back !== undefined) pairs.push(front, back)
        return
      }
      for (let colour = from; colour < counts.length; colour++) {
        for (let taken = Math.min(left, counts[colour]); taken > 0; taken--) {
          take(colour + 1, left - taken, frontKey + taken * this.colourKeys[colour])
        }
      }
    }
    take(0, this.fronts.length, 0)
    return pairs
  }
}
