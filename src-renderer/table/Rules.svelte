<!-- A game's rules, with only those that are in force at one table. -->
<script lang="ts">
  import type { Setup } from '@core/contract/game'
  import { gameWords, type GameId } from '@core/games'
  import { GAME_UIS } from '../games'
  import { t } from '../state/profile.svelte'

  const { game, setup }: { game: GameId; setup: Setup } = $props()
  const inForce = $derived(GAME_UIS[game].rulesInForce?.(setup).filter((rule) => rule !== false) ?? [])
</script>

{#each gameWords(t, game).rules as text (text)}<p>{text}</p>{/each}
{#each inForce as { name, text } (text)}<p>
    {#if name}<strong>{name}.</strong>{/if}
    {text}
  </p>{/each}
