<!-- The end of a game: the hands left over, laid out and counted onto the score sheet. -->
<script lang="ts">
  import { unoWords } from '@core/games/uno/messages'
  import { type Card, pointsOf } from '@core/games/uno/rules/cards'
  import { placingsOf } from '@core/games/uno/rules/ending'
  import { isOnSameSide } from '@core/games/uno/rules/turn-order'
  import type { UnoView } from '@core/games/uno/rules/types'
  import type { Nameplate } from '@core/seating/nameplates'
  import { t } from '../../state/profile.svelte'
  import ScoreSheet from '../shared/table/ScoreSheet.svelte'
  import OpenHand from './OpenHand.svelte'

  interface Props {
    view: UnoView
    hands: readonly (readonly Card[])[]
    nameplates: readonly Nameplate[]
    isFresh: boolean
    /** Whether a long list may go on two sheets, side by side. */
    maySplit: boolean
  }

  const { view, hands, nameplates, isFresh, maySplit }: Props = $props()
  const words = $derived(unoWords(t).felt)

  const LONGEST_SHEET = 5
  /** Where play went on after the winner was out, these are no longer the hands that were scored. */
  const isCounted = $derived(view.out.length === 1)
  const places = $derived(
    view.options.match === 'to-500'
      ? view.points.map((own) => 1 + view.points.filter((other) => other > own).length)
      : placingsOf(view),
  )
  const rows = $derived(
    hands
      .map((hand, seat) => {
        const isWinner = view.out.length > 0 && isOnSameSide(view, seat, view.out[0])
        const worth = isWinner ? '–' : t.formats.number(hand.reduce((sum, card) => sum + pointsOf(card), 0))
        const figures = [...(isCounted ? [worth] : []), t.formats.number(view.points[seat])]
        return { nameplate: nameplates[seat], place: places[seat], isWinner, figures, hand }
      })
      .sort((a, b) => a.place - b.place),
  )
  const half = $derived(Math.ceil(rows.length / 2))
  const sheets = $derived(
    maySplit && rows.length > LONGEST_SHEET ? [rows.slice(0, half), rows.slice(half)] : [rows],
  )
</script>

{#snippet show({ hand }: { hand: readonly Card[] })}
  <div class="left" style:--width="{maySplit && sheets.length === 1 ? 12 : 8}em">
    {#if hand.length > 0}<OpenHand {hand} />{/if}
  </div>
{/snippet}

<div class="tally" style:font-size="{maySplit ? (rows.length <= 3 ? 1.15 : 0.92) : 1}em">
  {#each sheets as part, index (index)}
    <ScoreSheet
      title={view.phase === 'over' ? t.seats.standings : t.seats.sheet}
      columns={[...(isCounted ? [words.worth] : []), words.points]}
      rows={part}
      exhibit={{ title: words.leftOver, show }}
      {isFresh}
    />
  {/each}
</div>

<style>
  .tally {
    display: flex;
    gap: 0.6em;
    align-items: start;
    justify-content: center;
  }

  .left {
    --hand-align: start;
    display: grid;
    grid-template-columns: 100%;
    width: var(--width);
    height: 1.75em;
    align-content: center;
    font-size: 0.9em;
  }

  :global(.phone) {
    .tally > :global(*) {
      flex: 0 1 30em;
    }

    .left {
      --open-card: 1.6em;
      width: calc(100cqw - 19em);
      max-width: 11em;
      height: auto;
      font-size: 1em;
    }
  }
</style>
