<script lang="ts">
  import type { Seat } from '@core/contract/seats'
  import type { Card } from '@core/games/poker/cards/card'
  import { holdemWords } from '@core/games/poker/holdem/messages'
  import type { View } from '@core/games/poker/holdem/rules/types'
  import type { Nameplate } from '@core/seating/nameplates'
  import { t } from '../../../state/profile.svelte'
  import PlayingCard from '../deck/PlayingCard.svelte'
  import Cards from './Cards.svelte'
  import Plate from './Plate.svelte'
  import Status from './Status.svelte'

  interface Props {
    view: View
    seat: Seat
    nameplate: Nameplate
    /** The hand, where it is on show though the player could not know it. */
    secret: Card[] | undefined
    chance: number | undefined
    lit: readonly Card[]
    /** The plate alone, where room is short. */
    isBare: boolean
  }

  const { view, seat, nameplate, secret, chance, lit, isBare }: Props = $props()
  const cards = $derived(view.shown.find((hand) => hand.seat === seat)?.cards ?? secret ?? [])
  const isIn = $derived(view.players[seat].status === 'in' && !view.result?.mucked.includes(seat))
</script>

<section aria-label={nameplate.name}>
  <Plate {view} {seat} {nameplate} />
  <div class={['under', { isOut: !isIn, isBare }]}>
    {#if cards.length > 0}
      <Cards {cards} {lit} dimsRest={Boolean(view.result?.ranking.length)} isSmall isMoving={false} />
    {:else if isIn}
      <div class="backs" role="img" aria-label={holdemWords(t).table.faceDown}>
        <PlayingCard /><PlayingCard />
      </div>
    {/if}
    <Status {view} {seat} {chance} />
  </div>
</section>

<style>
  section {
    --card-width: 2.6em;
    display: grid;
    justify-items: center;
    width: 10.6em;
  }

  .under {
    display: flex;
    gap: 0.4em;
    align-items: center;
    justify-content: center;
    width: 100%;
    height: 4.2em;
    padding-top: 0.3em;
  }

  .isBare {
    display: none;
  }

  .isOut > :global(.cards) {
    opacity: 0.6;
  }

  .backs {
    display: flex;
    flex: none;

    > :global(svg) {
      width: 2em;
      rotate: -7deg;
    }

    > :global(svg + svg) {
      margin-left: -1.2em;
      rotate: 7deg;
    }
  }

  :global(.wide) .under {
    position: relative;
    left: calc(var(--inwards, 0em) * 1.6);
  }

  :global(.phone) {
    section {
      --card-width: 1.6em;
      grid-template-columns: 100%;
      width: auto;
    }

    .under {
      gap: 0.25em;
      height: auto;
      min-height: 1.45em;
      padding-top: 0.05em;
    }

    .backs > :global(svg) {
      width: 0.85em;
    }

    .backs > :global(svg + svg) {
      margin-left: -0.5em;
    }
  }
</style>
