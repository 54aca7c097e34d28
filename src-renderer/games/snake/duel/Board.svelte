<script lang="ts">
  import { untrack } from 'svelte'
  import { PERSON, type Seat } from '@core/contract/seats'
  import { duelWords } from '@core/games/snake/duel/messages'
  import { SEATS } from '@core/games/snake/duel/round'
  import type { Duel } from '@core/games/snake/duel/rules'
  import { DuelRunner } from '@core/games/snake/duel/runner'
  import { STEERING_KEYS, turnTowards } from '@core/games/snake/loop/steering'
  import { pointOf } from '@core/games/snake/rules/grid'
  import { useKeys, type Binding } from '../../../state/keys.svelte'
  import { announce } from '../../../state/notices.svelte'
  import { t } from '../../../state/profile.svelte'
  import { duration } from '../../../ui/motion'
  import type { BoardProps } from '../../contract'
  import Banner from '../Banner.svelte'
  import Field from '../Field.svelte'
  import { snakeKeys } from '../keys'
  import { LiveGame, warnOfDrop } from '../live.svelte'
  import { walk, type Point } from '../outline'
  import type { Scene } from '../paint'
  import Table from '../Table.svelte'
  import { describePhase } from '../wording'
  import Duellist from './Duellist.svelte'
  import { describePosition, describeRoundResult } from './wording'

  const props: BoardProps<Duel> = $props()
  const { view, turn, planned, finale, latest, revealed } = $derived(props.position)
  const { nameplates } = $derived(props.seating)
  const { suggestion, played, cited = [] } = $derived(props.highlights)
  const { seats } = untrack(() => props.seating)
  const { live, play, act } = untrack(() => props.controls)
  const proceed = (): void => act('proceed')
  const people = SEATS.filter((seat) => seats[seat] === PERSON)

  let field = $state<Field>()

  const position = $derived({ view, turn, isPlanned: planned !== undefined })
  const runner = untrack(() => new DuelRunner(position, seats, { play, proceed, onDrop: warnOfDrop }))
  let running = $state.raw(runner.round)
  const game = new LiveGame(runner, () => {
    running = runner.round
    field?.repaint()
  })

  const phase = $derived(live ? game.phase : 'over')
  /** A replay stops on the crash that its last step led to, and a hint needs the round that it is about. */
  const round = $derived(
    live && !suggestion ? running : (!live && latest.length > 0 && view.previous) || view.round,
  )
  const status = $derived(describePhase(phase, game.count))
  const banner = $derived(status || (round.ending && !finale ? describeRoundResult(round.ending) : ''))

  function scene(): Scene {
    const { bodies, headings, ending, fruit } = round
    return {
      snakes: SEATS.map((seat) => ({
        body: bodies[seat],
        tailWas: ending ? undefined : runner.tailsWere[seat],
        heading: headings[seat],
        isHurt: Boolean(ending?.crashes[seat]),
        skin: seat === 0 ? 'snake' : 'rival',
      })),
      fruit,
      // Asking for less motion turns the glide into whole steps.
      glide: live && duration('travel') > 0 ? runner.glide : 1,
      played: played && walk(round, bodies[view.seat][0], [played]),
      route: suggestion && !ending ? walk(round, bodies[view.seat][0], [suggestion]) : (cited as number[]),
    }
  }

  function steerTowards({ x, y }: Point): void {
    const seat = people.at(0)
    if (seat === undefined) return
    const head = pointOf(round, round.bodies[seat][0])
    if (!live) return props.controls.step(turnTowards(x - head.x, y - head.y, null))
    // The click that brings a paused window to the front must not set the snakes going.
    if (phase === 'paused' || phase === 'over') return
    game.act(() => runner.steer(seat, turnTowards(x - head.x, y - head.y, runner.lastHeading(seat))))
  }

  /** Someone who plays alone has both sets of keys. */
  function steering(seat: Seat): Binding[] {
    const { arrows, letters } = snakeKeys()
    const run = (key: string): void => game.act(() => runner.steer(seat, STEERING_KEYS[key]))
    if (people.length === 1) return [arrows, letters].map((keys) => ({ ...keys, run }))
    return [{ ...(seat === 0 ? arrows : letters), label: duelWords(t).snakes[seat], isQuiet: false, run }]
  }

  $effect(() => {
    const current = position
    if (live) untrack(() => game.act(() => runner.follow(current)))
  })
  $effect(() => {
    if (status) announce(status)
  })

  useKeys(() => (phase === 'over' ? [] : people.toReversed().flatMap(steering)))
</script>

<Table {game} {phase} {finale} showsFrames={live && revealed !== undefined}>
  {#snippet figures()}
    {#each SEATS.toReversed() as seat (seat)}
      <Duellist
        {seat}
        nameplate={nameplates[seat]}
        length={round.bodies[seat].length}
        wins={view.wins[seat]}
        rounds={view.options.rounds}
        isWinner={finale !== undefined && round.ending?.winner === seat}
      />
    {/each}
  {/snippet}
  <Field bind:this={field} grid={round} label={describePosition(round)} {scene} onpress={steerTowards}>
    {#if banner && !suggestion}
      {const rows = $derived(round.bodies.map(([head]) => pointOf(round, head).y))}
      <Banner text={banner} low={rows[0] + rows[1] < round.height - 1} large={phase === 'countdown'} />
    {/if}
  </Field>
</Table>
