<script lang="ts">
  import { SPECTATOR } from '@core/contract/seats'
  import { ticTacToeWords } from '@core/games/tic-tac-toe/messages'
  import type { Cell } from '@core/games/tic-tac-toe/grid'
  import { winnerOf, type TicTacToe } from '@core/games/tic-tac-toe/rules'
  import { ANY_LETTER, useKeys } from '../../state/keys.svelte'
  import { announce } from '../../state/notices.svelte'
  import { t } from '../../state/profile.svelte'
  import type { BoardProps } from '../contract'
  import { beside, cellLabel, KEYPAD } from './cells'
  import Grid from './Grid.svelte'
  import { gridKeys } from './keys'
  import Table from './Table.svelte'

  const { position, seating, highlights, controls }: BoardProps<TicTacToe> = $props()
  const { view, seat, turn, latest } = $derived(position)
  const { suggestion, played } = $derived(highlights)
  const { live, play, refuse } = $derived(controls)
  const cited = $derived((highlights.cited ?? []) as number[])

  const words = $derived(ticTacToeWords(t))
  const keys = $derived(gridKeys())
  const playing = $derived(live && seat !== SPECTATOR && turn !== undefined)
  const { variant } = $derived(view)
  const options = $derived({ variant })

  let cursor = $state<Cell>(5)

  $effect(() => {
    if (suggestion !== undefined) cursor = suggestion
  })

  async function pick(cell: Cell): Promise<void> {
    if (await play(cell)) cursor = cell
  }

  function moveCursor(arrow: string): void {
    cursor = beside(cursor, arrow)
    announce(cellLabel(view, cursor))
  }

  useKeys(() =>
    playing
      ? [
          { ...keys.number, run: (digit) => pick(Number(digit)) },
          { ...keys.keypad, run: (key) => pick(KEYPAD.indexOf(key) + 1) },
          { ...keys.move, run: moveCursor },
          { ...keys.mark, run: () => pick(cursor) },
          { keys: [ANY_LETTER], run: () => refuse(words.noSuchCell) },
        ]
      : [],
  )
</script>

<Table
  game="tic-tac-toe"
  {options}
  board={{ position, seating }}
  {live}
  winner={winnerOf(view)}
  note={variant === 'plain' ? undefined : words.variants[variant].reminder}
>
  <Grid
    {view}
    {suggestion}
    {played}
    {cited}
    fresh={latest.at(-1)}
    cursor={playing ? cursor : undefined}
    onpick={playing ? pick : undefined}
  />
</Table>
