<!-- The charts and figures of one set-up. -->
<script lang="ts">
  import type { Metric } from '@core/contract/experiment'
  import type { Trial } from '@core/lab/plan'
  import type { Findings } from '@core/lab/report'
  import { overallRows, playerRows } from '@core/lab/rows'
  import { countedGames } from '@core/lab/tally'
  import { WINS, worded } from '@core/lab/metric'
  import { seatNames } from '@core/seating/seat-names'
  import { t } from '../../state/profile.svelte'
  import ChartCard from '../../ui/charts/ChartCard.svelte'
  import { captionOf } from './captions'
  import { lengthChart, seatsChart, shareCharts, standingsChart } from './trial-charts'

  interface Props {
    trial: Trial
    findings: Findings
    metric: Metric<string>
    /** Whether the seats are what was asked about. */
    bySeat: boolean
  }

  const { trial, findings, metric, bySeat }: Props = $props()

  /** Beyond this, intervals under every figure would bury the figures. */
  const MOST_IN_DETAIL = 4

  const { tally, statistics } = $derived(findings)
  const names = $derived(seatNames(t, trial.game, trial.players))
  const caption = $derived(captionOf(trial, tally.games))
  const standings = $derived(standingsChart(tally, names, names.length > 1 ? metric : worded(WINS, t)))
  // What is charted is in a table already.
  const columns = $derived(
    playerRows({ ...findings, statistics: statistics.map((own) => own.filter(({ chart }) => !chart)) }, t),
  )
</script>

{#if countedGames(tally) > 0}
  <ChartCard chart={bySeat ? seatsChart(tally) : standings} {caption} />
  <ChartCard chart={bySeat ? standings : lengthChart(findings)} {caption} />
{/if}
<div class="card stack whole">
  <dl>
    {#each overallRows(findings, t) as { label, cells: [{ text, detail }] } (label)}
      <div>
        <dt class="muted">{label}</dt>
        <dd>
          <strong>{text}</strong>
          {#if detail}<span class="muted">{detail}</span>{/if}
        </dd>
      </div>
    {/each}
  </dl>
  <table class="data-table" aria-label={t.lab.statistics}>
    <thead>
      <tr>
        <td></td>{#each columns as { label }, column (column)}<th class="figure">{label}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each names as name, player (player)}
        <tr>
          <th scope="row">{name}</th>
          {#each columns as { cells }, column (column)}
            {const { text, detail } = $derived(cells[player])}
            <td class="figure" title={detail}>
              {text}{#if detail}<small class={['muted', { spoken: names.length > MOST_IN_DETAIL }]}>
                  {detail}
                </small>{/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
{#if countedGames(tally) > 0 && !bySeat}
  {#each shareCharts(findings, names) as chart, index (index)}<ChartCard {chart} {caption} />{/each}
{/if}

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 1.8rem;
  }

  strong {
    font-size: 1.15rem;
    font-weight: 600;
  }

  table {
    position: relative;
    font-size: 0.86rem;
  }

  table :is(th, td) {
    padding-inline: 0.4rem 0;
    vertical-align: top;
  }

  table thead th {
    font-size: 0.76rem;
    vertical-align: bottom;
  }

  tbody th {
    min-width: 4.6rem;
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    font-size: 0.72rem;
  }
</style>
