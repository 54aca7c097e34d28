<!-- The charts that answer the question first, and then the figures behind them. -->
<script lang="ts">
  import type { ConcludedRun } from '@core/api/lab'
  import { trialsOf } from '@core/lab/plan'
  import { gamesPlayed } from '@core/lab/results'
  import { variantName } from '@core/lab/variants'
  import { t } from '../../state/profile.svelte'
  import ChartCard from '../../ui/charts/ChartCard.svelte'
  import Choice from '../../ui/Choice.svelte'
  import { captionOf } from './captions'
  import ExportButtons from './ExportButtons.svelte'
  import { lab } from './lab.svelte'
  import LostGames from './LostGames.svelte'
  import { comparisonCharts } from './question-charts'
  import TournamentResults from './TournamentResults.svelte'
  import TrialResults from './TrialResults.svelte'
  import WatchButtons from './WatchButtons.svelte'

  const { shown }: { shown: ConcludedRun } = $props()

  let chosen = $state('0')

  const { run, conclusion } = $derived(shown)
  const { plan } = $derived(run)
  const { tournament, comparison, metrics, findings } = $derived(conclusion)
  const number = $derived(Number(chosen))
  const trial = $derived(trialsOf(plan)[number])
  const charts = $derived(comparison ? comparisonCharts(plan.trial, conclusion, comparison) : [])
</script>

{#if gamesPlayed(run.results) > 0}
  <div class="results">
    {#each charts as chart, index (index)}
      <ChartCard {chart} caption={captionOf(plan.trial, gamesPlayed(run.results))} />
    {/each}
    {#if comparison}
      {const names = $derived([
        t.lab.baseline,
        ...comparison.variants.map((variant) => variantName(t, plan.trial, variant)),
      ])}
      <div class="whole chooser">
        <Choice
          label={t.lab.details}
          value={chosen}
          choices={names.map((label, at) => ({ label, value: String(at) }))}
          onchange={(value) => (chosen = value)}
        />
      </div>
    {/if}
    {#if tournament}
      <TournamentResults {run} metric={metrics[0]} {tournament} />
    {:else}
      <TrialResults
        {trial}
        findings={findings[number]}
        metric={metrics[number]}
        bySeat={plan.question === 'seats'}
      />
    {/if}
    {#if !lab.showsLive}
      <div class="card whole actions">
        {#if tournament}
          <LostGames {run} />
        {:else if findings[number].tally.games > 0}
          <WatchButtons {trial} tally={findings[number].tally} />
        {/if}
        <ExportButtons {run} />
      </div>
    {/if}
  </div>
{/if}

<style>
  .results {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 30rem), 1fr));
    grid-auto-flow: dense;
    gap: 0.7rem;
  }

  .results > :global(.whole) {
    grid-column: 1 / -1;
  }

  .chooser {
    padding: 0.7rem 0.2rem 0;
  }

  .chooser :global(.words) {
    flex: none;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 1rem 2.5rem;
    justify-content: space-between;
    font-size: 0.93rem;
  }

  .actions :global(.stack) {
    gap: 0.4rem;
  }
</style>
