<!-- Shares as bars inside a real table, so that the chart is its own table. -->
<script lang="ts">
  import { t } from '../../state/profile.svelte'

  interface Props {
    title: string
    /** Left out where there is a single column. */
    columns?: readonly string[]
    rows: readonly {
      label: string
      bars: readonly { share: number; interval?: readonly [number, number] }[]
    }[]
    /** The share that fills a cell; the largest there is by default. */
    full?: number
  }

  const { title, columns, rows, full }: Props = $props()
  const scale = $derived(
    full ?? Math.max(1e-9, ...rows.flatMap(({ bars }) => bars.map(({ share }) => share))),
  )
  const length = (share: number): string => `${(100 * share) / scale}%`
  const percent = (share: number): string => t.formats.percent(share, 1)
</script>

<table>
  <caption>{title}</caption>
  {#if columns}
    <thead>
      <tr>
        <td></td>{#each columns as column, index (index)}<th class="muted">{column}</th>{/each}
      </tr>
    </thead>
  {/if}
  <tbody>
    {#each rows as { label, bars }, row (row)}
      <tr>
        <th scope="row">{label}</th>
        {#each bars as { share, interval }, column (column)}
          <td style:width="{(columns ? 72 : 80) / bars.length}%">
            <div class={{ many: bars.length > 3 }}>
              <span class="value">{percent(share)}</span>
              <span class="track">
                <span class="bar" style:width={length(share)}></span>
                {#if interval}
                  <span
                    class="interval"
                    style:left={length(interval[0])}
                    style:width={length(interval[1] - interval[0])}
                  ></span>
                {/if}
              </span>
              {#if interval}<span class="muted range">
                  {t.lab.interval(percent(interval[0]), percent(interval[1]))}
                </span>{/if}
            </div>
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.85rem;
  }

  caption {
    margin-bottom: 0.3rem;
    font-size: 0.93rem;
    font-weight: 600;
    text-align: left;
  }

  th {
    padding: 0.15rem 0.5rem 0.15rem 0;
    font-weight: 400;
    text-align: left;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.4rem;
    align-items: center;
    padding-right: 0.5rem;
    white-space: nowrap;
  }

  .value {
    flex: none;
    width: 3.3rem;
    text-align: right;
  }

  .track {
    position: relative;
    flex: 1 1 3.5rem;
    height: 0.8rem;
    border-radius: 0.2rem;
    background: var(--sunken);
  }

  .many {
    display: grid;
    padding-block: 0.15rem;
    font-size: 0.75rem;
  }

  .many .value {
    width: auto;
    text-align: left;
  }

  .many .track {
    height: 0.35rem;
  }

  .bar,
  .interval {
    position: absolute;
    inset-block: 0;
    forced-color-adjust: none;
  }

  .bar {
    border-radius: inherit;
    background: var(--chart);
  }

  .interval {
    inset-block: -0.15rem;
    border-inline: 1.5px solid var(--ink);
    background: linear-gradient(var(--ink) 0 0) center / 100% 1.5px no-repeat;
  }

  .range {
    min-width: 7rem;
    margin-left: auto;
    text-align: right;
    font-size: 0.75rem;
  }
</style>
