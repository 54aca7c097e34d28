<!-- A player's bet, last action and draw. -->
<script lang="ts">
  import type { Seat } from '@core/contract/seats'
  import { pokerWords } from '@core/games/poker/messages'
  import type { View } from '@core/games/poker/rules/types'
  import { t } from '../../state/profile.svelte'
  import Chips from './Chips.svelte'
  import { lastWager } from './narrate'

  const { view, seat }: { view: View; seat: Seat } = $props()
  const { bet, drew, status } = $derived(view.players[seat])
  const wager = $derived(lastWager(view, seat))
</script>

<div class="status" data-spot="bet {seat}">
  {#if bet > 0}<Chips amount={bet} />{/if}
  <p>
    {#if wager}<strong>{wager}</strong>{/if}
    {#if drew !== null && status === 'in'}<span>{pokerWords(t).status.drew(drew)}</span>{/if}
  </p>
</div>

<style>
  .status {
    display: flex;
    gap: 0.4em;
    align-items: center;
    justify-content: center;
    min-height: 1.6em;
  }

  p {
    display: grid;
    font-size: max(0.92em, var(--least-text));
    line-height: 1.2;
    text-align: center;
  }

  strong {
    font-weight: 550;
  }

  span {
    color: var(--on-felt-muted);
  }

  :global(.phone) .status {
    gap: 0.25em;

    > :global(svg) {
      min-width: 0;
      max-width: 1.6em;
      flex: 0 99 auto;
    }
  }
</style>
