<!-- The buttons and keys of whatever the player can do now, in turn or out of it. -->
<script lang="ts">
  import type { Uno, UnoView } from '@core/games/uno/rules/types'
  import { useKeys } from '../../state/keys.svelte'
  import Button from '../../ui/Button.svelte'
  import type { Controls } from '../contract'
  import ChanceControls from './ChanceControls.svelte'
  import type { Choosing } from './choosing.svelte'
  import { unoKeys } from './keys'
  import SwapControls from './SwapControls.svelte'
  import TurnControls from './TurnControls.svelte'

  interface Props {
    view: UnoView
    names: readonly string[]
    choosing: Choosing
    controls: Controls<Uno>
  }

  const { view, names, choosing, controls }: Props = $props()
  const { can, play, act } = $derived(controls)
  const keys = $derived(unoKeys())
  const outOfTurn = $derived([
    ...choosing.claims.map((kind) => ({ ...keys[kind], run: () => play({ kind }) })),
    ...(can.callLate ? [{ ...keys.call, run: () => act('callLate') }] : []),
  ])

  useKeys(() => outOfTurn)
</script>

{#if can.move && view.phase === 'chance'}
  {#key view}<ChanceControls advised={choosing.advised} {play} />{/key}
{/if}
{#each outOfTurn as { keys: [key], label, run } (key)}
  <Button kind="primary" {key} onclick={run}>{label}</Button>
{/each}
{#if can.move && view.phase === 'swapping'}
  <SwapControls {view} {names} {choosing} {play} />
{:else if can.move && view.phase !== 'chance'}
  <TurnControls {view} {choosing} {play} />
{/if}
