<!--
  A felt table under a lamp, with seats round it. It fills a size container, and all on it is measured in ems. On a
  phone the felt fills the room, which has the class `phone` and that of its shape.
-->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Seat } from '@core/contract/seats'
  import { phone } from '../../../ui/device'
  import { phonePlan, seatsRound, shapeOf, type Plan, type Shape } from './seating'

  interface Props {
    plan: Plan
    count: number
    /** The seat at the foot of the table, which is for `near` to draw. */
    nearest: Seat
    place: Snippet<[Seat, Shape]>
    middle: Snippet<[Shape]>
    /** On a phone, a child with the class `grows` takes most of the room that is to spare. */
    near: Snippet<[Shape]>
    /** Whatever is in the air. */
    above: Snippet
  }

  const { plan, count, nearest, place, middle, near, above }: Props = $props()

  let width = $state(0)
  let height = $state(0)
  const shape = $derived(shapeOf(width, height, phone.current))
  const small = $derived(shape === 'wide' ? undefined : phonePlan(shape, width, height, count - 1))
  const sides = $derived(Object.entries(seatsRound(count, nearest, small ? [] : plan.eachSide)))
</script>

<div
  class={['room on-felt', shape, { phone: small, crowded: count > 4 }]}
  style:font-size={small ? `${small.font}px` : `min(100cqw / ${plan.width}, 100cqh / ${plan.height})`}
  style:--per-row={small?.perRow}
  data-felt
  bind:offsetWidth={width}
  bind:offsetHeight={height}
>
  <div class="felt"></div>
  {#each sides as [side, seats] (side)}
    <div class={side} data-seats={seats.length}>
      {#each seats as seat (seat)}<div>{@render place(seat, shape)}</div>{/each}
    </div>
  {/each}
  <div class="middle">{@render middle(shape)}</div>
  <div class="near">{@render near(shape)}</div>
  {@render above()}
</div>

<style>
  .room {
    position: relative;
    display: grid;
    grid-template:
      'top top top' auto
      'left middle right' minmax(0, 1fr)
      'near near near' auto
      / auto minmax(0, 1fr) auto;
    height: 100%;
    padding: 0.9em max(0.8em, (100cqw - 66em) / 2) 0.7em;
    overflow: clip;
    border-radius: var(--radius-large);
    background: var(--room) radial-gradient(ellipse at 50% 45%, var(--room-lit) 35%, transparent 85%);
    isolation: isolate;
  }

  .felt {
    position: absolute;
    inset: 2.7em max(2.2em, (100cqw - 61em) / 2) 6.8em;
    z-index: -1;
    /* Its shadows are slow to paint, so what moves over it must not have it painted again. */
    will-change: transform;
    border-width: 1.05em;
    border-radius: 16em;
    box-shadow:
      inset 0 0 0 0.12em #00000080,
      inset 0 0.4em 1.4em #00000080,
      0 0 0 0.1em #ffffff1a,
      0 0.5em 0 #3b2310,
      0 1.2em 2em #00000099;

    &::after {
      content: '';
      position: absolute;
      inset: 1.1em;
      border: 0.08em dashed #f6f1e71f;
      border-radius: 15em;
    }
  }

  .top {
    display: flex;
    grid-area: top;
    gap: 0.3em;
    justify-content: space-evenly;
  }

  /* These follow the curve of the rim. */
  .wide .top {
    gap: clamp(0.6em, 50cqw - 23em, 4em);
    justify-content: center;

    &[data-seats='2'] {
      column-gap: 7em;
    }

    &[data-seats='4'] {
      column-gap: 1.4em;
    }

    &:is([data-seats='3'], [data-seats='4']) > :is(:first-child, :last-child) {
      translate: 0 0.6em;
    }
  }

  .wide [data-seats='3'] > :first-child,
  .wide [data-seats='3'] > :last-child {
    position: relative;
    left: var(--inwards);
  }

  .left,
  .right {
    --inwards: -0.7em;
    display: flex;
    grid-area: right;
    flex-direction: column;
    justify-content: space-evenly;
    margin-block: 0.6em -0.9em;
  }

  .left {
    --inwards: 0.7em;
    grid-area: left;
    flex-direction: column-reverse;
  }

  .middle {
    position: relative;
    display: flex;
    grid-area: middle;
    flex-direction: column;
    gap: 0.3em;
    align-items: center;
    justify-content: center;
    min-height: 0;
    padding-inline: 0.8em;
    text-align: center;
  }

  .near {
    display: grid;
    grid-area: near;
    grid-template-columns: minmax(0, 1fr);
    align-content: end;
  }

  /* It scrolls only for a long score sheet. */
  .phone {
    --least-text: 14px;
    gap: 0.2em;
    padding: 0.3em;
    overflow: hidden auto;
    border-radius: 0;
    background: radial-gradient(ellipse at 50% 42%, #20604d, var(--felt) 65%, #12372f);
    line-height: 1.2;

    :is(.felt, .left, .right) {
      display: none;
    }

    .top {
      flex-wrap: wrap;
      gap: 0.25em;

      > * {
        width: calc((100% + 0.25em) / var(--per-row) - 0.26em);
        max-width: 11.5em;
      }
    }

    .middle {
      flex: 1 0 auto;
      gap: 0.15em;
      min-height: auto;
      padding: 0;
    }

    .near {
      display: flex;
      flex: none;
      flex-direction: column;
      justify-content: flex-end;
    }

    .near:has(> :global(.grows)) {
      flex: 5 0 auto;
    }
  }

  .tall,
  .flat:has(:global(.sheet)) {
    display: flex;
    flex-direction: column;
  }

  .flat {
    grid-template: 'top top' auto 'middle near' 1fr / minmax(0, 5fr) minmax(0, 9fr);
    column-gap: 0.5em;
  }
</style>
