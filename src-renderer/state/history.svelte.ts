/** The window holds none of the history, and asks for just what it shows. */
import type { Answer, Payload } from '@core/api'
import type { HISTORY_REQUESTS } from '@core/api/history'
import { ask, hasMain, listen } from './bridge'
import { notify } from './notices.svelte'

let changes = $state(0)

listen('history-changed', () => changes++)

/**
 * For a component: the answer to a question, asked again whenever it or the history changes. The last answer
 * stands until the next has come. While the question is `undefined`, nothing is asked.
 */
export function fromHistory<Name extends keyof typeof HISTORY_REQUESTS>(
  channel: Name,
  question: () => Payload<Name> | undefined,
): { readonly current: Answer<Name> | undefined } {
  let current = $state.raw<Answer<Name>>()
  // As text, a question that is worked out anew but comes to the same is not asked again.
  const asked = $derived(JSON.stringify(question()))
  $effect(() => {
    void changes
    if (asked === undefined || !hasMain) return
    return ask(channel, JSON.parse(asked), {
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
