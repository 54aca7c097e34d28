<!-- Says whose turn it is. A guest's own turn is lit, felt, and shown in the tab's title. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte'
  import { gameWords } from '@core/games'
  import { seatingOf } from '../table/narration'
  import type { TableClient } from '../table/table-client.svelte'
  import { t } from '../state/profile.svelte'
  import Emblem from '../ui/Emblem.svelte'
  import { settlesOnChange } from '../ui/settle'
  import { turnLine } from './turn-line'

  const { table, children }: { table: TableClient; children: Snippet } = $props()
  const BUZZ_MS = 60
  const WARNING_SECONDS = 10
  const REFUSAL_MS = 4000
  const NEWS_MS = 10_000

  const { frame, refusal } = $derived(table)
  const { attendance, can, ready } = $derived(frame)
  const { names, nameplates } = $derived(seatingOf(frame))
  const { text, about, note } = $derived(turnLine(frame))
  const isCalled = $derived(can.move && !ready)

  /** The name of whoever has just left. */
  let leaver = $state<string>()
  let gone = untrack(() => attendance?.left ?? [])
  $effect(() => {
    const seat = attendance?.left.find((each) => !gone.includes(each))
    gone = attendance?.left ?? []
    if (seat !== undefined) leaver = names[seat]
  })
  $effect(() => {
    if (leaver === undefined) return undefined
    const timer = setTimeout(() => (leaver = undefined), NEWS_MS)
    return () => clearTimeout(timer)
  })
  const aside = $derived(leaver === undefined ? note : t.guest.hasLeft(leaver))

  $effect(() => {
    document.title = `${text} – ${gameWords(t, frame.game).name}`
  })
  /** Why a tap did nothing. It is said here, where it covers none of the board. */
  let objection = $derived(refusal?.message)
  $effect(() => {
    if (!refusal) return undefined
    objection = refusal.message
    const timer = setTimeout(() => (objection = undefined), REFUSAL_MS)
    return () => clearTimeout(timer)
  })
  /** Seconds, once few are left of a move against the clock. */
  let left = $state<number>()
  const { moveNumber } = $derived(frame)
  const limit = $derived(isCalled && attendance?.turnSeconds)
  $effect(() => {
    void moveNumber
    left = undefined
    if (!limit) return undefined
    let remaining = limit
    const timer = setInterval(() => --remaining <= WARNING_SECONDS && (left = Math.max(0, remaining)), 1000)
    return () => clearInterval(timer)
  })
  // Safari cannot, and Chrome will not before the first touch.
  $effect(() => {
    if (isCalled && 'vibrate' in navigator && navigator.userActivation?.hasBeenActive)
      navigator.vibrate(BUZZ_MS)
  })
</script>

<header class={['on-felt', { own: isCalled, objection }]}>
  {#if objection}
    <p data-refusal>{objection}</p>
  {:else if about !== undefined}
    <Emblem emblem={nameplates[about].emblem} size="1.9rem" />
  {/if}
  <div class={['words', { spoken: objection }]}>
    <h1 aria-live="polite" class={{ long: text.length > 16 }}>{text}</h1>
    <div aria-live="polite">
      {#if aside}<p>{aside}</p>{/if}
    </div>
  </div>
  {#if left !== undefined}<strong role="timer">{t.hosting.seconds(left)}</strong>{/if}
  <span class="cluster buttons" {@attach settlesOnChange}>{@render children()}</span>
</header>

<style>
  header {
    --focus: currentColor;
    display: flex;
    gap: 0 0.4rem;
    align-items: center;
    min-height: var(--least-target);
    padding-left: 0.5rem;
    background: var(--felt-deep);
  }

  .own {
    background: var(--focus-on-felt);
    color: var(--card-ink);
  }

  .words {
    flex: 1;
    min-width: 0;

    &:has(p) {
      padding-block: 0.2rem;
    }

    &:has(p) h1 {
      font-size: 0.95rem;
    }

    p {
      font-weight: 400;
    }
  }

  h1 {
    font-size: 1.25rem;
    overflow-wrap: anywhere;
  }

  .buttons {
    flex-wrap: nowrap;
    gap: 0;
  }

  .long {
    font-size: 0.95rem;
  }

  .objection {
    background: var(--bad-soft);
    color: var(--ink);
  }

  p {
    flex: 1;
    font-size: var(--least-text);
    font-weight: 550;
    line-height: 1.04;
  }

  header :global(button) {
    max-width: 9rem;
    outline-offset: -3px;
  }

  header :global(button svg) {
    scale: 1.3;
  }
</style>
