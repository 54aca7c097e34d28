<script lang="ts">
  import { untrack } from 'svelte'
  import { leadingSeat, PERSON, SPECTATOR } from '@core/contract/seats'
  import { pokerWords } from '@core/games/poker/messages'
  import { callCost } from '@core/games/poker/betting/round'
  import { evaluate } from '@core/games/poker/model/evaluators'
  import { gatheredPots, wholePot } from '@core/games/poker/betting/pots'
  import { poker } from '@core/games/poker/rules'
  import { bigBlind, matchLength } from '@core/games/poker/rules/stakes'
  import type { Poker } from '@core/games/poker/rules/types'
  import { announce } from '../../state/notices.svelte'
  import { t } from '../../state/profile.svelte'
  import type { BoardProps } from '../contract'
  import Bar from '../shared/table/Bar.svelte'
  import CardTable from '../shared/table/CardTable.svelte'
  import Ending from '../shared/table/Ending.svelte'
  import type { Shape } from '../shared/table/seating'
  import ChipFlights from './ChipFlights.svelte'
  import Controls from './Controls.svelte'
  import { chipFlights } from './flights'
  import { Marks } from './marks.svelte'
  import { bestSeats, netWinnings, whatDecided } from './narrate'
  import Odds from './Odds.svelte'
  import OwnHand from './OwnHand.svelte'
  import Plate from './Plate.svelte'
  import Pots from './Pots.svelte'
  import Rival from './Rival.svelte'
  import { PLAN } from './showing'
  import Standings from './Standings.svelte'
  import Status from './Status.svelte'
  import Verdict from './Verdict.svelte'

  const { position, seating, highlights, controls }: BoardProps<Poker> = $props()
  const { view, seat, finale, latest, revealed } = $derived(position)
  const { seats, names, nameplates } = $derived(seating)
  const { suggestion, played } = $derived(highlights)
  const { live, refuse, keep, query } = $derived(controls)
  const active = $derived(controls.can.move === true)
  const cited = $derived((highlights.cited ?? []) as number[])

  const words = $derived(pokerWords(t))
  /** The seat at the foot of the table. */
  const nearest = $derived(seat === SPECTATOR ? leadingSeat(seats) : seat)
  /** A spectator has no hand, and nor has a player who is out. */
  const holdsCards = $derived(view.hand.length > 0)
  const own = $derived(view.players[nearest])
  const isMoving = $derived(latest.length > 0)
  const flights = $derived(chipFlights(view, latest, (one, other) => one.afterDraw === other.afterDraw))

  /** As text, so that what follows from it outlives the other players' moves. */
  const holding = $derived(`${view.handNumber} ${view.hand.join()}`)
  const marksOfHand = $derived(keep(holding, () => new Marks(view.hand, refuse)))
  // Cards may be marked from the deal on, so that the odds can inform the first bets.
  const marks = $derived(
    live && holdsCards && own.status === 'in' && own.drew === null && !view.result ? marksOfHand : undefined,
  )
  /** On a phone they take the pot's place, so they wait for a card to be marked. */
  const showsOdds = (shape: Shape): boolean =>
    marks !== undefined && (marks.cards.length > 0 || (view.phase === 'draw' && shape === 'wide'))

  $effect(() => {
    if (marks && suggestion?.kind === 'draw') marks.adopt(suggestion.cards)
  })

  $effect(() => {
    void holding
    untrack(
      () =>
        live &&
        holdsCards &&
        announce(words.spoken.holding(evaluate(view.hand), view.hand.map(words.cardName))),
    )
  })

  $effect(() => {
    if (!active || !holdsCards || view.result) return
    const prompt =
      view.phase === 'draw' ? words.spoken.toDraw : words.spoken.toCall(callCost(view, seat), wholePot(view))
    untrack(() => announce(prompt))
  })
</script>

