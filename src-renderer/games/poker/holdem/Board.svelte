<script lang="ts">
  import { untrack } from 'svelte'
  import { leadingSeat, PERSON, SPECTATOR, type Seat } from '@core/contract/seats'
  import { callCost } from '@core/games/poker/betting/round'
  import { holdemWords } from '@core/games/poker/holdem/messages'
  import { isStreet, potSize, potsOf } from '@core/games/poker/holdem/rules/betting'
  import { anteOf, handsAtLevel, matchLength } from '@core/games/poker/holdem/rules/stakes'
  import type { Aside, Bet, Holdem } from '@core/games/poker/holdem/rules/types'
  import { pokerWords } from '@core/games/poker/messages'
  import { bestFive } from '@core/games/poker/model/best-five'
  import { HAND_SIZE } from '@core/games/poker/model/hand-rank'
  import { announce } from '../../../state/notices.svelte'
  import { t } from '../../../state/profile.svelte'
  import type { BoardProps } from '../../contract'
  import Bar from '../../shared/table/Bar.svelte'
  import CardTable from '../../shared/table/CardTable.svelte'
  import Ending from '../../shared/table/Ending.svelte'
  import type { Plan } from '../../shared/table/seating'
  import ChipFlights from '../ChipFlights.svelte'
  import { chipFlights } from '../flights'
  import { netWinnings } from '../narrate'
  import Pots from '../Pots.svelte'
  import Verdict from '../Verdict.svelte'
  import BetButtons from './BetButtons.svelte'
  import Cards from './Cards.svelte'
  import { useChances } from './chances.svelte'
  import { whatDecided } from './narrate'
  import Plate from './Plate.svelte'
  import RestButtons from './RestButtons.svelte'
  import Rival from './Rival.svelte'
  import Sizer from './Sizer.svelte'
  import Status from './Status.svelte'
  import { Wager } from './wager.svelte'

  const PLAN: Plan = { width: 49, height: 40, eachSide: [0, 0, 0, 1, 1, 1, 2, 2, 2] }
  const ROOMY_SEATS = 6

  const { position, seating, highlights, controls }: BoardProps<Holdem> = $props()
  const { view, seat, finale, latest, revealed } = $derived(position)
  const { seats, names, nameplates } = $derived(seating)
  const { hand, board, result, options, handNumber, phase } = $derived(view)
  const { live } = $derived(controls)

  const shared = $derived(pokerWords(t))
  const words = $derived(holdemWords(t))
  /** The seat at the foot of the table. */
  const nearest = $derived(seat === SPECTATOR ? leadingSeat(seats) : seat)
  const own = $derived(view.players[nearest])
  const holdsCards = $derived(hand.length > 0)
  const isIn = $derived(holdsCards && own.status === 'in')
  const isMoving = $derived(latest.length > 0)
  const flights = $derived(chipFlights(view, latest, (one, other) => one.street === other.street))
  const made = $derived(isIn && board.length > 0 ? bestFive([...hand, ...board]) : undefined)
  const winning = $derived(
    result?.ranking.flatMap(({ seat, cards }) => (result.pots[0].winners.includes(seat) ? cards : [])) ?? [],
  )
  const dimsRest = $derived(winning.length > 0)
  const cited = $derived(highlights.cited as number[] | undefined)
  /** The winning cards, or until there are any, those that a lesson speaks of, or the player's own five. */
  const lit = $derived(dimsRest ? winning : ((position.lesson && cited) ?? made?.cards ?? cited ?? []))

  const isBetting = $derived(live && isIn && isStreet(phase) && own.chips > 0)
  /** As text, so that it outlives the other players' moves. */
  const decision = $derived(
    `${handNumber} ${phase} ${view.actions.filter((action) => action.seat === seat).length}`,
  )
  const wager = $derived(controls.keep(decision, () => new Wager()))

  const chances = useChances(
    () => view,
    untrack(() => controls),
  )

  /** On a phone, so many seats leave room for less beside them. */
  const isPacked = $derived(seats.length > ROOMY_SEATS)

  const holding = $derived(live && holdsCards ? words.holding(hand) : undefined)
  $effect(() => {
    const text = holding
    if (text) untrack(() => announce(text))
  })
  $effect(() => {
    if (!isBetting || !controls.can.move) return
    const prompt = shared.spoken.toCall(callCost(view, seat), potSize(view))
    untrack(() => announce(made ? `${shared.handName(made.value)}. ${prompt}` : prompt))
  })
</script>

