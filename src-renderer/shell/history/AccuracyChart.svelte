<!-- The accuracy of each of the latest games, which appears as the coach gets through them. -->
<script lang="ts">
  import type { GameId } from '@core/games'
  import { GAMES_KEPT } from '@core/profile/deck'
  import { fromHistory } from '../../state/history.svelte'
  import { fromPractice } from '../../state/practice.svelte'
  import { t } from '../../state/profile.svelte'
  import Plot from '../../ui/charts/Plot.svelte'
  import { browsing } from './browsing.svelte'
  import { overTime } from './labels'

  const { game, forScore }: { game: GameId; forScore: boolean } = $props()

  const accuracies = fromPractice('practice:accuracies', () => game, true)
  const games = fromHistory('history:games', () => ({
    game,
    opponents: browsing.opponents === 'all' ? undefined : browsing.opponents,
    skip: 0,
    count: GAMES_KEPT,
  }))
  const rated = $derived(
    (games.current ?? []).toReversed().flatMap((each) => {
      const value = accuracies.current?.[each.id]
      return value === undefined || each.forScore !== forScore ? [] : { ...each, value }
    }),
  )
  const points = $derived(overTime(rated, ({ value }) => value))
</script>

{#if points.length > 1}
  <div class="card">
    <Plot
      title={t.history.accuracyOverTime}
      across={t.history.when}
      kind="line"
      {points}
      include={[0, 100]}
      format={t.formats.number}
    />
  </div>
{/if}

<style>
  .card {
    grid-column: 1 / -1;
  }
</style>
