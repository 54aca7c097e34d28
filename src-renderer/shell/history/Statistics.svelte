<script lang="ts">
  import type { GameSummary } from '@core/profile/history/entry'
  import type { Statistics } from '@core/profile/history/statistics'
  import { GAME_UIS } from '../../games'
  import { t } from '../../state/profile.svelte'
  import Plot from '../../ui/charts/Plot.svelte'
  import AccuracyChart from './AccuracyChart.svelte'
  import { browsing } from './browsing.svelte'
  import Habits from './Habits.svelte'
  import { modeLabel, opponentsLabel, overTime, scoreLabel } from './labels'

  const { statistics }: { statistics: Statistics } = $props()

  const words = $derived(t.history)
  const { latest, streaks, records, course } = $derived(statistics)
  const { forScore } = $derived(latest)
  const results = $derived(
    forScore ? (['abandoned'] as const) : (['win', 'draw', 'loss', 'abandoned'] as const),
  )
  const groups = $derived([
    { label: words.unassisted, counts: statistics.unassisted },
    { label: words.assisted, counts: statistics.assisted },
  ])
  const byScore = $derived(course === 'meanScore')
  const points = $derived(overTime(statistics.periods, (period) => period[course]))

  /** A page may have these regions twice, and they are told apart by name. */
  function regionLabel(name: string): string {
    const mode = forScore && modeLabel(latest)
    return mode ? `${name} · ${mode}` : name
  }

  function recordLabel(record: GameSummary): string {
    const setup = GAME_UIS[record.game].summarise(record)
    return forScore && record.seats.length > 1 ? `${setup} · ${opponentsLabel(record)}` : setup
  }
</script>

<div class="statistics">
  <section class="card stack" aria-label={regionLabel(t.lab.statistics)}>
    <table class="data-table">
      <thead>
        <tr>
          <td></td>
          {#each groups as { label } (label)}<th class="figure">{label}</th>{/each}
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">{words.played}</th>
          {#each groups as { label, counts } (label)}<td class="figure">
              {t.formats.number(counts.played)}
            </td>{/each}
        </tr>
        {#each results as result (result)}
          <tr>
            <th scope="row">{words.results[result]}</th>
            {#each groups as { label, counts } (label)}<td class="figure">
                {t.formats.number(counts[result])}
              </td>{/each}
          </tr>
        {/each}
        <tr>
          <th scope="row">{forScore ? words.meanScore : words.winRate}</th>
          {#each groups as { label, counts } (label)}
            <td class="figure">
              {#if forScore}{counts.finished > 0 ? t.formats.number(counts.meanScore, 1) : '–'}
              {:else}{counts.played > 0 ? t.formats.percent(counts.win / counts.played) : '–'}{/if}
            </td>
          {/each}
        </tr>
      </tbody>
    </table>
  </section>

  {#if !forScore || records.length > 0}
    <section class="card stack" aria-label={regionLabel(words.records)}>
      {#if !forScore}
        <dl class="streaks">
          <div>
            <dt class="muted">{words.streak}</dt>
            <dd>{t.formats.number(streaks.current)}</dd>
          </div>
          <div>
            <dt class="muted">{words.bestStreak}</dt>
            <dd>{t.formats.number(streaks.best)}</dd>
          </div>
        </dl>
      {/if}
      {#if records.length > 0}
        <table class="data-table">
          <thead><tr><th colspan="2">{words.records}</th></tr></thead>
          <tbody>
            {#each records as record (record.id)}
              <tr>
                <th scope="row">{recordLabel(record)}</th><td class="figure">
                  <strong>{scoreLabel(record)}</strong>
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
      {/if}
    </section>
  {/if}

  {#if points.length > 1}
    <div class="card">
      <Plot
        title={byScore ? words.scoreOverTime : words.overTime}
        across={words.when}
        kind="line"
        tall
        {points}
        include={byScore ? [0] : [0, 1]}
        format={(value) => (byScore ? t.formats.number(value, 1) : t.formats.percent(value))}
      />
    </div>
  {/if}
  <AccuracyChart game={latest.game} {forScore} />
</div>
{#if GAME_UIS[latest.game].game.habits && browsing.opponents === 'all'}<Habits game={latest.game} />{/if}

<style>
  .statistics {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 21rem), 1fr));
    gap: 0.8rem;
  }

  .streaks {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }

  dd {
    font-family: var(--title-font);
    font-size: 2.2rem;
    font-weight: 600;
    line-height: 1.1;
  }

  strong {
    white-space: nowrap;
  }
</style>
