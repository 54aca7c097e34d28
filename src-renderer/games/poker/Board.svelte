<script lang="ts">
  import { untrack } from 'svelte'
  import { leadingSeat, PERSON, SPECTATOR } from '@core/contract/seats'
  import { pokerWords } from '@core/games/poker/messages'
  import { callCost } from '@core/games/poker/rules/betting'
  import { evaluate } from '@core/games/poker/model/evaluators'
  import { wholePot } from '@core/games/poker/rules/pots'
  import { poker } from '@core/games/poker/rules'
  import { bigBlind, matchLength } from '@core/games/poker/rules/stakes'
  import type { Poker } from '@core/games/poker/rules/types'
  import { announce } from '../../state/notices.svelte'
  import { t } from '../../state/profile.svelte'
  import type { BoardProps } from '../contract'
  import Bar from '../shared/table/Bar.svelte'
  import CardTable from '../shared/table/CardTable.svelte'
  import Ending from '../shared/table/Ending.svelte'
  import Flights from '../shared/table/Flights.svelte'
  import Chips from './Chips.svelte'
  import Controls from './Controls.svelte'
  import { chipFlights } from './flights'
  import { Marks } from './marks.svelte'
  import Odds from './Odds.svelte'
  import OwnHand from './OwnHand.svelte'
  import Plate from './Plate.svelte'
  import Pots from './Pots.svelte'
  import Rival from './Rival.svelte'
  import { PLANS } from './showing'
  import Standings from './Standings.svelte'
  import Status from './Status.svelte'
  import Verdict from './Verdict.svelte'

  const { position, seating, highlights, controls }: BoardProps<Poker> = $props()
  const { view, seat, finale, latest, revealed } = $derived(position)
  const { seats, names, nameplates } = $derived(seating)
  const { suggestion } = $derived(highlights)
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
  const flights = $derived(chipFlights(view, latest))

  /** As text, so that what follows from it outlives the other players' moves. */
  const holding = $derived(`${view.handNumber} ${view.hand.join()}`)
  const marksOfHand = $derived(keep(holding, () => new Marks(view.hand, refuse)))
  // Cards may be marked from the deal on, so that the odds can inform the first bets.
  const marks = $derived(
    live && holdsCards && own.status === 'in' && own.drew === null && !view.result ? marksOfHand : undefined,
  )
  const showOdds = $derived(marks !== undefined && (view.phase === 'draw' || marks.cards.length > 0))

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

{#snippet place(rival: number)}
  <Rival
    {view}
    seat={rival}
    nameplate={nameplates[rival]}
    secret={revealed && poker.view(revealed, rival).hand}
    {isMoving}
  />
{/snippet}

{#snippet buttons()}
  {#if finale}
    <Ending {finale} delay={700} />
  {:else if live && (seat !== SPECTATOR || active)}
    <Controls {view} {suggestion} {controls} {marks} />
  {/if}
{/snippet}

<CardTable plans={PLANS} count={seats.length} {nearest} {place}>
  {#snippet middle()}
    <span class="pot" data-spot="pot"></span>
    {#if view.result}
      <Verdict result={view.result} seating={{ seats, names }} isBrief={finale !== undefined} />
      {#if finale}<Standings {view} {nameplates} isFresh={finale.isFresh} />{/if}
    {:else}
      <Pots {view} compact={showOdds} />
      {#if marks && showOdds}<Odds hand={view.hand} thrown={marks.cards} {query} />{/if}
    {/if}
  {/snippet}

  {#snippet near(shape)}
    <div class={['own', shape]}>
      <div class="hand">
        {#if holdsCards}
          <OwnHand
            {view}
            owner={seats[seat] === PERSON ? undefined : names[seat]}
            {marks}
            {cited}
            suggested={suggestion?.kind === 'draw' ? suggestion.cards : []}
            {isMoving}
          />
        {:else}
          {@render place(nearest)}
        {/if}
      </div>
      <p class="stakes">
        <strong>{words.table.hand(view.handNumber, matchLength(view.options))}</strong>
        {#if view.options.mode === 'limit'}<span>{words.table.blinds(bigBlind(view))}</span>{/if}
      </p>
    </div>
    <Bar>
      {#snippet plate()}
        {#if holdsCards}
          <section class={shape} aria-label={names[nearest]}>
            <Plate {view} seat={nearest} nameplate={nameplates[nearest]} />
            <div class="bet"><Status {view} seat={nearest} /></div>
          </section>
        {:else}
          <span></span>
        {/if}
      {/snippet}
      {@render buttons()}
    </Bar>
  {/snippet}

  {#snippet above()}
    <Flights {flights}>
      {#snippet cargo({ amount })}<span class="flying"><Chips {amount} /></span>{/snippet}
    </Flights>
  {/snippet}
</CardTable>

<style>
  .pot {
    position: absolute;
  }

  .flying {
    font-size: 1.4em;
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

  /* A phone has no corner to spare, and no room beside the seat. */
  .tall.own {
    padding-top: 2.2em;
  }

  .tall .stakes,
  .flat .stakes {
    top: auto;
    max-width: none;
  }

  .tall .stakes {
    bottom: calc(44px + 14.6em);
  }

  .tall .bet {
    position: absolute;
    right: 1em;
    bottom: calc(44px + 12.4em);
  }

  .flat .stakes {
    bottom: 0.5em;
    display: flex;
    gap: 0.8em;
  }

  .flat .bet {
    position: absolute;
    bottom: calc(44px + 10em);
  }
</style>
