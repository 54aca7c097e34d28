<!-- A player's bet and last action, or with the hands face up, their chance. -->
<script lang="ts">
  import type { Seat } from '@core/contract/seats'
  import { holdemWords } from '@core/games/poker/holdem/messages'
  import type { View } from '@core/games/poker/holdem/rules/types'
  import { pokerWords } from '@core/games/poker/messages'
  import { evaluate } from '@core/games/poker/model/evaluators'
  import { t } from '../../../state/profile.svelte'
  import Chips from '../Chips.svelte'
  import { statusOf } from './narrate'

  const { view, seat, chance }: { view: View; seat: Seat; chance: number | undefined } = $props()
  const { bet, chips } = $derived(view.players[seat])
  const made = $derived(seat !== view.seat && view.result?.ranking.find((hand) => hand.seat === seat))
  const text = $derived(made ? pokerWords(t).ranks[evaluate(made.cards).rank] : statusOf(view, seat))
</script>

<div class="status" data-spot="bet {seat}">
  {#if chance !== undefined}
    <strong class="chance" role="img" aria-label={holdemWords(t).table.chance(chance)}>
      {t.formats.percent(chance, chance > 0 && chance < 1 ? 1 : 0)}
    </strong>
  {:else}
    {#if bet > 0}<Chips amount={bet} />{/if}
    <p class={{ quiet: bet === 0 && !made }}>{text} {bet > 0 && chips === 0 ? t.formats.number(bet) : ''}</p>
  {/if}
</div>

<style>
  .status {
    display: flex;
    gap: 0.3em;
    align-items: center;
    min-width: 0;
    min-height: 1.25em;

    > :global(svg) {
      width: auto;
      max-width: 2.6em;
    }
  }

  p {
    font-size: max(0.95em, var(--least-text));
    font-weight: 600;
    line-height: 1.1;
    text-align: center;
    text-shadow: 0 0 0.3em var(--room);
  }

  .quiet {
    color: var(--on-felt-muted);
    font-weight: 500;
  }

  .chance {
    padding: 0.1em 0.4em;
    border-radius: 1em;
    background: var(--card);
    color: var(--card-ink);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  :global(.phone) .status > :global(svg) {
    display: none;
  }

  :global(.phone) .chance {
    padding-inline: 0.2em;
  }
</style>
