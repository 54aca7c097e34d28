<!-- A coach's square of shaded cells. Its labels shrink with it, so a click enlarges it. -->
<script lang="ts">
  import type { Grid } from '@core/contract/coach'
  import Dialog from '../Dialog.svelte'

  const { name, labels, shades, marked }: Grid = $props()

  const [WIDTH, HEIGHT] = [22, 16]
  /** From this shade on, a label needs the colour that stands out from the chart's. */
  const DEEP = 55

  let isEnlarged = $state(false)
  const side = $derived(Math.sqrt(labels.length))
  const xOf = (place: number): number => WIDTH * (place % side)
  const yOf = (place: number): number => HEIGHT * Math.floor(place / side)
</script>

{#snippet picture()}
  <svg role="img" aria-label={name} viewBox="-1 -1 {WIDTH * side + 1} {HEIGHT * side + 1}">
    {#each labels as label, place (label)}
      {const shade = $derived(shades[place])}
      <g transform="translate({xOf(place)} {yOf(place)})" class={{ deep: shade >= DEEP }}>
        <rect
          width={WIDTH - 1}
          height={HEIGHT - 1}
          rx="2"
          style:--shade="{shade >= DEEP ? 60 + 0.4 * shade : 0.8 * shade}%"
        />
        <text x={(WIDTH - 1) / 2} y={HEIGHT / 2}>{label}</text>
      </g>
    {/each}
    {#if marked !== undefined}
      <rect class="marked" x={xOf(marked)} y={yOf(marked)} width={WIDTH - 1} height={HEIGHT - 1} rx="2" />
    {/if}
  </svg>
{/snippet}

<button
  type="button"
  title={name}
  aria-haspopup="dialog"
  onmousedown={(event) => event.preventDefault()}
  onclick={() => (isEnlarged = true)}
>
  {@render picture()}
</button>
{#if isEnlarged}
  <Dialog title={name} onclose={() => (isEnlarged = false)}>{@render picture()}</Dialog>
{/if}

<style>
  button {
    display: block;
    width: 100%;
    max-width: 24rem;
    margin-top: 0.3rem;
    cursor: zoom-in;
  }

  svg {
    display: block;
    width: 100%;
    user-select: none;
    forced-color-adjust: none;
  }

  rect {
    fill: color-mix(in oklab, var(--chart) var(--shade), var(--sunken));
  }

  text {
    fill: var(--ink);
    font-size: 9.5px;
    letter-spacing: -0.3px;
    text-anchor: middle;
    dominant-baseline: middle;
  }

  .deep text {
    fill: var(--surface);
    font-weight: 600;
  }

  .marked {
    fill: none;
    stroke: var(--ink);
    stroke-width: 2;
  }
</style>
