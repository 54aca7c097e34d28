<script lang="ts">
  const UP = 'M0 7V-7M-5.5 -1.5 0 -7l5.5 5.5'
  const DOWN = 'M0 -7V7M-5.5 1.5 0 7l5.5 -5.5'
  const RIGHT = 'M-6 -3H6M-6 3H6'
  const TILES = [
    { digit: 4, mark: DOWN },
    { digit: 2, mark: RIGHT },
    { digit: 7, mark: UP },
    { digit: 8, mark: DOWN },
  ]
</script>

<svg viewBox="0 0 160 100">
  {#each TILES as { digit, mark }, position (position)}
    {const colour = $derived(mark === RIGHT ? 'var(--focus-on-felt)' : 'var(--card)')}
    <g transform="translate({32 + 32 * position} 38)">
      <rect x="-13.5" y="-18" width="27" height="36" rx="5" fill={colour} />
      <text y="8.5">{digit}</text>
      <path d={mark} transform="translate(0 35)" stroke={colour} />
    </g>
  {/each}
</svg>

<style>
  text {
    fill: var(--card-ink);
    font: 600 24px var(--title-font);
    text-anchor: middle;
  }

  path {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.6;
  }
</style>
