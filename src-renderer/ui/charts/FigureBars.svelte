<!-- A coach's figures as bars, which run left from zero where they are negative. -->
<script lang="ts">
  import type { Bars } from '@core/contract/coach'
  import { t } from '../../state/profile.svelte'
  import ShadedGrid from './ShadedGrid.svelte'

  interface Props extends Bars {
    /** By seat. */
    names?: readonly string[]
    /** Sets the first bar apart, as the one advised. */
    leading?: boolean
  }

  const { title, about, full = 0, bars, grid, names = [], leading }: Props = $props()

  const AT_FIRST = 3

  let expanded = $state(false)
  const name = $derived(about === undefined ? undefined : names[about])
  const shown = $derived(expanded ? bars : bars.slice(0, AT_FIRST))
  const low = $derived(Math.min(0, ...shown.map(({ value }) => value)))
  const span = $derived(Math.max(full, 0, ...shown.map(({ value }) => value)) - low || 1)
  const length = (value: number): string => `${(100 * value) / span}%`
</script>

<figure>
  <figcaption>{name ? `${name} · ${title}` : title}</figcaption>
  <dl>
    {#each shown as { label, value, figure, note }, place (label)}
      <div class={{ leading: leading && place === 0 }}>
        <dt>{label}</dt>
        <dd class="figure">{figure}</dd>
        <dd class="track" aria-hidden="true">
          <span
            class={{ negative: value < 0 }}
            style:left={length(Math.min(value, 0) - low)}
            style:width={length(Math.abs(value))}
          ></span>
        </dd>
        {#if note}<dd class="note muted">{note}</dd>{/if}
      </div>
    {/each}
  </dl>
  {#if bars.length > AT_FIRST}
    <button
      type="button"
      class="muted"
      aria-expanded={expanded}
      onmousedown={(event) => event.preventDefault()}
      onclick={() => (expanded = !expanded)}
    >
      {expanded ? t.coach.fewerBars : t.coach.moreBars}
    </button>
  {/if}
  {#if grid}<ShadedGrid {...grid} />{/if}
</figure>

<style>
  figure {
    margin: 0.4rem 0 0;
    font-size: max(0.85rem, var(--least-text));
    font-weight: 400;
    line-height: 1.3;
  }

  figcaption {
    font-weight: 600;
  }

  div {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.1rem 0.5rem;
    margin-top: 0.25rem;
  }

  .leading :is(dt, .figure) {
    font-weight: 600;
  }

  .figure {
    font-variant-numeric: tabular-nums;
  }

  .track,
  .note {
    grid-column: 1 / -1;
  }

  .track {
    position: relative;
    height: 0.4rem;
    border-radius: 0.2rem;
    background: var(--sunken);
  }

  span {
    position: absolute;
    inset-block: 0;
    min-width: 2px;
    margin-left: -1px;
    border-radius: inherit;
    background: var(--chart);
    forced-color-adjust: none;
  }

  .negative {
    background: var(--bad);
  }

  .note,
  button {
    font-size: max(0.78rem, var(--least-text));
  }

  button {
    min-height: max(1.5rem, var(--least-target));
    text-decoration: underline;
  }
</style>
