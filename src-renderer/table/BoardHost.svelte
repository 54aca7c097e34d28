<!-- The one place that mounts a board. Without a `table` it is only looked at. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { TableFrame } from '@core/api/seat'
  import { isHuman, PERSON, type Seat } from '@core/contract/seats'
  import type { Frame } from '@core/match/referee'
  import { GAME_UIS } from '../games'
  import type { Controls, Highlights } from '../games/contract'
  import { latest as latestAnswer } from '../state/latest'
  import { settleAfterTap } from '../ui/settle'
  import { headline, seatingOf } from './narration'
  import type { TableClient } from './table-client.svelte'

  interface Props {
    frame: Frame & Partial<TableFrame>
    table?: TableClient
    latest?: readonly unknown[]
    /** Besides those of the table's hint. */
    highlights?: Highlights
    revealed?: unknown
    isRecord?: boolean
    onstep?: (move: unknown) => void
  }

  const props: Props = $props()
  const { frame, highlights, isRecord = false } = $derived(props)
  // Held on to, since what a board keeps may call on the table after this host is gone.
  const table = untrack(() => props.table)
  const { game } = untrack(() => frame)
  /** The seats change only when someone joins, so the names need not be worked out again at every frame. */
  const seatCount = $derived(frame.seats.length)
  const seating = $derived.by(() => {
    void seatCount
    return seatingOf(untrack(() => frame))
  })
  const { seats } = $derived(seating)
  const { Board, game: rules } = GAME_UIS[game]

  const latest = $derived(props.latest ?? table?.latest ?? [])
  /** A screen that is nobody's own cheers for any person. */
  const isCheered = (at: Seat): boolean =>
    seats.includes(PERSON) ? seats[at] === PERSON : isHuman(seats[at])
  const finale = $derived(
    frame.outcome && {
      headline: headline(frame, frame.outcome),
      isWon: isRecord || frame.outcome.results.some((result, at) => result === 'win' && isCheered(at)),
      isRecord,
      isFresh: latest.length > 0,
    },
  )

  let root = $state<HTMLElement>()
  /** The second half of a double tap would land on another position. A snake is steered by quick taps. */
  const guard = (board: HTMLElement): void => void (rules.pacing.realTime || settleAfterTap(board))

  /** A click leaves the focus where it was, so that Enter and Space go on working the board. */
  function onmousedown(event: MouseEvent): void {
    if ((event.target as Element).closest('button')?.form === null) event.preventDefault()
  }

  const controls: Controls = {
    live: table !== undefined,
    get can() {
      return table?.frame.can ?? {}
    },
    async play(move) {
      if (root) guard(root)
      return (await table?.play(move)) ?? false
    },
    step: (move) => props.onstep?.(move),
    refuse: (message) => table?.refuse(message),
    act: (action) => (action === 'hurry' ? table?.hurry() : void table?.act(action)),
    keep: (about, make) => untrack(() => (table ? table.keep(about, make) : make())),
    query: (name, question, handling) =>
      table &&
      latestAnswer(
        (signal) =>
          table.connection(
            'seat:query',
            { key: untrack(() => table.frame.key), name, question },
            { signal },
          ) as Promise<never>,
        handling,
      ),
  }
</script>

<div style:display="contents" role="presentation" {onmousedown} bind:this={root} {@attach guard}>
  <Board
    position={{ ...frame, latest, finale, revealed: props.revealed ?? frame.secrets?.state }}
    {seating}
    highlights={{ suggestion: table?.hints.suggestion, cited: table?.hints.explained?.cited, ...highlights }}
    {controls}
  />
</div>
