<!-- A line for each game that has been played, and then all their games in one list. -->
<script lang="ts">
  import { sum } from '@core/contract/arithmetic'
  import { gameWords, type GameId } from '@core/games'
  import { fromHistory } from '../../state/history.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import GameList from './GameList.svelte'
  import { timeLabel } from './labels'

  const { onchoose }: { onchoose: (game: GameId) => void } = $props()

  const RESULTS = ['win', 'draw', 'loss'] as const
  const COUNTS = ['played', ...RESULTS] as const
  const answer = fromHistory('history:totals', () => null)
  const totals = $derived(answer.current ?? [])
  const words = $derived(t.history)
</script>

{#if totals.length > 0}
  <section class="card">
    <table class="data-table" aria-label={words.allGames}>
      <thead>
        <tr>
          <th>{words.game}</th>
          <th class="figure">{words.played}</th>
          {#each RESULTS as result (result)}<th class="figure">{words.results[result]}</th>{/each}
          <th class="figure">{words.lastPlayed}</th>
        </tr>
      </thead>
      <tbody>
        {#each totals as { game, counts, latest } (game)}
          <tr>
            <th scope="row">
              <Button kind="quiet" onclick={() => onchoose(game)}>{gameWords(t, game).name}</Button>
            </th>
            {#each COUNTS as name (name)}
              <td class="figure">{t.formats.number(counts[name])}</td>
            {/each}
            <td class="figure">{timeLabel(latest)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
  <GameList total={sum(totals.map(({ counts }) => counts.played))} />
{/if}

<style>
  tbody :is(th, td) {
    padding-block: 0;
  }

  tbody th > :global(button) {
    margin-left: -0.76em;
  }
</style>
