<!-- The buttons for whatever the player can do now, and their keys. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { pokerWords } from '@core/games/poker/messages'
  import { callCost } from '@core/games/poker/betting/round'
  import { actionFor, raiseRefusal } from '@core/games/poker/rules/betting'
  import { WAGERS, type Wager } from '@core/games/poker/betting/types'
  import type { Poker } from '@core/games/poker/rules/types'
  import { useKeys } from '../../state/keys.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import type { Controls } from '../contract'
  import { pokerKeys } from './keys'
  import type { Marks } from './marks.svelte'

  interface Props {
    view: Poker['view']
    suggestion: Poker['move'] | undefined
    controls: Controls<Poker>
    marks?: Marks
  }

  const { view, suggestion, controls, marks }: Props = $props()
  const { can, play, act } = $derived(controls)
  const active = $derived(can.move === true)
  const keys = $derived(pokerKeys())

  const words = $derived(pokerWords(t).controls)
  const { status, chips } = $derived(view.players[view.seat] ?? { status: 'out', chips: 0 })
  const folded = $derived(status === 'folded')
  const betting = $derived(view.phase.endsWith('round') && status === 'in' && chips > 0)

  /** Set by the player after a fold. A new hand, or an undo, clears it. */
  let skipping = $state(false)
  $effect(() => {
    if (!folded) skipping = false
    else if (skipping && active) untrack(() => play({ kind: 'next' }))
  })

  function skip(): void {
    skipping = true
    act('hurry')
  }

  const onEnter = $derived.by(() => {
    if (view.phase === 'over') return undefined
    if (view.phase === 'result')
      return { label: words.next, ready: active, run: () => play({ kind: 'next' }) }
    if (folded) return can.hurry ? { label: words.skip, ready: true, run: skip } : undefined
    const advised = WAGERS.find((kind) => kind === suggestion?.kind)
    if (advised) return { label: words[advised], ready: active, run: () => play({ kind: advised }) }
    if (view.phase !== 'draw' || !marks) return undefined
    const { cards } = marks
    return { label: words.draw(cards.length), ready: active, run: () => play({ kind: 'draw', cards }) }
  })

  function isAllowed(wager: Wager): boolean {
    if (!active) return false
    if (wager === 'raise') return !raiseRefusal(view, view.seat)
    return wager === 'call' || callCost(view, view.seat) > 0
  }

  useKeys(() => [
    ...WAGERS.map((kind) => betting && { ...keys[kind], run: () => play({ kind }) }),
    marks !== undefined && {
      ...keys.mark,
      run: (key) => marks.toggle(Number(key) - 1),
    },
    marks !== undefined &&
      view.phase === 'draw' && {
        ...keys.point,
        run: (key) =>
          key === 'Space' ? marks.toggle(marks.cursor) : marks.move(key === 'ArrowLeft' ? -1 : 1),
      },
    marks !== undefined &&
      marks.cards.length > 0 && {
        ...keys.clear,
        run: () => marks.clear(),
      },
    onEnter !== undefined && { ...keys.confirm, label: onEnter.label, run: onEnter.run },
  ])
</script>

{#if betting}
  {#each WAGERS as wager (wager)}
    <Button
      kind={suggestion?.kind === wager ? 'primary' : 'plain'}
      key={keys[wager].keys[0]}
      disabled={!isAllowed(wager)}
      onclick={() => play({ kind: wager })}
    >
      {isAllowed(wager) ? pokerWords(t).wagerName(actionFor(view, wager)) : words[wager]}
    </Button>
  {/each}
{:else if onEnter}
  <Button kind="primary" key="Enter" disabled={!onEnter.ready} onclick={onEnter.run}>{onEnter.label}</Button>
{/if}
