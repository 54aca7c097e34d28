/** One way to grade a move, for every game. */

export const GRADES = ['best', 'good', 'close', 'inaccuracy', 'mistake', 'blunder'] as const
export type Grade = (typeof GRADES)[number]

/** The least cost of each fault, in a game's own unit. */
export type GradeLimits = Record<'inaccuracy' | 'mistake' | 'blunder', number>

/** In the game's own unit, and on what was known at the time. */
export interface Graded {
  grade: Grade
  /** How much worse the move is than the best one. */
  cost: number
  /** What an average legal move would have cost. */
  stake: number
  /** The difference that sampling alone could show: 0 when exact, else about two standard errors. */
  noise: number
}

export interface Measurement extends Omit<Graded, 'grade'> {
  /** Whether the move is the coach's own choice. An exact coach need not say. */
  isBest?: boolean
}

const ROUNDING_ERROR = 1e-9

const amountOf = (measured: number): number => (measured > ROUNDING_ERROR ? measured : 0)

/** A measured cost or stake may be negative, and then counts as none. */
export function gradeMove(measured: Measurement, limits: GradeLimits): Graded {
  const [cost, stake, noise] = [measured.cost, measured.stake, measured.noise].map(amountOf)
  function grade(): Grade {
    // Where any move would have done, the best one earns no praise.
    if (measured.isBest || cost + noise === 0) return stake > noise ? 'best' : 'close'
    if (cost <= noise) return 'close'
    return (['blunder', 'mistake', 'inaccuracy'] as const).find((fault) => cost >= limits[fault]) ?? 'good'
  }
  return { grade: grade(), cost, stake, noise }
}

/** An inaccuracy or worse: there was a better move to find. */
export function isFault({ grade }: Pick<Graded, 'grade'>): boolean {
  return grade === 'inaccuracy' || isMistake({ grade })
}

/** A mistake or worse, which is marked in red and comes back as a practice card. */
export function isMistake({ grade }: Pick<Graded, 'grade'>): boolean {
  return grade === 'mistake' || grade === 'blunder'
}
