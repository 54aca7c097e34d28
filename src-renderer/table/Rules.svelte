<!-- A game's rules, with only those that are in force at one table. -->
<script lang="ts">
  import type { Component } from 'svelte'
  import type { Setup } from '@core/contract/game'
  import { gameWords, type GameId } from '@core/games'
  import { GAME_UIS } from '../games'
  import { t } from '../state/profile.svelte'

  const { game, setup }: { game: GameId; setup: Setup } = $props()
  const inForce = $derived(GAME_UIS[game].rulesInForce?.(setup).filter((rule) => rule !== false) ?? [])
  const [first, ...others] = $derived(gameWords(t, game).rules)
</script>

<p>{first}</p>
{#await GAME_UIS[game].loadFigure?.() then figure}
  {#if figure}
    {const Figure = $derived(figure.default as Component<Pick<Setup, 'options'>>)}
    <div class="felt on-felt"><Figure options={setup.options} /></div>
  {/if}
{/await}
{#each others as text (text)}<p>{text}</p>{/each}
{#each inForce as { name, text } (text)}<p>
    {#if name}<strong>{name}.</strong>{/if}
    {text}
  </p>{/each}

<style>
  div {
    flex: none;
    height: auto;
    padding: 0.8rem;
    border-radius: var(--radius);
  }
</style>
