<!-- From the start to the result: what the player's moves, the rivals' and luck each did. -->
<script lang="ts">
  import type { Sums } from '@core/review/review'
  import { shownSums, totalOf } from '@core/review/summary'
  import { t } from '../../state/profile.svelte'
  import { changeText, standingText, type Units } from './amounts'

  interface Props {
    rounds: readonly Sums[]
    /** The name of the round, if it is one of several. */
    name: string | undefined
    units: Units
  }

  const { rounds, name, units }: Props = $props()
  const sums = $derived(shownSums(rounds, units))
  const parts = $derived(
    (['skill', 'rivals', 'luck'] as const).filter((part) => part === 'skill' || totalOf(rounds)[part] !== 0),
  )
</script>

<table>
  <caption>
    {name ?? (units.isChance && rounds.length > 1 ? t.coach.meanOf(rounds.length) : t.coach.sums)}
  </caption>
  <tbody>
    <tr><th scope="row">{units.startLabel}</th><td>{standingText(sums.start, units)}</td></tr>
    {#each parts as part (part)}
      <tr><th scope="row">{t.coach[part]}</th><td>{changeText(sums[part], units)}</td></tr>
    {/each}
    <tr><th scope="row">{t.coach.result}</th><td>{standingText(sums.end, units)}</td></tr>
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
