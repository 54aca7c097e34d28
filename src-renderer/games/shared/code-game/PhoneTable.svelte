<!-- On a phone: one tray, whose rows scroll, and a pad that stays under the thumb. -->
<script lang="ts" generics="Options extends CodeOptions, Feedback">
  import { tick, type ComponentProps } from 'svelte'
  import type { CodeOptions } from '@core/games/shared/code-game/types'
  import { FINGER } from '../../../ui/device'
  import Seat from '../table/Seat.svelte'
  import type CodeTable from './CodeTable.svelte'
  import { trayInPlay } from './editing'
  import { layOutForPhone } from './layout'
  import PegDrag from './PegDrag.svelte'
  import Tray from './Tray.svelte'

  const { skin, positions, attempts, trays, pad }: ComponentProps<typeof CodeTable<Options, Feedback>> =
    $props()

  let width = $state(0)
  let height = $state(0)
  const { unit, worded, isCramped } = $derived(
    layOutForPhone(
      width,
      FINGER,
      (worded) => positions * skin.cellWidth(worded) + skin.marksWidth(positions, worded),
    ),
  )
  const pitch = $derived(Math.max(unit, FINGER))

  /** The tray in play, until the other is asked for. */
  const inPlay = $derived(trayInPlay(trays))
  const played = $derived(trays[inPlay].rows.length)
  let chosen = $derived((void played, inPlay))
  const content = $derived(trays[chosen])
  const { open } = $derived(content)
  const shown = $derived(
    Math.min(attempts, Math.max(content.rows.length + 1, Math.floor(height / pitch) - 2)),
  )

  let room = $state<HTMLElement>()
  /** The row that a hint speaks of, or else the one in play. */
  const sought = $derived(
    content.cited?.rows[0] ?? (open?.row === 'secret' ? -1 : (open?.row ?? content.rows.length - 1)),
  )
  $effect(() => {
    void [width, height, chosen, sought]
    // The rows are drawn only after the room has been measured.
    void tick().then(() => {
      if (sought < 0) room?.scrollTo(0, 0)
      else room?.querySelectorAll('li')[sought]?.scrollIntoView({ block: 'nearest' })
    })
  })
</script>

<div class="table phone" style:--unit="{unit}px" style:--pitch="{pitch}px">
  {#if trays[0].guesser}
    <div class="plates on-felt">
      {#each trays as { guesser, title }, index (index)}
        {#if guesser && trays.length > 1}
          <button aria-label={title} aria-pressed={index === chosen} onclick={() => (chosen = index)}>
            <Seat {...guesser} />
          </button>
        {:else if guesser}
          <Seat {...guesser} />
        {/if}
      {/each}
    </div>
  {/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it must scroll by keyboard) -->
  <div
    class={['room', { isCramped }]}
    tabindex="0"
    bind:this={room}
    bind:clientWidth={width}
    bind:clientHeight={height}
  >
    {#if width > 0}
      {#key chosen}<Tray {skin} {positions} {attempts} {worded} {shown} {content} />{/key}
    {/if}
  </div>
  {#if open?.drop}<PegDrag {skin} ondrop={open.drop} />{/if}
  {#if pad}<div class="pad on-felt">{@render pad({ isWide: false })}</div>{/if}
</div>

<style>
  .table {
    --least-text: 14px;
    --least-target: 44px;
    position: relative;
    display: grid;
    grid-template: 'plates' auto 'room' minmax(0, 1fr) 'pad' auto / 100%;
    height: 100%;
    overflow: clip;
    background: var(--felt);
    font-size: 0.9rem;
  }

  .plates {
    --seat-width: 100%;
    display: grid;
    grid-area: plates;
    grid-auto-columns: minmax(0, 10rem);
    grid-auto-flow: column;
    justify-content: center;
    padding-block: 1px;

    button {
      height: var(--least-target);
      padding-inline: 0.25rem;
      border-bottom: 3px solid transparent;
      text-align: left;
    }

    [aria-pressed='true'] {
      border-color: var(--on-felt);
    }
  }

  .room {
    display: grid;
    grid-area: room;
    place-content: start center;
    padding-block: 0.2rem 0.5rem;
    overflow: hidden auto;
    outline: none;
    scroll-padding-block: calc(1.2 * var(--unit)) 0.5rem;
    scrollbar-width: none;
  }

  /* Places that are too narrow for a finger spread over the whole of the row that is being filled. */
  .isCramped :global(:is(li, .secret):has([data-place])) {
    justify-content: center;
    width: 0;
    padding: 0;
    margin-inline: auto;
    box-shadow: none;

    :global(:is(.number, .marks)) {
      display: none;
    }

    :global(.cells) {
      border-radius: var(--round);
      background: var(--tray-lit);
    }
  }

  @container (aspect-ratio > 1.4) and (width < 36rem) {
    .table .plates {
      grid-auto-flow: row;
    }

    .table :is(.plates, .pad) {
      width: 9.5rem;
    }
  }

  .pad {
    grid-area: pad;
    max-height: 65cqh;
    overflow: hidden auto;

    &:has(:global([data-ending])) {
      padding: 0.3rem;
      overflow: visible;
    }
  }

  @container (aspect-ratio > 1.4) {
    .table {
      grid-template: 'room plates' auto 'room pad' minmax(0, 1fr) / minmax(0, 1fr) auto;
    }

    .plates,
    .pad {
      width: 15.5rem;
    }

    .pad {
      align-self: center;
      max-height: 100%;
    }

    :global(.isNoting) .plates {
      display: none;
    }
  }

  /* The notes take its place. */
  :global(.isNoting) .pad {
    display: none;
  }
</style>
