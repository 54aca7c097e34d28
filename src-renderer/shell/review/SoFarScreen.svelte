<!-- The finished hands or rounds of a match that goes on. The main process gives each position as a frame. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left'
  import { untrack } from 'svelte'
  import type { TableFrame } from '@core/api/seat'
  import { gameWords } from '@core/games'
  import type { Frame } from '@core/match/referee'
  import { GAME_UIS } from '../../games'
  import { ask } from '../../state/bridge'
  import { announce, notify } from '../../state/notices.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import Stage from '../../ui/Stage.svelte'
  import Stepper from '../../ui/Stepper.svelte'
  import { goBack } from '../navigation.svelte'
  import BoardHost from '../../table/BoardHost.svelte'
  import ExportHands from './ExportHands.svelte'
  import ReviewPanel from './ReviewPanel.svelte'
  import { highlightsOf, Reviewing } from './reviewing.svelte'

  const props: { table: TableFrame } = $props()
  const table = untrack(() => props.table)
  const { game, key, finishedMoves: reviewable } = table
  const ui = GAME_UIS[game]
  const reviewing = new Reviewing({ ...table, cursor: reviewable }, key)

  let cursor = $state(reviewable)
  let frame = $state.raw<Frame>()
  const decision = $derived(reviewing.decisions.find(({ index }) => index === frame?.moveNumber))

  $effect(() => reviewing.start())
  $effect(() =>
    ask(
      'seat:pastFrame',
      { key, cursor },
      {
        done(answer) {
          frame = answer
          announce(decision?.comment ?? t.coach.steps.position(cursor, reviewable))
        },
        failed: (message) => notify(message, 'warning'),
      },
    ),
  )
</script>

<Stage title={t.coach.soFar} subtitle="{gameWords(t, game).name} · {ui.summarise(table)}">
  {#snippet actions()}
    <ExportHands {game} source={key} seat={table.seat} />
    <Button icon={ArrowLeft} key="Escape" onclick={goBack}>{t.shell.back}</Button>
  {/snippet}

  {#if frame}<BoardHost {frame} highlights={highlightsOf(decision)} />{/if}

  {#snippet controls()}
    <Stepper at={cursor} last={reviewable} onstep={(to) => (cursor = to)} />
  {/snippet}

  {#snippet panel()}
    <ReviewPanel {reviewing} {cursor} {decision} ongo={(to) => (cursor = to)} />
  {/snippet}
</Stage>
