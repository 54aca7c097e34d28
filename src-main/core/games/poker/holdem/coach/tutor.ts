import type { Tutor } from '@core/contract/tutor'
import { wagerTheme } from '../../betting/themes'
import type { Holdem } from '../rules/types'

export const tutor: Tutor<Holdem> = { themeOf: (_view, played, best) => wagerTheme(played.kind, best.kind) }