{#snippet place(rival: Seat)}
  <Rival
    {view}
    seat={rival}
    nameplate={nameplates[rival]}
    secret={revealed?.hands[rival]}
    chance={chances.bySeat[rival]}
    {lit}
    isBare={isPacked && isBetting && wager.isOpen}
  />
{/snippet}

{#snippet ownPlate()}
  <section class="plate" aria-label={names[nearest]}>
    <Plate {view} seat={nearest} nameplate={nameplates[nearest]} />
  </section>
{/snippet}

{#snippet ownStatus()}<Status {view} seat={nearest} chance={chances.bySeat[nearest]} />{/snippet}

<CardTable plan={PLAN} count={seats.length} {nearest} {place}>
  {#snippet middle(shape)}
    <span class="pot" data-spot="pot"></span>
    {#if !result}<div class="pots"><Pots total={potSize(view)} pots={potsOf(view)} isInRow /></div>{/if}
    {#if board.length > 0 || !result}
      <div class="board">
        <Cards
          label={words.table.board}
          cards={board}
          places={HAND_SIZE}
          {lit}
          {dimsRest}
          isSmall={shape !== 'wide'}
          {isMoving}
        />
      </div>
    {/if}
    {#if result}
      <Verdict
        headlines={netWinnings(result, result.pots[0].winners, seating)}
        reason={isPacked && (shape === 'flat' || (shape === 'tall' && finale)) ? '' : whatDecided(result)}
        pots={shape === 'wide' ? result.pots : []}
        {names}
        isBrief={shape !== 'wide' && result.ranking.length > 0}
      />
    {:else}
      <p class="stakes">
        {#if options.hands > 1}<span class="extra">
            {shared.table.hand(handNumber, matchLength(options))}
          </span>{/if}
        <span>{shared.table.blinds(view.bigBlind)}</span>
        {#if options.ante !== 'none'}<span>{words.table.ante(anteOf(options, view.bigBlind))}</span>{/if}
        {#if options.mode === 'tournament'}
          <span class="extra">{words.table.risesIn(handsAtLevel(options, handNumber))}</span>
        {/if}
      </p>
    {/if}
  {/snippet}

  {#snippet near(shape)}
    {#if holdsCards}
      <div class={['own', { isPacked }]}>
        <div class="beside">
          {#if shape !== 'wide'}{@render ownPlate()}{/if}
          {#if shape !== 'flat'}{@render ownStatus()}{/if}
        </div>
        <div class={{ isFolded: !isIn }}>
          <Cards
            label={seats[seat] === PERSON ? shared.table.yourHand : names[seat]}
            cards={hand}
            {lit}
            {dimsRest}
            isSmall={shape !== 'wide'}
            {isMoving}
          />
        </div>
        <div>
          <p class="made">
            {made && (shape === 'wide' ? shared.handName(made.value) : shared.ranks[made.value.rank])}
          </p>
          {#if shape === 'flat'}{@render ownStatus()}{/if}
        </div>
      </div>
    {:else}
      <div class="seated">{@render place(nearest)}</div>
    {/if}
    <div class="sizing">
      {#if isBetting && controls.can.move}<Sizer {view} {wager} isSheet={shape !== 'wide'} {controls} />{/if}
    </div>
    <Bar>
      {#snippet plate()}
        {#if shape === 'wide'}<div>
            {#if holdsCards}{@render ownPlate()}{/if}
          </div>{/if}
      {/snippet}
      {#if finale}
        <Ending {finale} delay={700} />
      {:else if isBetting}
        <BetButtons
          {view}
          {wager}
          suggestion={highlights.suggestion as Bet | undefined}
          opensSizer={shape !== 'wide'}
          {controls}
        />
      {/if}
      {#if live && !finale}
        <RestButtons
          {view}
          {names}
          asides={(position.asides ?? []) as Aside[]}
          isHidden={isBetting}
          {controls}
        />
      {/if}
    </Bar>
  {/snippet}

  {#snippet above()}
    <ChipFlights {flights} />
  {/snippet}
</CardTable>

<style>
  .pot {
    position: absolute;
    top: 15%;
  }

  .pots {
    display: grid;
    gap: 0.3em;
    justify-items: center;
  }

  .board {
    --card-width: 4.2em;
    margin-block: 0.4em 0.2em;
  }

  .stakes {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.9em;
    justify-content: center;
    color: var(--on-felt-muted);
    font-size: max(0.88em, var(--least-text));
  }

  .own {
    --card-width: 4.8em;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    gap: 1em;
    align-items: center;
    margin-bottom: 0.5em;
  }

  .beside {
    display: grid;
    justify-items: end;
  }

  .isFolded {
    opacity: 0.55;
  }

  .made {
    max-width: 10em;
    font: 600 1.15em / 1.15 var(--title-font);
  }

  .seated {
    justify-self: center;
  }

  :global(.wide) .sizing {
    height: 3em;
  }

  :global(.phone) {
    .board {
      --card-width: 3em;
      margin-block: 0.2em 0;
    }

    .own {
      --card-width: 2.8em;
      grid-template-columns: 8.2em auto minmax(0, 1fr);
      gap: 0.6em;
      margin-bottom: 0.3em;
    }

    .beside {
      grid-template-columns: 100%;
      gap: 0.15em;
      justify-items: center;
    }

    .plate,
    .seated {
      width: 8.2em;
    }

    .seated {
      align-self: center;
    }

    .made {
      font-size: 1em;
    }
  }

  :global(.tall:not(.crowded)) {
    .board {
      --card-width: 4.2em;
    }

    .own {
      --card-width: 3.8em;
    }
  }

  :global(:is(.flat, .tall.crowded)) .extra,
  :global(.flat.crowded) .stakes {
    display: none;
  }

  :global(.flat.crowded) :is(.board, .own) {
    --card-width: 2.3em;
  }

  :global(.flat.crowded) .own.isPacked {
    --card-width: 1.9em;
    margin-bottom: 0.2em;
  }
</style>
