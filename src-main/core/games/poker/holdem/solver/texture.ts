/**
 * What a board does to the hands. They fall into a few dozen groups that play alike, and on each full board into levels
 * of strength, which are finer towards the top. That is small enough to solve at the table in milliseconds.
 */
import { Random } from '@core/contract/random'
import type { Card } from '../../cards/card'
import { HAND_SIZE } from '../../model/hand-rank'
import { remembered } from '../../odds/lazy'
import { addRows, rankedShowdown, type Numbers } from '../../solver/range-game'
import { HAND_COUNT, withoutCards, anyHand } from '../odds/hands'
import { rankingsAfter, type Ranking } from '../odds/rankings'

export interface Texture {
  /** By hand, and negative for one that the board rules out. On the river the groups run from the weakest. */
  groups: Int8Array
  count: number
  /** A row for each group: its chance of ending at each of `levels`. */
  prospects: Numbers
  levels: number
  /** A row for each of a rival's groups: how much more often each group beats it than loses to it. None on the river. */
  leads: Numbers
  /** The part of `leads` that is missed if two hands are taken to reach their levels independently. */
  missed: Numbers
  /** By group: the deviation of its final strength, which is large for a draw. */
  spreads: Numbers
}

const GROUPS = 32
const RIVER_GROUPS = 56
const FLOP_LAPS = 3
/** Showdowns are told apart by fine levels, and the betting to come by coarse ones. */
const [FINE, COARSE] = [96, 12]

/** By hand, from 0 to 1, or else negative. */
function heightsOn({ hands, ends }: Ranking, out: Numbers): Numbers {
  out.fill(-1)
  for (let run = 0, from = 0; run < ends.length; from = ends[run++]) {
    const height = 1 - Math.sqrt(1 - (from + ends[run]) / 2 / hands.length)
    for (let at = from; at < ends[run]; at++) out[hands[at]] = height
  }
  return out
}

function riverTexture(ranking: Ranking): Texture {
  const levels = Array.from(heightsOn(ranking, new Float64Array(HAND_COUNT)), (height) =>
    Math.floor(height * RIVER_GROUPS),
  )
  const used = [...new Set(levels)].filter((level) => level >= 0).sort((a, b) => a - b)
  const count = used.length
  const prospects = new Float64Array(count * count)
  for (let group = 0; group < count; group++) prospects[group * count + group] = 1
  const [groups, none] = [Int8Array.from(levels, (level) => used.indexOf(level)), new Float64Array(0)]
  return {
    groups,
    count,
    prospects,
    levels: count,
    leads: none,
    missed: none,
    spreads: new Float64Array(count),
  }
}

/** By hand: the mean of its final height, and the deviation. */
function featuresOf(rankings: Ranking[]): Numbers[] {
  const [heights, seen, means, spreads] = Array.from({ length: 4 }, () => new Float64Array(HAND_COUNT))
  for (const ranking of rankings) {
    heightsOn(ranking, heights)
    for (let hand = 0; hand < HAND_COUNT; hand++) {
      if (heights[hand] < 0) continue
      seen[hand]++
      means[hand] += heights[hand]
      spreads[hand] += heights[hand] * heights[hand]
    }
  }
  for (let hand = 0; hand < HAND_COUNT; hand++) {
    means[hand] /= seen[hand]
    spreads[hand] = Math.sqrt(Math.max(0, spreads[hand] / seen[hand] - means[hand] ** 2))
  }
  return [means, spreads]
}

/** Halves the most mixed group again and again, across the feature in which it varies most. */
function split(hands: number[], features: Numbers[]): number[][] {
  function measured(members: number[]): { members: number[]; mixed: number; halves(): number[][] } {
    const cuts = features.map((feature) => {
      const mean = members.reduce((total, hand) => total + feature[hand], 0) / members.length
      const squares = members.reduce((total, hand) => total + (feature[hand] - mean) ** 2, 0)
      return { feature, mean, squares }
    })
    const { feature, mean, squares } = cuts.reduce((most, cut) => (cut.squares > most.squares ? cut : most))
    // Strong hands are few, but the large pots are theirs.
    const mixed = (squares / Math.sqrt(members.length)) * (0.2 + cuts[0].mean)
    const halves = (): number[][] =>
      [true, false].map((isLow) => members.filter((hand) => feature[hand] < mean === isLow))
    return { members, mixed, halves }
  }
  const groups = [measured(hands)]
  while (groups.length < GROUPS && groups.sort((a, b) => b.mixed - a.mixed)[0].mixed > 1e-12)
    groups.splice(0, 1, ...groups[0].halves().map(measured))
  return groups.map(({ members }) => members)
}

