<!-- A game's own board, with one move to make on it. It is made anew for each exercise, and again for its verdict. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { Frame } from '@core/match/referee'
  import { GAME_UIS } from '../../games'
  import { seatingOf } from '../../table/narration'
  import type { Exercising } from './exercising.svelte'

  const props: { exercising: Exercising; frame: Frame } = $props()
  const { exercising, frame } = untrack(() => ({ ...props }))
  const { verdict } = exercising
  const { Board, game } = GAME_UIS[frame.game]
  // A board in real time would run on, so its move is made with the panel's buttons.
  const live = !verdict && !game.pacing.realTime
</script>

<Board
  {...seatingOf(frame)}
  view={verdict?.view ?? frame.view}
  seat={frame.seat}
  turn={frame.turn}
  {live}
  active={live}
  latest={[]}
  finale={undefined}
  revealed={undefined}
  planned={undefined}
  suggestion={verdict?.bestMove}
  play={(move) => exercising.play(move)}
  refuse={(message) => exercising.refuse(message)}
  keep={(_, make) => untrack(make)}
  hurry={() => undefined}
  proceed={() => undefined}
/>
