<!-- The standings, what went wrong, and each against each. -->
<script lang="ts">
  import type { Metric } from '@core/contract/experiment'
  import { failedToLoad } from '@core/lab/bot-fault'
  import { trialsOf } from '@core/lab/plan'
  import { gamesPlayed } from '@core/lab/results'
  import type { LabRun } from '@core/lab/run'
  import { isRetired } from '@core/lab/scores'
  import { totalsOf } from '@core/lab/totals'
  import type { Tournament } from '@core/lab/tournament'
  import { crossTable, faultKinds, standingsTable, type FaultKind } from '@core/lab/tournament-tables'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import ChartCard from '../../ui/charts/ChartCard.svelte'
  import BotLog from './BotLog.svelte'
  import { captionOf } from './captions'
  import { crossChart, ratingsChart } from './question-charts'
  import TextTable from './TextTable.svelte'
  import { watch } from './watch'

  /** With more, their names do not fit over the columns of a chart. */
  const MOST_IN_A_CHART = 10

  const { run, metric, tournament }: { run: LabRun; metric: Metric<string>; tournament: Tournament } =
    $props()

  const { trial } = $derived(run.plan)
  const context = $derived({ t, trial, metric })
  const [heading, ...standings] = $derived(standingsTable(context, tournament))
  const cross = $derived(crossTable(context, tournament))
  const caption = $derived(captionOf(trial, gamesPlayed(run.results)))
  const faulty = $derived(
    totalsOf(trial, run.results, metric).flatMap((total, place) =>
      total.faults.length > 0 ? { place, kinds: faultKinds(total, t), isOut: isRetired(total.streak) } : [],
    ),
  )

  function show(place: number, { first: { number, index, rival } }: FaultKind): void {
    watch(trialsOf(run.plan)[number], index, Number(place > rival))
  }
</script>

<TextTable
  title={t.tournament.standings}
  {heading}
  rows={standings.map((row) => row.map((text) => ({ text })))}
  note={t.tournament.levelNote}
/>
{#if faulty.length > 0}
  <section class="card whole stack tight" aria-label={t.tournament.faults}>
    <h3>{t.tournament.faults}</h3>
    <ul>
      {#each faulty as { place, kinds, isOut } (place)}
        {#each kinds as kind, at (at)}
          <li class="stack tight">
            <div class="one-line apart">
              <p>
                {kind.message}
                <span class="muted">
                  {isOut && kinds.length === 1 ? t.tournament.out : t.tournament.times(kind.count)}
                </span>
              </p>
              {#if !failedToLoad(kind.first)}<Button onclick={() => show(place, kind)}>
                  {t.bots.showMove}
                </Button>{/if}
            </div>
            <BotLog lines={kind.first.log} />
          </li>
        {/each}
      {/each}
    </ul>
  </section>
{/if}
{#if standings.length > MOST_IN_A_CHART}
  <TextTable
    title={t.lab.charts.crossTable}
    heading={['', '', ...cross.rows.map((_, rank) => String(rank + 1))]}
    rows={cross.rows.map(({ label, cells }, rank) => [
      { text: String(rank + 1) },
      { text: label },
      ...cells.map((cell) => ({
        text: cell?.brief ?? '',
        title: cell?.detail,
        tone: cell?.isBetter === undefined ? undefined : cell.isBetter ? ('good' as const) : ('bad' as const),
      })),
    ])}
    note={t.tournament.crossNote(cross.axis)}
    isDense
  />
{:else}
  <ChartCard chart={crossChart(cross)} {caption} />
{/if}
<ChartCard chart={ratingsChart(context, tournament)} {caption} />

<style>
  li {
    padding-block: 0.4rem;
    font-size: 0.9rem;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  p {
    overflow-wrap: anywhere;
    user-select: text;
  }

  span {
    display: block;
    font-size: 0.8rem;
  }

  li :global(button) {
    flex: none;
  }
</style>
