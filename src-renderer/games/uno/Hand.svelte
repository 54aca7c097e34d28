<!-- The player's own cards, sorted and fanned. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb'
  import User from '@lucide/svelte/icons/user'
  import type { Seat } from '@core/contract/seats'
  import { unoWords } from '@core/games/uno/messages'
  import type { Card } from '@core/games/uno/rules/cards'
  import { t } from '../../state/profile.svelte'
  import { FINGER } from '../../ui/device'
  import { settle } from '../../ui/settle'
  import { travel } from '../shared/table/travel'
  import CardFace from './CardFace.svelte'
  import type { Choosing } from './choosing.svelte'
  import { fanOf, placeInFan } from './layout'

  interface Props {
    seat: Seat
    choosing: Choosing
    active: boolean
    /** Cards that have just come from the pile. */
    fresh: readonly Card[]
    suggested: readonly Card[]
    played: readonly Card[]
    cited: readonly Card[]
    /** Whether cards are picked by a finger, which needs more of each to show. */
    isForTouch: boolean
  }

  const { seat, choosing, active, fresh, suggested, played, cited, isForTouch }: Props = $props()
  const { hand, picked } = $derived(choosing)

  /** Another's move can put other cards under the finger. */
  const cards = $derived(hand.map(({ card }) => card).join())

  /** In pixels. On a narrower card the usual corner is too small to read. */
  const FULL_FACE = 74
  let width = $state(0)
  let height = $state(0)
  const fan = $derived(fanOf(hand.length, { width, height, reach: isForTouch ? FINGER : width / 21 }))
</script>

<div
  class={['hand', { isForTouch, hasChoice: active || choosing.open.length > 0 }]}
  role="group"
  aria-label={unoWords(t).table.hand(hand.length)}
  data-spot={seat}
  style:--rows={fan.rows}
  style:--gaps={fan.perRow - 1}
  style:--width="{fan.cardWidth}px"
  style:--step="{fan.step}px"
  style:--row-step="{fan.rowStep}px"
  {@attach (element) => void (cards && settle(element))}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  {#each width > 0 ? hand : [] as held, index (held.key)}
    {const { row, offset } = $derived(placeInFan(index, hand.length, fan))}
    {const order = $derived(picked.indexOf(held) + 1)}
    <button
      type="button"
      tabindex="-1"
      class={{
        cited: cited.includes(held.card),
        playable: choosing.mayPick(held),
        sunk: active && order === 0 && !choosing.mayPick(held),
        cursor: active && choosing.cursor === index,
      }}
      style:--row={row}
      style:--offset={offset}
      aria-label={choosing.describe(held)}
      aria-pressed={order > 0}
      disabled={!active && !choosing.mayPick(held)}
      onclick={() => choosing.click(index)}
    >
      <span
        class="face"
        in:travel|global={{
          from: fresh.includes(held.card) ? 'pile' : undefined,
          order: fresh.indexOf(held.card),
        }}
      >
        <CardFace card={held.card} isSmall={isForTouch && fan.cardWidth < FULL_FACE} />
        {#if order > 0}
          <b>{order}</b>
        {:else if suggested.includes(held.card)}
          <b class="suggested"><Lightbulb size="1em" /></b>
        {/if}
        {#if played.includes(held.card)}
          <b class={['played', { isBeside: suggested.includes(held.card) }]} data-played>
            <User size="1em" />
          </b>
        {/if}
      </span>
    </button>
  {/each}
</div>

<style>
  /* The same size for any number of rows, so that the table stays still as a hand grows. */
  .hand {
    --lift: calc(0.7em / var(--rows));
    position: relative;
    flex: 1;
    margin: 1.5em 0.9em 0.7em;
  }

  button {
    --spread: calc(var(--offset) / max(var(--gaps), 6));
    --curve: calc(var(--spread) * var(--spread) * 2.6em / var(--rows) / var(--rows));
    --slack: calc(100% - 1.4 * var(--width) - (var(--rows) - 1) * var(--row-step));
    position: absolute;
    top: calc(var(--slack) / 2);
    left: calc(50% - var(--width) / 2);
    width: var(--width);
    border-radius: 9% / 6.4%;
    translate: calc(var(--offset) * var(--step))
      calc(var(--row) * var(--row-step) + var(--curve) - var(--raised, 0) * var(--lift));
    rotate: calc(var(--spread) * 14deg / var(--rows) / var(--rows));
    transition:
      rotate var(--travel-ms),
      scale var(--travel-ms),
      translate var(--travel-ms);
  }

  .face {
    position: relative;
    display: block;
    border-radius: inherit;
    box-shadow: -0.08em 0.12em 0.35em #00000066;
  }

  .playable {
    --raised: 1;
  }

  [aria-pressed='true'] {
    --raised: 2;
  }

  /* It keeps its colours, and only steps back. */
  .sunk {
    --raised: -1;
    scale: 0.9;
  }

  @media not (pointer: coarse) {
    .playable:hover:not([aria-pressed='true']) {
      --raised: 1.4;
    }

    .cursor .face {
      outline: 0.24em solid var(--focus);
      box-shadow: 0 0 0 0.38em var(--felt-deep);
    }

    /* An outline alone is lost on a yellow card. */
    .cursor .face:not(:has(b))::before {
      content: '';
      position: absolute;
      top: -1.25em;
      left: 0.55em;
      width: 1.2em;
      height: 0.8em;
      background: var(--focus);
      clip-path: polygon(0 0, 100% 0, 50% 100%);
      forced-color-adjust: none;
    }
  }

  b {
    position: absolute;
    top: -0.9em;
    left: 0.45em;
    display: grid;
    place-content: center;
    width: 1.4em;
    height: 1.4em;
    border: 1px solid var(--card-ink);
    border-radius: 50%;
    background: var(--focus-on-felt);
    color: var(--card-ink);
  }

  .suggested {
    background: var(--card);
  }

  .played {
    border-color: var(--card);
    background: var(--card-ink);
    color: var(--card);
  }

  .isBeside {
    left: 1.9em;
  }

  /* Straight rows, in which no card takes room from another. Those that cannot be played fall into shadow. */
  .isForTouch {
    --lift: 0.2em;
    min-height: 4.4em;
    margin: 0.45em 0.2em 0.3em;

    button {
      --spread: 0;
      scale: none;
    }

    .sunk {
      --raised: 0;
    }

    &.hasChoice button:not(.playable, [aria-pressed='true']) .face {
      filter: brightness(0.55);
    }

    .playable .face {
      box-shadow: 0 0 0 0.18em var(--focus);
    }

    b {
      top: -0.4em;
      left: -0.3em;
    }
  }
</style>
