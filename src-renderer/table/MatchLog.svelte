<script lang="ts" module>
  let isOpened = $state(false)
</script>

<script lang="ts">
  import type { TimedThought } from '@core/api/seat'
  import type { Frame } from '@core/match/referee'
  import type { GameUi } from '../games/contract'
  import { t } from '../state/profile.svelte'
  import EventLog from '../ui/EventLog.svelte'
  import { describeEvents, seatingOf } from './narration'

  interface Props {
    ui: GameUi
    frame: Frame
    /** By move number. */
    thoughts?: ReadonlyMap<number, TimedThought>
    /** Whether the board tells each move already. */
    isQuiet?: boolean
  }

  const { ui, frame, thoughts, isQuiet }: Props = $props()

  const lines = $derived.by(() => {
    const { moveNumber, steps, opening } = frame
    const { names } = seatingOf(frame)
    const first = moveNumber - steps.length
    const linesOf = (events: readonly unknown[], move: number): { key: string; text: string }[] =>
      describeEvents(ui, frame, events).map((text, line) => ({ key: `${move}.${line}`, text }))

    const moves = steps.flatMap(({ seat, events }, offset) => {
      const move = first + offset
      const thought = thoughts?.get(move)
      if (!thought) return linesOf(events, move)
      const text = t.table.developer.thought(names[seat], thought.milliseconds, thought.reason)
      return [{ key: `${move}`, text, aside: true }, ...linesOf(events, move)]
    })
    return first === 0 ? [...linesOf(opening, -1), ...moves] : moves
  })
</script>

<!-- Developer mode is there for the computers' reasons. -->
{#if thoughts}
  <EventLog {lines} />
{:else}
  <EventLog {lines} {isQuiet} isFolded={!isOpened} onfold={() => (isOpened = !isOpened)} />
{/if}
