<!-- The best scores at one set-up, of everyone who plays here. -->
<script lang="ts">
  import type { Setup } from '@core/contract/game'
  import { snakeWords } from '@core/games/snake/messages'
  import { currentPlayer } from '@core/profile/players'
  import type { GameSummary } from '@core/profile/history/entry'
  import { fromHistory } from '../../state/history.svelte'
  import { nameOf } from '../../state/players'
  import { profile, t } from '../../state/profile.svelte'

  /** `id` is the game to pick out. */
  const { id, setup }: { id: string; setup: Setup } = $props()

  const top = fromHistory('history:topTen', () => ({ game: 'snake' as const, ...setup }))
  const title = $derived(snakeWords(t).topTen)
  const dates = $derived(new Intl.DateTimeFormat(t.language, { day: 'numeric', month: 'short' }))

  function holderOf({ playerId }: GameSummary): string {
    const player = currentPlayer({ ...profile.memory, playerId })
    return !player.name && playerId === profile.memory.playerId ? t.table.you : nameOf(player)
  }
</script>

{#if top.current?.length}
  <section class="card" aria-label={title}>
    <h2>{title}</h2>
    <ol>
      {#each top.current as run, place (run.id)}
        <li aria-current={run.id === id}>
          <span class="muted">{place + 1}</span>
          <bdi>{holderOf(run)}</bdi>
          <small class="muted">{dates.format(run.endedAt)}</small>
          <strong>{t.formats.number(run.score)}</strong>
        </li>
      {/each}
    </ol>
  </section>
{/if}

<style>
  h2 {
    margin-bottom: 0.3rem;
    font-size: 1.05rem;
  }

  ol {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto auto;
    margin-inline: -0.4rem;
    font-variant-numeric: tabular-nums;
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    gap: 0.6rem;
    align-items: baseline;
    padding: 0.05rem 0.4rem;
    border-radius: var(--radius);
    text-align: right;
  }

  [aria-current='true'] {
    background: var(--notice);
    font-weight: 650;
  }

  bdi {
    overflow: hidden;
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
