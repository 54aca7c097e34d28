<!-- The buttons and keys of a player with no bet to make: out of the hand, all in, or between hands. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { SPECTATOR } from '@core/contract/seats'
  import { holdemWords } from '@core/games/poker/holdem/messages'
  import { asidesOf, readySeats } from '@core/games/poker/holdem/rules/between-hands'
  import type { Aside, Holdem, View } from '@core/games/poker/holdem/rules/types'
  import { pokerWords } from '@core/games/poker/messages'
  import { focusStage, useKeys } from '../../../state/keys.svelte'
  import { t } from '../../../state/profile.svelte'
  import Button from '../../../ui/Button.svelte'
  import type { Controls } from '../../contract'
  import { holdemKeys } from './keys'
  import SeatsDialog from './SeatsDialog.svelte'

  interface Props {
    view: View
    names: readonly string[]
    /** Those that can be made now. */
    asides: Aside[]
    /** It stays through the betting, so as to keep what was asked for. */
    isHidden: boolean
    controls: Controls<Holdem>
  }

  interface Offer {
    label: string
    key: string
    run: () => unknown
    isAsked?: boolean
    isDisabled?: boolean
  }

  const { view, names, asides, isHidden, controls }: Props = $props()
  const { seat, players, phase, options } = $derived(view)
  const { can, play } = $derived(controls)
  const words = $derived(holdemWords(t).controls)
  const keys = $derived(holdemKeys())
  const isResting = $derived(phase === 'result')
  const isOut = $derived(seat !== SPECTATOR && players[seat].status !== 'in')

  /** Someone who is out of the hand may ask ahead for what is done between hands. */
  const open = $derived(isResting ? asides : isOut ? asidesOf({ ...view, phase: 'result' }, seat) : [])
  let asked = $state.raw<Aside[]>([])
  let isSkipping = $state(false)
  let showsSeats = $state(false)

  const isSame = (one: Aside, other: Aside): boolean => one.kind === other.kind && one.seat === other.seat
  const isAsked = (aside: Aside): boolean => asked.some((each) => isSame(each, aside))
  function ask(aside: Aside): void {
    asked = isAsked(aside) ? asked.filter((each) => !isSame(each, aside)) : [...asked, aside]
  }

  /** One at a time, as each answer brings a new view. */
  $effect(() => {
    if (!isResting) return void (isOut || phase === 'run-out' || (isSkipping = false))
    const due = asked.filter((aside) => asides.some((each) => isSame(each, aside)))
    const goesOn = isSkipping && can.move && due.length === 0
    untrack(() => {
      if (asked.length > 0) asked = due.slice(1)
      if (due.length > 0) void play(due[0])
      if (goesOn) isSkipping = false
      if (goesOn && readySeats(view).length > 1) void play({ kind: 'next' })
    })
  })

  function labelOf({ kind, seat: at }: Aside): string {
    if (kind === 'leave' && options.mode === 'tournament') return words.finish
    return kind === 'top-up' && players[at].chips === 0 ? words.buyIn : words.asides[kind]
  }

  function offerOf(aside: Aside | undefined, key: string): Offer | undefined {
    if (!aside) return undefined
    const label = aside.seat === seat ? labelOf(aside) : `${names[aside.seat]}: ${labelOf(aside)}`
    return { label, key, run: () => ask(aside), isAsked: isResting ? undefined : isAsked(aside) }
  }

  const own = (kind: Aside['kind']): Aside | undefined =>
    open.find((each) => each.kind === kind && each.seat === seat)

  function skip(): void {
    isSkipping = isOut
    controls.act('hurry')
  }

  /** The last is on Enter. */
  const offers = $derived.by((): Offer[] => {
    if (isHidden) return []
    const { next, skip: skipping } = pokerWords(t).controls
    const goOn = (label: string, key: string): Offer | undefined =>
      isResting
        ? {
            label: readySeats(view).length > 1 ? label : words.endGame,
            key,
            run: () => play({ kind: 'next' }),
            isDisabled: !can.move,
          }
        : can.hurry
          ? { label: isOut ? skipping : words.hurry, key, run: skip }
          : undefined
    // With nobody else to play on, someone who is knocked out need not sit through the rest.
    const finish = options.mode === 'tournament' && can.hurry ? offerOf(own('leave'), 'Enter') : undefined
    if (finish) {
      const run = (): unknown => [finish.run(), controls.act('hurry')]
      return [goOn(words.watch, keys.watch.keys[0]) ?? [], { ...finish, run }].flat()
    }
    const broke = open.find(
      ({ kind, seat: at }) =>
        kind === 'top-up' && players[at].chips === 0 && (at === seat || players[at].status === 'in'),
    )
    const comeBack = offerOf(broke ?? own('sit-in') ?? own('join'), 'Enter')
    const hasMore = open.some(
      ({ kind, seat: at }) => at !== seat || (options.mode === 'cash' && kind !== 'show'),
    )
    return [
      hasMore ? { label: words.seat, key: keys.seats.keys[0], run: () => (showsSeats = true) } : undefined,
      comeBack
        ? isResting
          ? goOn(words.watch, keys.watch.keys[0])
          : undefined
        : (offerOf(own('show'), keys.show.keys[0]) ?? offerOf(own('post'), keys.post.keys[0])),
      comeBack ?? (seat !== SPECTATOR || can.move ? goOn(next, 'Enter') : undefined),
    ].filter((offer) => offer !== undefined)
  })

  useKeys(() =>
    offers.map(
      ({ key, label, run, isDisabled }) => !isDisabled && { keys: [key], label, isQuiet: true, run },
    ),
  )
</script>

{#each offers as { label, key, run, isAsked, isDisabled } (key)}
  <Button
    kind={key === 'Enter' && !isAsked ? 'primary' : 'plain'}
    {key}
    aria-pressed={isAsked}
    disabled={isDisabled}
    onclick={run}
  >
    {isAsked ? `✓ ${label}` : label}
  </Button>
{/each}

{#if showsSeats}
  <SeatsDialog
    {view}
    {names}
    asides={open}
    {labelOf}
    {isAsked}
    onchoose={ask}
    onclose={() => {
      showsSeats = false
      requestAnimationFrame(() => focusStage(false))
    }}
  />
{/if}
