import { unoWords } from '@core/games/uno/messages'
import { canChallenge, drawnCardOnly, mayCatch, mayJump } from '@core/games/uno/rules/legal'
import { recall } from '@core/games/uno/rules/recollection'
import type { UnoView } from '@core/games/uno/rules/types'
import { t } from '../../state/profile.svelte'
import type { Choosing } from './choosing.svelte'

/** What the player whose move it is can do now. */
export function promptFor(view: UnoView, choosing: Choosing, names: readonly string[]): string {
  const { prompts } = unoWords(t).table
  const canPlay = choosing.open.length > 0
  if (view.phase === 'between') return prompts.between(view.options.target)
  if (view.phase === 'swapping') return prompts.swap
  if (view.chance && mayCatch(view)) return prompts.catch(names[view.chance.player])
  if (view.chance) return mayJump(view, view.hand) ? prompts.jump : prompts.wait
  if (choosing.naming !== undefined) return prompts.colour
  if (choosing.picked.length > 0 && canPlay) return prompts.more
  if (choosing.picked.length > 0) return choosing.picked.length > 1 ? prompts.ready : prompts.play
  if (canChallenge(view)) return prompts.challenge(view.threat, recall(view).previousColour)
  if (view.phase === 'threat') return canPlay ? prompts.threat(view.threat) : prompts.take(view.threat)
  if (!canPlay) return prompts.draw
  if (view.options.callUno && view.hand.length === 2 && !choosing.called) return prompts.call
  if (view.phase === 'drawn') return drawnCardOnly(view) ? prompts.drawnOrKeep : prompts.drawn
  return prompts.play
}
