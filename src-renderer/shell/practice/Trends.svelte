<script lang="ts">
  import { gameWords } from '@core/games'
  import type { Trend } from '@core/profile/deck'
  import { t } from '../../state/profile.svelte'
  import Plot from '../../ui/charts/Plot.svelte'
  import { overTime } from '../history/labels'

  const { trends }: { trends: readonly Trend[] } = $props()
</script>

<section class="card stack" aria-label={t.practice.trends}>
  <div>
    <h2>{t.practice.trends}</h2>
    <p class="muted">{t.practice.trendsHelp}</p>
  </div>
  <ul>
    {#each trends as { game, theme, mistakes, periods } (`${game} ${theme}`)}
      {const name = $derived(gameWords(t, game).review.themes[theme])}
      <li>
        <p class="muted">{gameWords(t, game).name} · {t.practice.times(mistakes)}</p>
        {#if periods.length === 1}<h3>{name}</h3>{:else}
          <Plot
            title={name}
            across={t.history.when}
            kind="columns"
            points={overTime(periods, ({ rate }) => rate)}
            format={(rate) => t.formats.percent(rate)}
          />{/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
    gap: 1rem 1.6rem;
  }
</style>
