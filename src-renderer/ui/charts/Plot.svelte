<!-- Values along one axis, as a line or as columns, with the same in a table. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale'
  import { t } from '../../state/profile.svelte'
  import type { Point } from './point'

  interface Props {
    title: string
    /** The heading of the table's first column. */
    across: string
    kind: 'line' | 'columns'
    points: readonly Point[]
    format: (value: number) => string
    /** Values that the scale must reach, whatever the points are. */
    include?: readonly number[]
    /** A level to compare the points with. */
    reference?: Pick<Point, 'label' | 'value'>
    selected?: number
    onselect?: (index: number) => void
    tall?: boolean
  }

  const {
    title,
    across,
    kind,
    points,
    format,
    include = [0],
    reference,
    selected,
    onselect,
    tall,
  }: Props = $props()

  let width = $state(0)
  let height = $state(0)
  let tableOpen = $state(false)
  const em = $derived(height / (tall ? 14 : 9))

  const values = $derived([...include, ...points.map(({ value }) => value)])
  const y = $derived(
    scaleLinear(
      [Math.min(...values), Math.max(...values, Math.min(...values) + 1e-9)],
      [height - 1.7 * em, 0.7 * em],
    ).nice(3),
  )
  const ticks = $derived([...new Map(y.ticks(3).map((value) => [format(value), value]))])
  const left = $derived(em * (0.6 + 0.6 * Math.max(...ticks.map(([text]) => text.length))))
  const band = $derived((width - left) / Math.max(1, points.length))
  const x = (index: number): number => left + band * (index + 0.5)
  const labelEvery = $derived(
    Math.ceil((em * (1.5 + 0.6 * Math.max(...points.map(({ label }) => label.length)))) / band),
  )
</script>

<figure>
  <figcaption>{title}</figcaption>
  <div class={['plot', { tall }]} bind:clientWidth={width} bind:clientHeight={height}>
    {#if width > 0}
      <svg {width} {height} role="img" aria-label={title}>
        {#each ticks as [text, value] (text)}
          <line x1={left} x2={width} y1={y(value)} y2={y(value)} />
          <text x={left - 0.4 * em} y={y(value) + 0.35 * em} text-anchor="end">{text}</text>
        {/each}
        {#if selected !== undefined}
          <rect
            class="selected"
            x={x(selected) - Math.min(band / 2, em)}
            width={Math.min(band, 2 * em)}
            y="0"
            height={height - 1.4 * em}
            rx="3"
          />
        {/if}
        {#if reference}
          <line class="reference" x1={left} x2={width} y1={y(reference.value)} y2={y(reference.value)} />
        {/if}
        {#if kind === 'line'}
          <polyline points={points.map(({ value }, index) => `${x(index)},${y(value)}`).join(' ')} />
        {/if}
        {#each points as { label, value, flagged }, index (index)}
          {#if kind === 'columns'}
            <rect
              class="column"
              x={x(index) - 0.44 * band}
              width={0.88 * band}
              y={y(value)}
              height={y(0) - y(value)}
            />
          {:else if flagged}
            <rect
              class="flagged"
              x="-4"
              y="-4"
              width="8"
              height="8"
              transform="translate({x(index)} {y(value)}) rotate(45)"
            />
          {:else if band > 6}
            <circle cx={x(index)} cy={y(value)} r="2.6" />
          {/if}
          {#if index % labelEvery === 0 && label !== points[index - labelEvery]?.label && x(index) + 0.3 * em * label.length <= width}
            <text x={x(index)} y={height - 0.3 * em} text-anchor="middle">{label}</text>
          {/if}
          <rect
            class="target"
            role="presentation"
            x={x(index) - band / 2}
            width={band}
            y="0"
            {height}
            onclick={() => onselect?.(index)}
          >
            <title>{label}: {format(value)}</title>
          </rect>
        {/each}
      </svg>
    {/if}
  </div>
  {#if reference}<p class="legend muted">{reference.label}</p>{/if}
  <details bind:open={tableOpen}>
    <summary class="muted">{t.lab.showTable}</summary>
    {#if tableOpen}
      <table class="data-table">
        <thead><tr><th>{across}</th><th class="figure">{title}</th></tr></thead>
        <tbody>
          {#each points as { label, detail = label, value }, index (index)}
            <tr><th scope="row">{detail}</th><td class="figure">{format(value)}</td></tr>
          {/each}
        </tbody>
      </table>
    {/if}
  </details>
</figure>

<style>
  figcaption {
    font-size: 0.93rem;
    font-weight: 600;
  }

  .plot {
    position: relative;
    height: 9em;
    margin-top: 0.3rem;
    font-size: 0.72rem;
  }

  line.reference {
    stroke: var(--muted);
    stroke-dasharray: 4 3;
  }

  .legend {
    float: right;
    margin-top: 0.25rem;
    font-size: 0.78rem;

    &::before {
      display: inline-block;
      width: 1.4em;
      margin-right: 0.4em;
      border-top: 1px dashed;
      vertical-align: middle;
      content: '';
    }
  }

  .tall {
    height: 14em;
  }

  svg {
    position: absolute;
    overflow: visible;
  }

  line {
    stroke: var(--line);
  }

  text {
    fill: var(--muted);
  }

  polyline {
    fill: none;
    stroke: var(--chart);
    stroke-linejoin: round;
    stroke-width: 2;
  }

  circle,
  .column {
    fill: var(--chart);
  }

  .flagged {
    fill: var(--bad);
  }

  .selected {
    fill: var(--chart-soft);
    opacity: 0.6;
  }

  .target {
    fill: transparent;
  }

  summary {
    width: fit-content;
    padding-block: 0.3rem;
    font-size: 0.78rem;
  }

  @media (forced-colors: active) {
    text {
      fill: CanvasText;
    }
  }
</style>
