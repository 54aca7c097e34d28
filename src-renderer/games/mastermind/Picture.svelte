<script lang="ts">
  import { scorePegs } from '@core/games/mastermind/rules/pegs'

  const SECRET = '1824'
  const ROWS = ['1142', '5183', SECRET].map((code) => ({ code, ...scorePegs(SECRET, code) }))
</script>

<svg viewBox="0 0 160 100">
  {#each ROWS as { code, exact, misplaced }, row (row)}
    <g transform="translate(32 {24 + 26 * row})">
      {#each code as symbol, position (position)}
        <circle
          cx={24 * position}
          r="9.5"
          fill="var(--peg-{symbol})"
          stroke="var(--peg-rim)"
          stroke-width="1.5"
        />
      {/each}
      <rect x="88.5" y="-10" width="20" height="20" rx="5" fill="var(--pin-well)" />
      {#each { length: exact + misplaced }, mark (mark)}
        <circle
          cx={94 + 9 * (mark % 2)}
          cy={9 * Math.floor(mark / 2) - 4.5}
          r="3.3"
          fill={mark < exact ? 'var(--pin-exact)' : 'var(--pin-misplaced)'}
        />
      {/each}
    </g>
  {/each}
</svg>
