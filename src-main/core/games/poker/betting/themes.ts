import type { Theme } from '@core/contract/tutor'

/** The kind of mistake that one wager is, where another was best. */
export function wagerTheme(played: string, best: string): Theme {
  if (played === 'fold') return 'tight-fold'
  if (played === 'raise') return 'loose-raise'
  return best === 'fold' ? 'loose-call' : 'missed-raise'
}
