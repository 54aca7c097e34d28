<!-- The felt round any game of X and O: the two players, the running score, and whose turn it is. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Options } from '@core/contract/options'
  import { isHuman, leadingSeat, type Seat } from '@core/contract/seats'
  import type { GameId } from '@core/games'
  import { ticTacToeWords } from '@core/games/tic-tac-toe/messages'
  import { MARKS } from '@core/games/tic-tac-toe/sides'
  import type { GameTypes } from '@core/contract/game'
  import { fromHistory } from '../../state/history.svelte'
  import { t } from '../../state/profile.svelte'
  import { phone } from '../../ui/device'
  import type { BoardProps } from '../contract'
  import Ending from '../shared/table/Ending.svelte'
  import Side from './Side.svelte'

  interface Props {
    board: Pick<BoardProps<GameTypes>, 'position' | 'seating'>
    live: boolean
    game: GameId
    /** Those by which the score is kept apart. */
    options: Options
    winner: Seat | undefined
    /** A few words under whose turn it is. */
    note: string | undefined
    /** For a board of many cells, which takes the room of the line on a computer's style. */
    isDense?: boolean
    children: Snippet
  }

  const { game, options, board, live, winner, note, isDense, children }: Props = $props()
  const { turn, finale } = $derived(board.position)
  const { seats, nameplates } = $derived(board.seating)

  /** The ribbon waits for the winning line to be struck through. */
  const STRIKE_MS = 400

  const words = $derived(ticTacToeWords(t))
  const keepsScore = $derived(live && !seats.every(isHuman))
  /** Every game so far against this computer. */
  const earlier = fromHistory('history:setup', () =>
    keepsScore ? { game, options, seats: [...seats] } : undefined,
  )
  const score = $derived(keepsScore ? (earlier.current?.counts ?? { win: 0, loss: 0, draw: 0 }) : undefined)
  const footnote = $derived([note, score?.draw && words.draws(score.draw)].filter(Boolean).join(' · '))
</script>

<div class={['table felt on-felt', { isDense, phone: phone.current }]}>
  {#each nameplates as nameplate, at (at)}
    <Side
      seat={at}
      {nameplate}
      wins={score?.[at === leadingSeat(seats) ? 'win' : 'loss']}
      showsStyle={!isDense}
      isTurn={turn === at}
      isWinner={winner === at}
    />
  {/each}
  {@render children()}
  <div class="status">
    {#if finale}
      <Ending {finale} delay={STRIKE_MS} />
    {:else if turn !== undefined}
      <strong>{words.toPlay(MARKS[turn])}</strong>
      {#if footnote}<span>{footnote}</span>{/if}
    {/if}
  </div>
</div>

<style>
  .table {
    --side: min(100cqw - 2.5em, 100cqh - 12.6em);
    display: grid;
    grid-template: 'cross ring' 6em 'grid grid' auto 'status status' 3.6em / 1fr 1fr;
    gap: 0.3em 0.6em;
    align-content: space-evenly;
    align-items: start;
    height: 100%;
    padding: 0.8em 0.4em 0.2em;
    overflow: clip;
    font-size: clamp(0.75rem, 2.9cqmin + 0.1rem, 1.35rem);
  }

  @container (aspect-ratio < 1.45) {
    .table.isDense {
      --side: min(100cqw - 1.5em, 100cqh - 9.2em);
      grid-template-rows: 3.2em auto 3.2em;
      padding-top: 0.5em;
    }
  }

  .status {
    display: grid;
    grid-area: status;
    place-self: center;
    text-align: center;
  }

  strong {
    font: 600 1.3em var(--title-font);
  }

  span {
    color: var(--on-felt-muted);
    font-size: max(0.85em, var(--least-text));
  }

  @container (height < 30rem) or (width < 30rem) {
    .table {
      --side: min(100cqw - 2.5em, 100cqh - 10em);
      grid-template-rows: 3.4em auto 3.6em;
      font-size: clamp(0.75rem, 4cqmin, 1rem);
    }
  }

  /* In a wide room, the players sit on either side. */
  @container (aspect-ratio >= 1.45) {
    .table {
      --side: min(100cqw - 27em, 100cqh - 6.6em);
      grid-template: 'cross grid ring' auto 'status status status' 3.2em / 1fr auto 1fr;
      align-items: center;
      padding-top: 0.4em;
    }
  }

  /* The grid takes all that it can, and the felt has no rim. */
  .table.table.phone {
    --least-text: 14px;
    --side: min(100cqw - 0.5em, 100cqh - 6.4em);
    grid-template: 'cross ring' auto 'grid grid' auto 'status status' 2.8em / 1fr 1fr;
    gap: 0.2em 0.6em;
    padding: 0.2em;
    border: 0;
    border-radius: 0;
    box-shadow: none;
    font-size: 0.9rem;
    line-height: 1.2;

    --seat-width: 10.5em;

    @container (aspect-ratio > 1.4) {
      --side: calc(100cqh - 0.8em);
      grid-template: 'grid cross' auto 'grid ring' auto 'grid status' 5em / auto minmax(0, 14em);
      place-content: center space-evenly;
      align-items: center;
    }
  }
</style>
