<!-- From the start to the result: what the player's moves, the rivals' and luck each did. -->
<script lang="ts">
  import { sumLines, type Units } from '@core/review/amounts'
  import type { Sums } from '@core/review/review'
  import { t } from '../../state/profile.svelte'

  interface Props {
    rounds: readonly Sums[]
    /** The name of the round, if it is one of several. */
    name: string | undefined
    units: Units
  }

  const { rounds, name, units }: Props = $props()
</script>

<table>
  <caption>
    {name ?? (units.isChance && rounds.length > 1 ? t.coach.meanOf(rounds.length) : t.coach.sums)}
  </caption>
  <tbody>
    {#each sumLines(rounds, units, t) as { label, figure } (label)}
      <tr><th scope="row">{label}</th><td>{figure}</td></tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.87rem;
  }

  caption {
    padding-bottom: 0.2rem;
    font-weight: 600;
    text-align: left;
  }

  th,
  td {
    padding: 0.1rem 0;
    font-weight: 400;
    text-align: left;
  }

  td {
    font-variant-numeric: tabular-nums;
    text-align: right;
    white-space: nowrap;
  }

  tr:last-child > * {
    border-top: 1px solid var(--line);
    font-weight: 600;
  }
</style>
