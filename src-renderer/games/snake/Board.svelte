<script lang="ts">
  import { untrack } from 'svelte'
  import { PERSON } from '@core/contract/seats'
  import { ghostScore, type Ghost } from '@core/games/snake/ghost'
  import { Runner } from '@core/games/snake/loop/runner'
  import { STEERING_KEYS, turnTowards } from '@core/games/snake/loop/steering'
  import { snakeWords } from '@core/games/snake/messages'
  import type { Snake } from '@core/games/snake/rules'
  import { scoreOf } from '@core/games/snake/rules/arena'
  import { pointOf } from '@core/games/snake/rules/grid'
  import { awardFor, goalsOf } from '@core/games/snake/rules/mazes'
  import { stepsOf } from '@core/games/snake/rules/path'
  import { fromHistory } from '../../state/history.svelte'
  import { useKeys } from '../../state/keys.svelte'
  import { announce } from '../../state/notices.svelte'
  import { t } from '../../state/profile.svelte'
  import { duration } from '../../ui/motion'
  import type { BoardProps } from '../contract'
  import Seat from '../shared/table/Seat.svelte'
  import Banner from './Banner.svelte'
  import Field from './Field.svelte'
  import { snakeKeys } from './keys'
  import { LiveGame, warnOfDrop } from './live.svelte'
  import Medal from './Medal.svelte'
  import type { Point } from './outline'
  import type { Scene } from './paint'
  import { walk } from './outline'
  import { sceneOf } from './scene'
  import Table from './Table.svelte'
  import { describePhase, describePosition } from './wording'

  const { position, seating, highlights, controls }: BoardProps<Snake> = $props()
  const { view, finale, revealed, planned } = $derived(position)
  const { seats, nameplates } = $derived(seating)
  const { suggestion, played } = $derived(highlights)
  const { live, play, act } = $derived(controls)
  const cited = $derived((highlights.cited ?? []) as number[])

  let field = $state<Field>()
  /** The runner's, which is ahead of the match. */
  let steps = $state(0)

  const steered = untrack(() => seats[0] === PERSON)
  const runner = untrack(
    () => new Runner(view, steered, { commit: steered ? play : () => act('proceed'), onDrop: warnOfDrop }),
  )
  const game = new LiveGame(runner, () => {
    steps = runner.arena.steps
    field?.repaint()
  })

  const words = $derived(snakeWords(t))
  const { arena, options } = $derived(view)
  const score = $derived(scoreOf(arena))
  const phase = $derived(live ? game.phase : 'over')
  const setup = $derived({ game: 'snake' as const, options, seats: [PERSON] })
  const earlier = fromHistory('history:setup', () => setup)
  const best = $derived(earlier.current?.best)
  const isRace = $derived(options.ghost && phase !== 'over')
  const bestRun = fromHistory('history:ghost', () => (isRace ? setup : undefined))
  const ghost = $derived(isRace ? (bestRun.current as Ghost | undefined) : undefined)
  const award = $derived(arena.maze && awardFor(arena.maze, score))
  const goal = $derived(arena.maze && !finale && goalsOf(arena.maze).find((each) => each.score > score))
  const banner = $derived(describePhase(phase, game.count))

  function scene(): Scene {
    const route = suggestion ? stepsOf(suggestion) : revealed ? runner.plan : []
    if (!live)
      return { ...sceneOf(arena, { route, cited }), played: walk(arena, arena.head, stepsOf(played ?? '')) }
    // Asking for less motion turns the glide into whole steps.
    const glide = duration('travel') > 0 ? runner.glide : 1
    return sceneOf(runner.arena, { route, cited, ghost, glide, tailWas: runner.tailWas })
  }

  function steerTowards({ x, y }: Point): void {
    const head = pointOf(arena, (live ? runner.arena : arena).head)
    if (!live) return controls.step(turnTowards(x - head.x, y - head.y, null))
    // The click that brings a paused window to the front must not set the snake going.
    if (!steered || phase === 'paused' || phase === 'over') return
    game.act(() => runner.steer(turnTowards(x - head.x, y - head.y, runner.turns.lastHeading(runner.arena))))
  }

  $effect(() => {
    const current = arena
    if (live) untrack(() => game.act(() => runner.follow(current)))
  })
  $effect(() => {
    if (planned) runner.setPlan(planned)
  })
  $effect(() => {
    if (phase !== 'running') announce(banner)
  })

  const run = (key: string): void => game.act(() => runner.steer(STEERING_KEYS[key]))
  useKeys(() =>
    steered && phase !== 'over'
      ? [
          { ...snakeKeys().arrows, run },
          { ...snakeKeys().letters, run },
        ]
      : [],
  )
</script>

<Table {game} {phase} {finale} showsFrames={live && revealed !== undefined}>
  {#snippet figures()}
    {#if !steered}<span class="pilot"><Seat nameplate={nameplates[0]} /></span>{/if}
    <p>{words.scoreLabel} <strong data-score>{t.formats.number(score)}</strong></p>
    {#if award}{#key award}<span class="award"><Medal {award} /></span>{/key}{/if}
    {#if ghost}
      <p>{words.ghost} <strong data-ghost>{t.formats.number(ghostScore(ghost, steps))}</strong></p>
    {/if}
    {#if goal && steered}
      <p>{words.awards[goal.award]} <strong data-goal>{t.formats.number(goal.score)}</strong></p>
    {:else if live && steered && best}
      <p>{words.best} <strong data-best>{t.formats.number(best)}</strong></p>
    {/if}
  {/snippet}
  <Field bind:this={field} grid={arena} label={describePosition(arena)} {scene} onpress={steerTowards}>
    {#if banner && !suggestion}
      <Banner
        text={banner}
        low={pointOf(arena, arena.head).y < arena.height / 2}
        large={phase === 'countdown'}
      />
    {/if}
  </Field>
</Table>

<style>
  .pilot {
    min-width: 0;
    font-size: 0.8rem;
  }

  p {
    color: var(--on-felt-muted);
    white-space: nowrap;
  }

  strong {
    margin-left: 0.15rem;
    color: var(--on-felt);
    font: 600 1.7rem var(--title-font);
  }

  .award {
    display: flex;
    font-size: 1.4rem;
    animation: arrive var(--flourish-ms) cubic-bezier(0.2, 1.6, 0.5, 1);
  }

  @keyframes arrive {
    from {
      scale: 0;
    }
  }
</style>
