/**
 * The codes that fit a history: counted exactly and sampled evenly, without listing up to 10⁸ of them.
 *
 * A row says two things. Its pegs in all depend only on the secret's bag of colours, and there are few
 * enough bags to try each. Its exact pegs are the sum of those in the front and the back half of the
 * code, and a half has at most 10⁴ forms. So we group the fronts by the exact pegs that they give each
 * row, and the backs by those that they leave to the front. Wherever a fitting bag divides into a front
 * and a back group that agree, every front of the one goes with every back of the other: a whole block
 * of fitting codes, whose size is a product.
 */
import type { Random } from '../../../random'
import type { CodeSpace } from '../pegs'
import { Bags, type Halves } from './bags'
import { type History, spaceKey } from './history'
import { Memo } from './memo'
import { coloursOf, countExact, pack, PEG_BITS } from './packed'

/** By bag number, then by group: halves in ascending order. */
type Groups = (Map<number, number[]> | undefined)[]

const RULED_OUT = -1
const bagsBySpace = new Memo<Bags>(2)

function bagsThatFit({ counts }: Bags, history: History): number[] {
  let fitting = counts.map((_, bag) => bag)
  for (const { guess, feedback } of history) {
    const guessed = counts[0].map(() => 0)
    for (const colour of coloursOf(guess)) guessed[colour]++
    fitting = fitting.filter((bag) => {
      const held = counts[bag]
      let shared = 0
      for (let colour = 0; colour < held.length; colour++) shared += Math.min(held[colour], guessed[colour])
      return shared === feedback.exact + feedback.misplaced
    })
  }
  return fitting
}

function collect({ codes, bagOf, bagNumbers }: Halves, groupOf: Int32Array): Groups {
  const groups: Groups = new Array<undefined>(bagNumbers.size).fill(undefined)
  groupOf.forEach((group, index) => {
    if (group === RULED_OUT) return
    const ofBag = (groups[bagOf[index]] ??= new Map<number, number[]>())
    const members = ofBag.get(group)
    if (members) members.push(codes[index])
    else ofBag.set(group, [codes[index]])
  })
  return groups
}

/** Numbers the groups so that a front and a back share a number exactly when they go together. */
function groupHalves({ fronts, backs }: Bags, history: History): [Groups, Groups] {
  const frontGroups = new Int32Array(fronts.codes.length)
  const backGroups = new Int32Array(backs.codes.length)
  const choices = fronts.length + 1
  let groupCount = 1
  for (const { guess, feedback } of history) {
    const guessFront = pack(coloursOf(guess.slice(0, fronts.length)))
    const guessBack = pack(coloursOf(guess.slice(fronts.length)))
    const refined = new Int32Array(groupCount * choices).fill(RULED_OUT)
    groupCount = 0
    for (let index = 0; index < frontGroups.length; index++) {
      const slot = frontGroups[index] * choices + countExact(fronts.codes[index], guessFront, fronts.length)
      if (refined[slot] === RULED_OUT) refined[slot] = groupCount++
      frontGroups[index] = refined[slot]
    }
    for (let index = 0; index < backGroups.length; index++) {
      if (backGroups[index] === RULED_OUT) continue
      const owed = feedback.exact - countExact(backs.codes[index], guessBack, backs.length)
      const possible = owed >= 0 && owed < choices
      backGroups[index] = possible ? refined[backGroups[index] * choices + owed] : RULED_OUT
    }
  }
  return [collect(fronts, frontGroups), collect(backs, backGroups)]
}

export class FittingCodes {
  readonly count: number = 0
  /** Block `i` joins each of `fronts[i]` to each of `backs[i]`. */
  private readonly fronts: number[][] = []
  private readonly backs: number[][] = []
  private readonly backBits: number

  constructor(space: CodeSpace, history: History) {
    const bags = bagsBySpace.get(spaceKey(space), () => new Bags(space))
    const [frontGroups, backGroups] = groupHalves(bags, history)
    this.backBits = bags.backs.length * PEG_BITS
    for (const bag of bagsThatFit(bags, history)) {
      const divisions = bags.divisions(bag)
      for (let pair = 0; pair < divisions.length; pair += 2) {
        const frontsByGroup = frontGroups[divisions[pair]]
        const backsByGroup = backGroups[divisions[pair + 1]]
        if (!frontsByGroup || !backsByGroup) continue
        for (const [group, backs] of backsByGroup) {
          const fronts = frontsByGroup.get(group)
          if (!fronts) continue
          this.fronts.push(fronts)
          this.backs.push(backs)
          this.count += fronts.length * backs.length
        }
      }
    }
  }

  /** The first in the order of codes; `Infinity` if none fits. */
  lowest(): number {
    return this.fronts.reduce(
      (lowest, fronts, block) => Math.min(lowest, this.join(fronts[0], this.backs[block][0])),
      Infinity,
    )
  }

  all(): Uint32Array {
    return this.select(this.count, (index) => index)
  }

  /** All of them if there are at most `size`; else one at random from each of `size` equal stretches. */
  sample(size: number, random: Random): Uint32Array {
    if (this.count <= size) return this.all()
    return this.select(size, (index) => Math.floor((index * this.count + random.below(this.count)) / size))
  }

  /** `rankOf` must never fall as its index rises. */
  private select(size: number, rankOf: (index: number) => number): Uint32Array {
    const codes = new Uint32Array(size)
    let block = -1
    let start = 0
    let end = 0
    for (let index = 0; index < size; index++) {
      const rank = rankOf(index)
      while (rank >= end) {
        block++
        start = end
        end += this.fronts[block].length * this.backs[block].length
      }
      const backs = this.backs[block]
      const front = this.fronts[block][Math.floor((rank - start) / backs.length)]
      codes[index] = this.join(front, backs[(rank - start) % backs.length])
    }
    return codes
  }

  private join(front: number, back: number): number {
    return ((front << this.backBits) | back) >>> 0
  }
}
