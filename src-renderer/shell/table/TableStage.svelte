<!-- What the window shows of any table: its board, its curtain, and what has gone wrong. It is made anew for each. -->
<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte'
  import type { Highlights } from '../../games/contract'
  import { request } from '../../state/bridge'
  import { holdKeysDuring } from '../../state/held-keys'
  import { focusStage } from '../../state/keys.svelte'
  import { announce, send } from '../../state/notices.svelte'
  import { profile, t } from '../../state/profile.svelte'
  import BoardHost from '../../table/BoardHost.svelte'
  import { describeEvents, seatingOf } from '../../table/narration'
  import type { TableClient } from '../../table/table-client.svelte'
  import Button from '../../ui/Button.svelte'
  import { bringIntoView } from '../../ui/in-view'
  import Stage from '../../ui/Stage.svelte'
  import Curtain from './Curtain.svelte'

  interface Props {
    table: TableClient
    title: string
    subtitle: string
    actions: Snippet
    highlights?: Highlights
    isRecord?: boolean
    isViewOnly?: boolean
    /** For a board in real time that is only looked at: takes the step towards a press on it. */
    onstep?: (move: unknown) => void
    /** The panel. */
    children: Snippet
  }

  const props: Props = $props()
  const { title, subtitle, actions, highlights, isRecord, isViewOnly } = $derived(props)
  // Held on to, since the clean-up must reach this table and not the one that replaces it.
  const table = untrack(() => props.table)
  const { key } = table.frame
  const { frame } = $derived(table)
  const { view, outcome, secrets, curtain, failure } = $derived(frame)
  /** Behind the curtain each person gets a board of their own. */
  const viewer = $derived(frame.isShared && frame.seat)

  onMount(() => {
    announce(describeEvents(table.ui, frame, table.latest).join(' '))
    void table.exchange(request('table:show', key))
    return () => {
      table.leave()
      send('table:hide', key)
    }
  })

  // A hint that was given in another language is asked for again.
  $effect(() => {
    void profile.language
    untrack(() => frame.can.move && table.hints.consult())
  })

  // A move may take away, or disable, the control that had the focus.
  $effect(() => {
    void view
    const focused = document.activeElement
    if (outcome || focused === document.body || focused?.matches(':disabled')) focusStage(!outcome)
  })
</script>

<Stage {title} {subtitle} {actions} isPanelNarrow={table.ui.game.pacing.realTime && !isViewOnly}>
  {#if isViewOnly}
    <BoardHost {frame} {highlights} latest={table.latest} onstep={props.onstep} />
  {:else}
    {#key viewer}<BoardHost {frame} {table} {highlights} {isRecord} />{/key}
  {/if}

  {#snippet controls()}
    {#if curtain}
      {const { seat, isChance } = $derived(curtain)}
      {#key seat}
        <Curtain
          next={seatingOf(frame).nameplates[seat]}
          {isChance}
          onlift={() => holdKeysDuring(table.exchange(request('table:liftCurtain', key)))}
        />
      {/key}
    {/if}
  {/snippet}

  {#snippet panel()}
    {#if secrets}
      <p class="developer">
        <strong>{t.table.developer.badge}</strong>
        {t.table.developer.seed(String(secrets.seed))}
      </p>
    {:else if frame.exposed}
      <p class="developer">{t.table.developer.exposed}</p>
    {/if}
    {#if table.refusal}
      <p class="card trouble" data-refusal {@attach bringIntoView}>{table.refusal.message}</p>
    {/if}
    {#if failure}
      <div class="card stack trouble" role="alert">
        <p>{t.table.computerFailed(failure)}</p>
        <Button onclick={() => table.act('wake')}>{t.shell.tryAgain}</Button>
      </div>
    {/if}
    {@render props.children()}
  {/snippet}
</Stage>

<style>
  .developer {
    padding: 0.3rem 0.7rem;
    border-radius: var(--radius);
    background: var(--notice);
    font-size: 0.82rem;
    user-select: text;
  }

  .trouble {
    border-color: var(--bad);
    background: var(--bad-soft);
    font-weight: 550;
  }
</style>