{#snippet place(rival: number, shape: Shape)}
  <Rival
    isBrief={shape !== 'wide'}
    {view}
    seat={rival}
    nameplate={nameplates[rival]}
    secret={revealed && poker.view(revealed, rival).hand}
    {isMoving}
  />
{/snippet}

{#snippet stakes()}
  <p class="stakes">
    <strong>{words.table.hand(view.handNumber, matchLength(view.options))}</strong>
    {#if view.options.mode === 'limit'}<span>{words.table.blinds(bigBlind(view))}</span>{/if}
  </p>
{/snippet}

{#snippet ownSeat()}
  <section aria-label={names[nearest]}>
    <Plate {view} seat={nearest} nameplate={nameplates[nearest]} />
    <Status {view} seat={nearest} />
  </section>
{/snippet}

{#snippet buttons()}
  {#if finale}
    <Ending {finale} delay={700} />
  {:else if live && (seat !== SPECTATOR || active)}
    <Controls {view} {suggestion} {controls} {marks} />
  {/if}
{/snippet}

<CardTable plan={PLAN} count={seats.length} {nearest} {place}>
  {#snippet middle(shape)}
    <span class="pot" data-spot="pot"></span>
    {#if view.result}
      <Verdict
        headlines={netWinnings(view.result, bestSeats(view.result), seating)}
        reason={whatDecided(view.result)}
        pots={view.result.pots}
        {names}
        isBrief={finale !== undefined}
      />
      {#if finale}<Standings {view} {nameplates} isFresh={finale.isFresh} />{/if}
    {:else}
      <Pots total={wholePot(view)} pots={gatheredPots(view)} compact={showsOdds(shape)} />
      {#if marks && showsOdds(shape)}<Odds hand={view.hand} thrown={marks.cards} {query} />{/if}
      {#if shape !== 'wide' && !showsOdds(shape)}{@render stakes()}{/if}
    {/if}
  {/snippet}

  {#snippet near(shape)}
    <div class="own">
      {#if shape === 'tall' && holdsCards}{@render ownSeat()}{/if}
      <div class="hand">
        {#if holdsCards}
          <OwnHand
            {view}
            owner={seats[seat] === PERSON ? undefined : names[seat]}
            {marks}
            {cited}
            suggested={suggestion?.kind === 'draw' ? suggestion.cards : []}
            played={played?.kind === 'draw' ? played.cards : []}
            {isMoving}
          />
        {:else}
          {@render place(nearest, shape)}
        {/if}
      </div>
      {#if shape === 'wide'}{@render stakes()}{/if}
    </div>
    <Bar>
      {#snippet plate()}
        {#if shape !== 'tall' && holdsCards}{@render ownSeat()}{:else if shape === 'wide'}<span></span>{/if}
      {/snippet}
      {@render buttons()}
    </Bar>
  {/snippet}

  {#snippet above()}
    <ChipFlights {flights} />
  {/snippet}
</CardTable>

<style>
  .pot {
    position: absolute;
  }

  .own {
    display: grid;
  }

  .hand {
    justify-self: center;
  }

  section {
    display: flex;
    gap: 0.9em;
    align-items: center;
  }

  .stakes {
    position: absolute;
    top: 0.9em;
    left: 1em;
    display: grid;
    max-width: 7.5em;
    color: var(--on-felt-muted);
    font-size: 0.85em;
    line-height: 1.25;
  }

  :global(.phone) {
    .stakes {
      position: static;
      display: flex;
      flex-wrap: wrap;
      gap: 0 0.7em;
      justify-content: center;
      max-width: none;
      font-size: 1em;
    }

    .hand {
      min-width: 9em;
    }

    section {
      gap: 0.5em;
    }

    section > :global(:first-child) {
      flex: none;
      width: 8.2em;
    }
  }

  :global(.tall) section {
    justify-content: center;
  }

  /* The player's own bet stands over their seat, beside the cards. */
  :global(.flat) {
    section {
      position: relative;
    }

    section > :global(:last-child) {
      position: absolute;
      bottom: calc(100% + 0.4em);
      width: 100%;
    }

    .hand:has(:global(h2)) {
      justify-self: stretch;
    }
  }
</style>
