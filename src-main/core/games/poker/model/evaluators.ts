/**
 * The one definition of what beats what: a chain of nine evaluators, highest first. Each knows a
 * single rank, and may assume that the links before it have all passed.
 */
import type { Card, Rank } from '../cards/card'
import { HandRank, type HandValue } from './hand-rank'
import { shapeOf, type HandShape } from './hand-shape'

abstract class ChainedHandEvaluator {
  protected abstract readonly rank: HandRank

  constructor(private readonly successor?: ChainedHandEvaluator) {}

  /** The card ranks that make this evaluator's hand, if the shape has it. */
  protected abstract match(shape: HandShape): Rank[] | undefined

  evaluate(shape: HandShape): HandValue {
    const made = this.match(shape)
    if (made) return { rank: this.rank, made, kickers: shape.ranks.slice(made.length) }
    if (!this.successor) throw new Error('The chain must end in an evaluator that takes any hand')
    return this.successor.evaluate(shape)
  }
}

class StraightFlushEvaluator extends ChainedHandEvaluator {
  protected readonly rank = HandRank.STRAIGHT_FLUSH

  protected match({ oneSuit, run }: HandShape): Rank[] | undefined {
    return oneSuit ? run : undefined
  }
}

class FourOfAKindEvaluator extends ChainedHandEvaluator {
  protected readonly rank = HandRank.FOUR_OF_A_KIND

  protected match({ ranks, counts }: HandShape): Rank[] | undefined {
    return counts[0] === 4 ? ranks.slice(0, 1) : undefined
  }
}

class FullHouseEvaluator extends ChainedHandEvaluator {
  protected readonly rank = HandRank.FULL_HOUSE

  protected match({ ranks, counts }: HandShape): Rank[] | undefined {
    return counts[0] === 3 && counts[1] === 2 ? ranks : undefined
  }
}

class FlushEvaluator extends ChainedHandEvaluator {
  protected readonly rank = HandRank.FLUSH

  protected match({ ranks, oneSuit }: HandShape): Rank[] | undefined {
    return oneSuit ? ranks : undefined
  }
}

class StraightEvaluator extends ChainedHandEvaluator {
  protected readonly rank = HandRank.STRAIGHT

  protected match({ run }: HandShape): Rank[] | undefined {
    return run
  }
}

class ThreeOfAKindEvaluator extends ChainedHandEvaluator {
  protected readonly rank = HandRank.THREE_OF_A_KIND

  protected match({ ranks, counts }: HandShape): Rank[] | undefined {
    return counts[0] === 3 ? ranks.slice(0, 1) : undefined
  }
}

class TwoPairEvaluator extends ChainedHandEvaluator {
  protected readonly rank = HandRank.TWO_PAIR

  protected match({ ranks, counts }: HandShape): Rank[] | undefined {
    return counts[0] === 2 && counts[1] === 2 ? ranks.slice(0, 2) : undefined
  }
}

class OnePairEvaluator extends ChainedHandEvaluator {
  protected readonly rank = HandRank.ONE_PAIR

  protected match({ ranks, counts }: HandShape): Rank[] | undefined {
    return counts[0] === 2 ? ranks.slice(0, 1) : undefined
  }
}

class HighCardEvaluator extends ChainedHandEvaluator {
  protected readonly rank = HandRank.HIGH_CARD

  protected match({ ranks }: HandShape): Rank[] {
    return ranks.slice(0, 1)
  }
}

const CHAIN = [
  StraightFlushEvaluator,
  FourOfAKindEvaluator,
  FullHouseEvaluator,
  FlushEvaluator,
  StraightEvaluator,
  ThreeOfAKindEvaluator,
  TwoPairEvaluator,
  OnePairEvaluator,
].reduceRight<ChainedHandEvaluator>((successor, Link) => new Link(successor), new HighCardEvaluator())

export function evaluate(cards: readonly Card[]): HandValue {
  return CHAIN.evaluate(shapeOf(cards))
}
