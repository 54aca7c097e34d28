<!-- A chart's figures, for those who cannot see it or want them exact. -->
<script lang="ts">
  import { estimateText } from '@core/lab/standings'
  import { t } from '../../state/profile.svelte'
  import type { Chart } from './chart'

  const { chart }: { chart: Chart } = $props()

  const [heading, ...rows] = $derived.by((): string[][] => {
    if (chart.kind === 'columns') {
      const { across, up, points } = chart
      return [
        [across, up],
        ...points.map(({ label, detail = label, value }) => [detail, t.formats.percent(value, 1)]),
      ]
    }
    if (chart.kind === 'grid') {
      const lines = chart.rows.map(({ label, cells }) => [
        label,
        ...cells.map((cell) => cell?.detail ?? cell?.text ?? ''),
      ])
      return [['', ...chart.columns], ...lines]
    }
    const { axis, format } = chart
    const lines = chart.rows.map(({ label, value, interval, note }) => [
      label,
      `${estimateText(value, interval, format, t)}${note ? `, ${note}` : ''}`,
    ])
    return [['', axis], ...lines]
  })
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (with many players it must scroll by keyboard) -->
<div role="group" aria-label={chart.title} tabindex="0">
  <table class="data-table" aria-label={chart.title}>
    <thead>
      <tr>
        {#each heading as text, column (column)}
          {#if text}<th class={{ figure: column > 0 }}>{text}</th>{:else}<td></td>{/if}
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as [label, ...cells], row (row)}
        <tr>
          <th scope="row">{label}</th>
          {#each cells as text, column (column)}<td class="figure">{text}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    overflow-x: auto;
  }
</style>
