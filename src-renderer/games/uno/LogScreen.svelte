<!-- Replays a log a turn at a time, while the whole file is checked in the background. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left'
  import { clamp } from '@core/contract/arithmetic'
  import { EMBLEMS } from '@core/contract/emblems'
  import type { Answer } from '@core/api'
  import { type Excerpt, turnsOf } from '@core/games/uno/log/excerpt'
  import { describeReason, type LogReason } from '@core/games/uno/log/reasons'
  import { unoWords } from '@core/games/uno/messages'
  import { ask } from '../../state/bridge'
  import { useKeys } from '../../state/keys.svelte'
  import { announce } from '../../state/notices.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import EventLog from '../../ui/EventLog.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import Progress from '../../ui/Progress.svelte'
  import Stage from '../../ui/Stage.svelte'
  import Stepper from '../../ui/Stepper.svelte'
  import Felt from './Felt.svelte'
  import { narrate } from './narrate'
  import News from './News.svelte'
  import SeatPlate from './SeatPlate.svelte'

  const { file, onback }: { file: string; onback: () => void } = $props()
  const words = $derived(unoWords(t).viewer)

  const TURNS_LOGGED = 120

  let game = $state(0)
  let excerpt = $state.raw<Excerpt>()
  let step = $state.raw({ turn: 0, forward: false })
  let checked = $state.raw<Answer<'log:check'>>()
  let shareChecked = $state(0)
  let failure = $state<string>()

  const turns = $derived(excerpt ? turnsOf(excerpt) : [])
  const shown = $derived(turns.at(step.turn))
  const names = $derived(turns.at(0)?.table.counts.map((_, seat) => words.seat(seat)) ?? [])
  const nameplates = $derived(names.map((name, seat) => ({ name, emblem: EMBLEMS[seat % EMBLEMS.length] })))
  const sentencesOf = (turn: number): string[] =>
    turns[turn].events.map((event) => narrate(event, { seats: names, names }))
  const lines = $derived(
    [...turns.keys()]
      .slice(Math.max(0, step.turn - TURNS_LOGGED), step.turn + 1)
      .map((turn) => ({ key: String(turn), text: sentencesOf(turn).join(' ') })),
  )

  const fault = $derived(checked?.fault ?? excerpt?.fault)
  const problem = $derived(
    fault ? words.fault(fault.line, describeReason(fault.reason as LogReason, t)) : failure,
  )
  /** The game with the fault can be watched up to it; and while the check runs, there is always a next one. */
  const gameCount = $derived(
    checked ? checked.games + Number(checked.fault?.isInGame ?? false) : game + (shareChecked > 0 ? 2 : 1),
  )

  $effect(() =>
    ask('log:check', undefined, {
      onProgress: (share) => (shareChecked = share),
      done: (result) => (checked = result),
      failed: (message) => (failure = message),
    }),
  )

  $effect(() =>
    ask('log:game', game, {
      done(found) {
        excerpt = found as Excerpt
        goTo(0)
      },
      failed: (message) => (failure = message),
    }),
  )

  function goTo(turn: number): void {
    step = { turn, forward: turn === step.turn + 1 }
    if (turn < turns.length) announce(sentencesOf(turn).join(' '))
  }

  useKeys(() => [
    gameCount > 1 && {
      keys: ['ArrowUp', 'ArrowDown'],
      label: words.otherGame,
      run: (key) => (game = clamp(game + (key === 'ArrowUp' ? -1 : 1), 0, gameCount - 1)),
    },
  ])
</script>

<Stage title={words.title} subtitle={file}>
  {#snippet actions()}
    <Button icon={ArrowLeft} key="Escape" onclick={onback}>{t.shell.back}</Button>
  {/snippet}

  {#if shown}
    {const latest = $derived(step.forward ? shown.events : [])}
    <Felt table={shown.table} nearest={0} {nameplates} {latest}>
      {#snippet notice()}<News sentences={sentencesOf(step.turn)} />{/snippet}
      <div class="foot"><SeatPlate table={shown.table} seat={0} nearest={0} {nameplates} {latest} /></div>
    </Felt>
  {:else}
    <p class="card">{problem ?? words.reading}</p>
  {/if}

  {#snippet controls()}
    <Stepper at={step.turn} last={Math.max(0, turns.length - 1)} onstep={goTo} />
  {/snippet}

  {#snippet panel()}
    {#if problem}<p class="card problem" role="alert">{problem}</p>{/if}
    <div class="card stack">
      {#if !checked && !failure}
        <p>{words.checking}</p>
        <Progress label={words.checking} share={shareChecked} />
      {:else if checked && checked.games > 0}
        <p>{words.legal(checked.games)}</p>
      {/if}
      {#if gameCount > 1}
        <NumberField
          label={words.game}
          value={game + 1}
          min={1}
          max={gameCount}
          onchange={(number) => (game = number - 1)}
        />
      {/if}
      {#if shown}
        <p class="muted">{words.line(shown.line.number)}<code>{shown.line.text}</code></p>
      {/if}
    </div>
    <EventLog {lines} />
  {/snippet}
</Stage>

<style>
  .foot {
    justify-self: center;
    margin-bottom: 3em;
  }

  code {
    display: block;
    min-height: 2.8em;
    color: var(--ink);
    font-size: 0.9em;
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
