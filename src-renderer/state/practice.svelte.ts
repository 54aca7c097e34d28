import type { Answer, Payload } from '@core/api'
import { ask, listen } from './bridge'
import { notify, send } from './notices.svelte'
import { profile } from './profile.svelte'

let changes = $state(0)

listen('practice-changed', () => changes++)

/** For a component: an answer about the player's practice. It has their latest games searched, `isUrgent` at once. */
export function fromPractice<Name extends `practice:${'overview' | 'accuracies' | 'tasks'}`>(
  channel: Name,
  question: () => Payload<Name>,
  isUrgent: boolean,
): { readonly current: Answer<Name> | undefined } {
  let current = $state.raw<Answer<Name>>()
  const player = $derived(profile.memory.playerId)
  $effect(() => {
    void player
    send('practice:search', isUrgent)
  })
  $effect(() => {
    void [changes, player]
    return ask(channel, question(), {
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
