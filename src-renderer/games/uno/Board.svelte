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
  import type { Shape } from '../shared/table/seating'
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
  const { suggestion, played } = $derived(highlights)
  const { live, can, play, refuse, act, keep } = $derived(controls)
  const active = $derived(controls.can.move === true)
  const cited = $derived((highlights.cited ?? []) as number[])
  const words = $derived(unoWords(t).table)

  const NEWS_MS = 10_000
  const LETTERS_ON_A_PHONE = 90

  const choosing = $derived(
    keep(view, () => new Choosing(view, { active, claims: race?.claims, play: playPicked, refuse })),
  )
  async function playPicked(move: Uno['move']): Promise<void> {
    if (!(await play(move)) && position.lesson) choosing.cancel()
  }
  /** In a race, whoever really plays next is lit. */
  const table = $derived(
    race ? { ...view, mover: turn ?? view.mover, chance: null, uncalled: race.lateCaller } : view,
  )
  $effect(() => {
    if (active && suggestion) untrack(() => choosing.follow(suggestion))
  })
  const call = $derived.by(() => {
    if (active) return promptFor(view, choosing, names)
    if (race?.lateCaller !== undefined && choosing.claims.includes('catch'))
      return words.prompts.catch(names[race.lateCaller])
    if (can.callLate) return words.prompts.call
    return choosing.claims.includes('jump') ? words.prompts.jump : ''
  })
  const prompt = $derived(call || (live && turn !== undefined ? words.prompts.waiting(names[turn]) : ''))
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

  /** The latest events, until they are old news. */
  let recent = $derived(latest)
  $effect(() => {
    if (!live || latest.length === 0) return undefined
    const timer = setTimeout(() => (recent = []), NEWS_MS)
    return () => clearTimeout(timer)
  })

  /** A penalty or a skip is news for as long as any other, however quickly the others play. */
  let setbacks = { events: [] as UnoEvent[], at: 0 }
  const news = $derived.by(() => {
    const own = recent.filter(isOwn)
    const suffered = own.filter(({ type }) => type === 'penalised' || type === 'skipped')
    if (own.length > 0 || recent.length === 0 || performance.now() - setbacks.at > NEWS_MS)
      setbacks = { events: suffered, at: performance.now() }
    return [...setbacks.events.filter((event) => !recent.includes(event)), ...recent].map((event) =>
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

{#snippet colours(isInBar: boolean)}
  {#if choosing.naming !== undefined}
    <ColourChooser
      current={choosing.naming}
      {isInBar}
      onchoose={(colour) => choosing.name(colour)}
      oncancel={view.phase === 'naming' ? undefined : () => choosing.cancel()}
    />
  {/if}
{/snippet}

{#snippet ownPlate(shape: Shape, isBare: boolean)}
  <SeatPlate
    {table}
    seat={nearest}
    {nearest}
    {nameplates}
    latest={recent}
    hand={hands?.[nearest]}
    {isBare}
    isBrief={shape !== 'wide'}
  />
{/snippet}

<Felt
  {table}
  {nearest}
  {nameplates}
  latest={recent}
  {hands}
  {swapping}
  ondraw={active ? () => play({ kind: 'draw' }) : undefined}
>
  {#snippet notice(shape)}
    {#if finale}
      <Ending {finale} delay={900} />
    {:else if isNaming && shape === 'wide'}
      {@render colours(false)}
    {:else}
      <News sentences={news} letters={shape === 'wide' ? undefined : LETTERS_ON_A_PHONE} />
    {/if}
  {/snippet}

  {#snippet children(shape)}
    <!-- On a phone the bar says whose turn it is. -->
    {const advice = $derived(call === words.prompts.play ? '' : call)}
    <div class={['own', { grows: !isWatching || view.leftOver }]}>
      {#if view.leftOver}
        <Tally
          {view}
          hands={view.leftOver}
          {nameplates}
          isFresh={latest.length > 0}
          maySplit={shape === 'wide'}
        />
      {:else if isWatching}
        {#if shape === 'wide'}<p>{prompt}</p>{/if}
        <div class="foot">{@render ownPlate(shape, false)}</div>
      {:else}
        {#if view.shown}
          <figure>
            <figcaption>{unoWords(t).felt.shown}</figcaption>
            <OpenHand hand={view.shown.cards} />
          </figure>
        {/if}
        {#if shape === 'wide' || (shape === 'tall' && !view.shown)}
          <p class={{ call }}>{shape === 'wide' ? prompt : advice}</p>
        {/if}
        <Hand
          {seat}
          {choosing}
          active={active && !swapping}
          {fresh}
          {cited}
          suggested={suggestion?.kind === 'play' ? suggestion.cards : []}
          played={played?.kind === 'play' ? played.cards : []}
          isForTouch={shape !== 'wide'}
        />
      {/if}
    </div>
    <Bar>
      {#snippet plate()}
        {#if shape === 'flat' && advice}
          <p class="call aside">{isNaming ? '' : advice}</p>
        {:else if shape === 'wide' ? !isWatching || view.leftOver : !isWatching && !view.leftOver && !isNaming}
          <div class="plate">{@render ownPlate(shape, true)}</div>
        {/if}
      {/snippet}
      {#if active && view.leftOver && shape === 'wide'}<p>{prompt}</p>{/if}
      {#if shape !== 'wide'}{@render colours(true)}{/if}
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

  /* Clear of the cursor, which stands above the cards. */
  :global(.wide) .own > p {
    translate: 0 -0.6em;
  }

  .call {
    color: var(--focus-on-felt);
  }

  figure {
    --open-card: 1.6em;
    display: grid;
    grid-template-columns: auto minmax(0, auto);
    gap: 0.5em;
    align-items: center;
    align-self: center;
    max-width: 100%;
    padding: 0.15em 0.6em;
    border-radius: 0.5em;
    background: var(--room);
    line-height: 1.1;
  }

  :global(.phone) {
    .own {
      flex: 1;
      height: auto;
    }

    .own:has(:global(.tally)) {
      justify-content: flex-start;
    }

    .foot {
      width: 11.5em;
    }

    /* It gives way to two buttons or more. */
    .plate {
      flex: none;
      width: 10em;

      &:has(+ :global(* > button + button)) {
        display: none;
      }
    }

    .aside {
      flex: 1 1 40%;
      text-align: left;

      &:empty {
        display: none;
      }
    }
  }
</style>
