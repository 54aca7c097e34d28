<script lang="ts">
  import Flights from '../shared/table/Flights.svelte'
  import Chips from './Chips.svelte'
  import type { ChipFlight } from './flights'

  const { flights }: { flights: ChipFlight[] } = $props()
</script>

<Flights {flights}>
  {#snippet cargo({ amount })}<span><Chips {amount} /></span>{/snippet}
</Flights>

<style>
  span {
    font-size: 1.4em;
  }
</style>
