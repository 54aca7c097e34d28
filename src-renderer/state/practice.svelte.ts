import type { PracticeOverview } from '@core/api/practice'
import { ask, listen } from './bridge'
import { notify, send } from './notices.svelte'
import { profile } from './profile.svelte'

let changes = $state(0)

listen('practice-changed', () => changes++)

/** For a component: how the player's practice stands. It has their latest games searched, `isUrgent` at once. */
export function useOverview(
  today: () => string,
  isUrgent: boolean,
): { readonly current: PracticeOverview | undefined } {
  let current = $state.raw<PracticeOverview>()
  const player = $derived(profile.memory.playerId)
  $effect(() => {
    void player
    send('practice:search', isUrgent)
  })
  $effect(() => {
    void [changes, player]
    return ask('practice:overview', today(), {
      done: (answer) => (current = answer),
      failed: (message) => notify(message, 'warning'),
    })
  })
  return {
    get current() {
      return current
    },
  }
}
