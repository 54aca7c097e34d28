<!-- The trays on the felt, and the pad beside them or else at their foot. It stays under the mouse from guess to guess. -->
<script lang="ts" generics="Options extends CodeOptions, Feedback">
  import type { Snippet } from 'svelte'
  import type { CodeOptions } from '@core/games/shared/code-game/types'
  import Seat from '../table/Seat.svelte'
  import { trayInPlay, type TrayContent } from './editing'
  import { GAP, layOut, PAD_WIDTH, TRAY } from './layout'
  import PegDrag from './PegDrag.svelte'
  import type { Skin } from './skin'
  import Tray from './Tray.svelte'

  interface Props {
    skin: Skin<Options, Feedback>
    positions: number
    attempts: number
    trays: readonly TrayContent<Feedback>[]
    /** Left out where the board is only looked at. */
    pad?: Snippet<[{ isWide: boolean }]>
  }

  const { skin, positions, attempts, trays, pad }: Props = $props()

  const SECRET = -1
  /** Below this height, in rem, the players' plates are small. */
  const LOW_ROOM = 34

  let width = $state(0)
  let height = $state(0)
  let padPixels = $state(0)
  const rem = $derived(width && parseFloat(getComputedStyle(document.documentElement).fontSize))
  const plates = $derived(trays[0].guesser ? (height / rem < LOW_ROOM ? 2.9 : 4) : 0)
  const layout = $derived(
    layOut({
      width: width / rem,
      height: height / rem - plates,
      trays: trays.length,
      attempts,
      withPad: pad !== undefined,
      rowWidth: (worded) => positions * skin.cellWidth(worded) + skin.marksWidth(positions, worded),
    }),
  )
  const { unit, pitch, worded, padHeight, isPadWide, padZoom } = $derived(layout)
  const isBeside = $derived(padHeight === 0)

  const played = $derived(Math.max(...trays.map(({ rows }) => rows.length)))
  const open = $derived(trays.find((tray) => tray.open)?.open)
  const openRow = $derived(open?.row)
  const current = $derived(openRow === 'secret' ? SECRET : Math.min(openRow ?? played - 1, attempts - 1))
  const gap = $derived(isBeside ? 0 : Math.max(padHeight, padPixels / rem + GAP))
  /** Empty rows that there is no room for are left out, so only a very long game scrolls. */
  const fitting = $derived(layout.rows - Math.ceil((gap - padHeight) / pitch))
  const shown = $derived(Math.max(fitting, played, current + 1))
  /** The last that is in view. */
  const lastRow = $derived(Math.max(current, fitting - 1))
  const rowTop = $derived(plates + unit * TRAY.head + pitch * lastRow)

  /** Of two trays that do not fit side by side, the one in play, until the other is asked for. */
  let chosen = $derived(trayInPlay(trays))
  const visible = $derived(layout.trays < trays.length ? [trays[chosen]] : trays)

  let room = $state<HTMLElement>()
  $effect(() => {
    const top = (rowTop + 1.5 * pitch + gap) * rem - height
    // Scrolling at once would lay the page out in the middle of a key press, and again for the frame.
    if (shown > fitting) requestAnimationFrame(() => room?.scrollTo({ top }))
  })
</script>

<div class="table felt">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it must scroll by keyboard) -->
  <div
    tabindex={shown > fitting ? 0 : undefined}
    class={['room', { scrolls: shown > fitting }]}
    bind:this={room}
    bind:offsetWidth={width}
    bind:offsetHeight={height}
    style:--gap="{GAP}rem"
  >
    <!-- Not before it is measured, or every row would be made twice. -->
    {#if width > 0}
      <div
        class={['layout', isBeside ? 'beside' : 'under', { isPadWide }]}
        style:--unit="{unit}rem"
        style:--pitch="{pitch}rem"
        style:--pad-width="{PAD_WIDTH * padZoom}rem"
        style:min-height="{plates + unit * (TRAY.head + TRAY.foot) + pitch * layout.rows + padHeight}rem"
      >
        <div class="trays">
          {#if plates}
            <div class="plates on-felt" style:height="{plates}rem" style:font-size="{plates / 4}rem">
              {#each trays as { guesser, title }, index (index)}
                {#if guesser && visible.length < trays.length}
                  <button aria-label={title} aria-pressed={index === chosen} onclick={() => (chosen = index)}>
                    <Seat {...guesser} />
                  </button>
                {:else if guesser}
                  <Seat {...guesser} />
                {/if}
              {/each}
            </div>
          {/if}
          {#each visible as content (trays.indexOf(content))}
            <Tray
              {skin}
              {positions}
              {attempts}
              {worded}
              {shown}
              {content}
              gap={{ after: lastRow, size: gap }}
            />
          {/each}
        </div>
        {#if open?.drop}<PegDrag {skin} ondrop={open.drop} />{/if}
        {#if pad}
          <div
            class="pad on-felt"
            style:--row-top="{rowTop}rem"
            style:--half-rows="{(pitch * (fitting - 1)) / 2}rem"
            style:--pad-height="{padPixels}px"
            bind:offsetHeight={padPixels}
          >
            <div style:zoom={padZoom}>{@render pad({ isWide: isPadWide })}</div>
          </div>
        {/if}
      </div>
    {/if}
  </div>
</div>

<style>
  .table {
    height: 100%;
    padding: clamp(0.2rem, 1.4cqmin, 1rem);
    overflow: clip;
  }

  .room {
    /* The felt is slow to paint, so what changes over it must not have it painted again. */
    will-change: transform;
    display: grid;
    grid-template-columns: 100%;
    place-items: safe center;
    height: 100%;
  }

  .scrolls {
    overflow: hidden auto;
    scrollbar-width: none;
  }

  .layout {
    position: relative;
    display: flex;
    align-items: start;
    justify-content: center;
  }

  .trays {
    display: grid;
    grid-auto-flow: column;
    gap: 0 var(--gap);
  }

  .trays > :global(section) {
    grid-row: 2;
  }

  .plates {
    display: grid;
    grid-area: 1 / 1 / 2 / span var(--trays, 1);
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: center;
    contain: inline-size;
    padding-bottom: 0.3em;
  }

  .trays:has(:global(section + section)) {
    --trays: 2;
  }

  .plates button {
    padding: 0.2em 0.4em 0.5em;
    border-bottom: 3px solid transparent;
  }

  .plates [aria-pressed='true'] {
    border-color: var(--on-felt);
  }

  .beside:has(.pad) {
    padding-right: calc(var(--pad-width) + var(--gap));
  }

  .beside .pad {
    position: absolute;
    right: 0;
    top: clamp(0px, var(--row-top) - var(--half-rows) - var(--pad-height) / 2, 100% - var(--pad-height));
    width: var(--pad-width);
  }

  .under {
    width: 100%;
  }

  .under .pad {
    position: absolute;
    top: calc(var(--row-top) + var(--pitch) + var(--gap) / 2);
    width: min(100%, 23.5rem);
  }

  .under .pad :global([data-ending]) {
    margin-top: 1.3rem;
  }

  .isPadWide .pad {
    width: min(100%, 44rem);
  }
</style>