/** Over all the boards to come: where each group ends, and how it fares against each other. */
function fortunesOf(
  rankings: Ranking[],
  groups: Int8Array,
  count: number,
): { prospects: Numbers; leads: Numbers } {
  const [prospects, leads] = [new Float64Array(count * COARSE), new Float64Array(count * count)]
  const [pairs, heights] = [new Float64Array(count * count), new Float64Array(HAND_COUNT)]
  const [tally, weaker] = [new Float64Array(FINE * count), new Float64Array(count)]
  for (const ranking of rankings) {
    heightsOn(ranking, heights)
    tally.fill(0)
    weaker.fill(0)
    for (const hand of ranking.hands) tally[Math.floor(heights[hand] * FINE) * count + groups[hand]]++
    for (let level = 0; level < FINE; level++) {
      for (let group = 0; group < count; group++) {
        const here = tally[level * count + group]
        if (here === 0) continue
        prospects[group * COARSE + Math.floor((level * COARSE) / FINE)] += here
        for (let other = 0; other < count; other++) leads[group * count + other] += here * weaker[other]
      }
      for (let group = 0; group < count; group++) weaker[group] += tally[level * count + group]
    }
    for (let group = 0; group < count; group++)
      for (let other = 0; other < count; other++)
        pairs[group * count + other] += weaker[group] * weaker[other]
  }
  const totals = Array.from({ length: count }, (_, group) =>
    prospects.subarray(group * COARSE, (group + 1) * COARSE).reduce((total, each) => total + each),
  )
  return {
    prospects: prospects.map((each, at) => each / totals[Math.floor(at / COARSE)]),
    leads: leads.map((wins, at) => (leads[(at % count) * count + Math.floor(at / count)] - wins) / pairs[at]),
  }
}

/** The mean of `values`, which are by level, for each group. */
export function expectByGroup(
  { prospects, levels }: Pick<Texture, 'prospects' | 'levels'>,
  values: Numbers,
  out: Numbers,
): void {
  for (let group = 0; group < out.length; group++) {
    let mean = 0
    for (let level = 0; level < levels; level++) mean += prospects[group * levels + level] * values[level]
    out[group] = mean
  }
}

function earlierTexture(board: readonly Card[], rankings: Ranking[]): Texture {
  const left = withoutCards(anyHand(), board)
  const features = featuresOf(rankings)
  const members = split(
    [...left.keys()].filter((hand) => left[hand] > 0),
    features,
  )
  const [groups, count] = [new Int8Array(HAND_COUNT).fill(-1), members.length]
  members.forEach((hands, group) => hands.forEach((hand) => (groups[hand] = group)))
  const { prospects, leads } = fortunesOf(rankings, groups, count)
  const [missed, byLevel] = [new Float64Array(count * count), new Float64Array(COARSE)]
  for (let rival = 0; rival < count; rival++) {
    rankedShowdown(1)(1, [prospects.subarray(rival * COARSE, (rival + 1) * COARSE)], byLevel)
    expectByGroup({ prospects, levels: COARSE }, byLevel, missed.subarray(rival * count, (rival + 1) * count))
  }
  const spreads = Float64Array.from(members, (hands) => features[1][hands[hands.length >> 1]])
  return {
    groups,
    count,
    prospects,
    levels: COARSE,
    leads,
    spreads,
    missed: missed.map((each, at) => leads[at] - each),
  }
}

/** Where a range, by group, will end. */
export function levelsOf({ prospects, levels }: Texture, range: Numbers): Numbers {
  const out = new Float64Array(levels)
  addRows(prospects, range, 1, out)
  return out
}

const textures = remembered<Texture>(24)

export function textureOf(board: readonly Card[]): Texture {
  return textures(board.join(), () => {
    const rankings = rankingsAfter(board, FLOP_LAPS, new Random(0))
    return board.length === HAND_SIZE ? riverTexture(rankings[0]) : earlierTexture(board, rankings)
  })
}
