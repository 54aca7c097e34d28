<script lang="ts">
  import { untrack } from 'svelte'
  import { leadingSeat, SPECTATOR } from '@core/contract/seats'
  import { unoWords } from '@core/games/uno/messages'
  import type { Uno, UnoEvent } from '@core/games/uno/rules/types'
  import { cardName, cardNames } from '@core/games/uno/card-names'
  import { useKeys } from '../../state/keys.svelte'
  import { announce } from '../../state/notices.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import type { BoardProps } from '../contract'
  import Bar from '../shared/table/Bar.svelte'
  import Ending from '../shared/table/Ending.svelte'
  import { Choosing } from './choosing.svelte'
  import ColourChooser from './ColourChooser.svelte'
  import Controls from './Controls.svelte'
  import Felt from './Felt.svelte'
  import Hand from './Hand.svelte'
  import { cardsTaken, narrate } from './narrate'
  import News from './News.svelte'
  import OpenHand from './OpenHand.svelte'
  import { promptFor } from './prompt'
  import SeatPlate from './SeatPlate.svelte'
  import Tally from './Tally.svelte'

  const { position, seating, highlights, controls }: BoardProps<Uno> = $props()
  const { view, seat, turn, finale, latest, revealed, race } = $derived(position)
  const { seats, names, nameplates } = $derived(seating)
  const { suggestion } = $derived(highlights)
  const { live, can, play, refuse, act, keep } = $derived(controls)
  const active = $derived(controls.can.move === true)
  const cited = $derived((highlights.cited ?? []) as number[])
  const words = $derived(unoWords(t).table)

  const choosing = $derived(
    keep(view, () => new Choosing(view, { active, claims: race?.claims, play, refuse })),
  )
  /** In a race, whoever really plays next is lit. */
  const table = $derived(
    race ? { ...view, mover: turn ?? view.mover, chance: null, uncalled: race.lateCaller } : view,
  )
  $effect(() => {
    if (active && suggestion) untrack(() => choosing.follow(suggestion))
  })
  const prompt = $derived(
    active
      ? promptFor(view, choosing, names)
      : live && turn !== undefined
        ? words.prompts.waiting(names[turn])
        : '',
  )
  const isWatching = $derived(seat === SPECTATOR)
  const nearest = $derived(isWatching ? leadingSeat(seats) : seat)
  const hands = $derived(view.leftOver ?? revealed?.hands)
  const swapping = $derived(
    active && view.phase === 'swapping'
      ? { target: choosing.target, choose: (other: number) => void play({ kind: 'swap', seat: other }) }
      : undefined,
  )
  const mayHurry = $derived(can.hurry === true && turn !== undefined && !active && view.hand.length === 0)

  const isOwn = (event: UnoEvent): boolean => 'seat' in event && event.seat === seat
  const fresh = $derived.by(() => {
    if (latest.some(({ type }) => type === 'dealt')) return view.hand
    return view.hand.slice(view.hand.length - cardsTaken(latest, seat))
  })

  /** A penalty or a skip stays in the news until its victim moves again, however quickly the others play. */
  let setbacks: UnoEvent[] = []
  const news = $derived.by(() => {
    const own = latest.filter(isOwn)
    const suffered = own.filter(({ type }) => type === 'penalised' || type === 'skipped')
    if (own.length > 0 || latest.length === 0) setbacks = suffered
    return [...setbacks.filter((event) => !latest.includes(event)), ...latest].map((event) =>
      narrate(event, { seats, names }),
    )
  })

  $effect(() => {
    void latest
    untrack(() => live && fresh.length > 0 && announce(words.youDrew(cardNames(fresh, t))))
  })

  function situation(): string {
    const { open, hand, cursor, naming } = choosing
    if (naming !== undefined) return `${prompt} ${unoWords(t).colours[naming]}`
    if (view.phase === 'between') return prompt
    const top = words.top(cardName(view.top, t), view.colour)
    if (open.length === 0) return `${top} ${prompt}`
    return `${top} ${prompt} ${words.canPlay(t.formats.or(open.map(({ card }) => cardName(card, t))))} ${choosing.describe(hand[cursor])}`
  }

  const isNaming = $derived(choosing.naming !== undefined)
  $effect(() => {
    void [choosing, isNaming]
    if (active) announce(untrack(situation))
  })

  useKeys(() => [mayHurry && { keys: ['Space'], label: words.hurry, run: () => act('hurry') }])
</script>

<Felt
  {table}
  {nearest}
  {nameplates}
  {latest}
  {hands}
  {swapping}
  ondraw={active ? () => play({ kind: 'draw' }) : undefined}
>
  {#snippet notice()}
    {#if finale}
      <Ending {finale} delay={900} />
    {:else if choosing.naming !== undefined}
      <ColourChooser
        current={choosing.naming}
        onchoose={(colour) => choosing.name(colour)}
        oncancel={view.phase === 'naming' ? undefined : () => choosing.cancel()}
      />
    {:else}
      <News sentences={news} />
      {#if view.shown}
        <figure>
          <OpenHand hand={view.shown.cards} />
          <figcaption>{unoWords(t).felt.shown}</figcaption>
        </figure>
      {/if}
    {/if}
  {/snippet}

  {#snippet children(shape)}
    <div class={['own', shape, { isWatching }]}>
      {#if view.leftOver}
        <Tally
          {view}
          hands={view.leftOver}
          {nameplates}
          isFresh={latest.length > 0}
          maySplit={shape === 'wide'}
        />
      {:else if isWatching}
        <p>{prompt}</p>
        <div class="foot">
          <SeatPlate {table} seat={nearest} {nearest} {nameplates} {latest} hand={hands?.[nearest]} />
        </div>
      {:else}
        <p class={{ active }}>{prompt}</p>
        <Hand
          {seat}
          {choosing}
          active={active && !swapping}
          {fresh}
          {cited}
          suggested={suggestion?.kind === 'play' ? suggestion.cards : []}
          isForTouch={shape !== 'wide'}
        />
      {/if}
    </div>
    <Bar>
      {#snippet plate()}
        {#if !isWatching || view.leftOver}
          <SeatPlate {table} seat={nearest} {nearest} {nameplates} {latest} form="bare" />
        {/if}
      {/snippet}
      {#if active && view.leftOver && shape === 'wide'}<p>{prompt}</p>{/if}
      <Controls {view} {names} {choosing} {controls} />
      {#if mayHurry}
        <Button key="Space" onclick={() => act('hurry')}>{words.hurry}</Button>
      {/if}
    </Bar>
  {/snippet}
</Felt>

<style>
  .own {
    display: flex;
    flex-direction: column;
    justify-content: center;
    height: 13.3em;
  }

  .tall {
    height: 22em;
  }

  .flat {
    height: calc(100cqh - 44px - 7em);
  }

  .foot {
    margin: auto auto 0;
  }

  p {
    min-height: 1.2em;
    color: var(--on-felt-muted);
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
  }

  .active {
    color: var(--focus-on-felt);
  }

  figure {
    --open-card: 2em;
    position: absolute;
    top: 50%;
    left: 50%;
    z-index: 2;
    width: 17em;
    padding: 0.5em 0.6em 0.3em;
    border-radius: 0.7em;
    background: var(--room);
    translate: -50% 3.4em;
  }
</style>
