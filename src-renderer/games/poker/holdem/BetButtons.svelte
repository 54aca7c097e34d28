<!-- The buttons and keys of a player who is in the betting, whether it is their turn or they are waiting for it. -->
<script lang="ts">
  import Unticked from '@lucide/svelte/icons/square'
  import Ticked from '@lucide/svelte/icons/square-check'
  import { untrack } from 'svelte'
  import { callCost } from '@core/games/poker/betting/round'
  import { holdemWords } from '@core/games/poker/holdem/messages'
  import { actionFor, raiseRange } from '@core/games/poker/holdem/rules/betting'
  import type { Bet, Holdem, View } from '@core/games/poker/holdem/rules/types'
  import { pokerWords } from '@core/games/poker/messages'
  import { useKeys } from '../../../state/keys.svelte'
  import { announce } from '../../../state/notices.svelte'
  import { t } from '../../../state/profile.svelte'
  import Button from '../../../ui/Button.svelte'
  import type { Controls } from '../../contract'
  import { holdemKeys } from './keys'
  import type { Wager } from './wager.svelte'

  interface Props {
    view: View
    wager: Wager
    suggestion: Bet | undefined
    /** Whether a raise first asks for its size. */
    opensSizer: boolean
    controls: Controls<Holdem>
  }

  const { view, wager, suggestion, opensSizer, controls }: Props = $props()
  const isTurn = $derived(controls.can.move === true)
  const keys = $derived(holdemKeys())
  const shared = $derived(pokerWords(t))
  const words = $derived(holdemWords(t).controls)
  const price = $derived(callCost(view, view.seat))
  const range = $derived(raiseRange(view, view.seat))
  const raise = $derived<Bet>({ kind: 'raise', to: wager.amount(view) ?? 0 })
  const mustOpen = $derived(
    opensSizer && !wager.isOpen && wager.size === undefined && range?.min !== range?.max,
  )
  const { unconfirmed, ahead } = $derived(wager)

  function nameOf(bet: Bet): string {
    const action = actionFor(view, view.seat, bet)
    return action.allIn ? words.allIn(action.total) : shared.wagerName(action)
  }

  function hurry(): void {
    if (controls.can.hurry) controls.act('hurry')
  }

  function make(bet: Bet): void {
    if (!isTurn) {
      const { kind } = bet
      // A raise is never made ahead, since what it would answer is not known yet.
      if (kind !== 'raise') wager.ahead = ahead?.kind === kind ? undefined : { kind, price }
      hurry()
    } else if (bet.kind === 'fold' && price === 0) controls.refuse(shared.rejections['check-is-free'])
    else wager.offer(view, bet, controls.play)
  }

  function cancel(): void {
    wager.choose(undefined)
    wager.ahead = undefined
    wager.isOpen = false
  }

  $effect(() => {
    if (!isTurn) return
    untrack(() => {
      const bet = wager.takeAhead(view)
      if (bet) make(bet)
    })
  })
  $effect(() => {
    if (ahead?.kind === 'call' && ahead.price !== price) wager.ahead = undefined
  })
  $effect(() => {
    if (suggestion?.kind === 'raise') wager.choose(String(suggestion.to))
  })
  $effect(() => {
    if (unconfirmed) untrack(() => announce(words.confirmAllIn))
    else if (wager.size !== undefined && range) announce(untrack(() => nameOf(raise)))
  })

  /** Enter also deals the next hand, so it bets only what has been chosen. */
  const onEnter = $derived.by(() => {
    if (!isTurn) return undefined
    if (unconfirmed) return () => controls.play(unconfirmed)
    const chosen = suggestion && suggestion.kind !== 'raise' ? suggestion : undefined
    const bet = wager.size !== undefined && range ? raise : chosen
    return bet && (() => make(bet))
  })

  useKeys(() => [
    { ...keys.fold, isQuiet: true, run: () => make({ kind: 'fold' }) },
    { ...keys.call, isQuiet: true, run: () => make({ kind: 'call' }) },
    { ...keys.raise, isQuiet: true, run: () => make(raise) },
    { ...keys.type, isQuiet: isTurn && !range, run: (key) => wager.type(key) },
    { ...keys.size, run: (key) => wager.choose(keys.size.keys.indexOf(key)) },
    { ...keys.adjust, run: (key) => wager.adjust(view, key === 'ArrowLeft' ? -1 : 1) },
    onEnter !== undefined && { ...keys.confirm, isQuiet: true, run: onEnter },
    (wager.size ?? unconfirmed ?? ahead) !== undefined && { ...keys.cancel, run: cancel },
  ])
</script>

{#snippet choice(bet: Bet, disabled: boolean, label = nameOf(bet), onclick = () => make(bet))}
  <Button
    kind={suggestion?.kind === bet.kind ? 'primary' : 'plain'}
    key={keys[bet.kind].keys[0]}
    {disabled}
    {onclick}
  >
    {label}
  </Button>
{/snippet}

{#if !isTurn}
  {#each [{ kind: 'fold' }, { kind: 'call' }] as const as bet (bet.kind)}
    <Button
      kind={ahead?.kind === bet.kind ? 'primary' : 'quiet'}
      icon={ahead?.kind === bet.kind ? Ticked : Unticked}
      key={keys[bet.kind].keys[0]}
      aria-pressed={ahead?.kind === bet.kind}
      onclick={() => make(bet)}
    >
      {bet.kind === 'fold' && price === 0 ? words.checkOrFold : nameOf(bet)}
    </Button>
  {/each}
{:else if unconfirmed}
  <!-- The confirmation is not where the bet's button was. -->
  <Button kind="primary" key="Enter" onclick={onEnter}>{words.confirmAllIn}</Button>
  <Button key="Escape" onclick={cancel}>{words.cancel}</Button>
{:else if opensSizer && wager.isOpen}
  <Button onclick={cancel}>{words.cancel}</Button>
  <Button kind="primary" onclick={() => make(raise)}>{nameOf(raise)}</Button>
{:else}
  {@render choice({ kind: 'fold' }, price === 0)}
  {@render choice({ kind: 'call' }, false)}
  {#if !range}
    {@render choice(raise, true, words.raise)}
  {:else if mustOpen}
    {@render choice(raise, false, view.round.bets > 0 ? words.raise : words.bet, () => (wager.isOpen = true))}
  {:else}
    {@render choice(raise, false)}
  {/if}
{/if}
