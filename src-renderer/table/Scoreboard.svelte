<!-- Between people: the running score, and at a hosted table who is there. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { TableFrame } from '@core/api/seat'
  import type { Seat } from '@core/contract/seats'
  import { t } from '../state/profile.svelte'
  import Button from '../ui/Button.svelte'
  import Emblem from '../ui/Emblem.svelte'
  import { seatingOf } from './narration'

  interface Props {
    frame: TableFrame
    onclear?: () => void
    /** What the host can do about a seat. */
    actions?: Snippet<[Seat, string]>
  }

  const { frame, onclear, actions }: Props = $props()
  const { attendance, wins } = $derived(frame)
  const title = $derived(attendance ? t.hosting.score : t.players.score)

  function noteOn(seat: Seat): string | undefined {
    if (attendance?.left.includes(seat)) return t.hosting.hasLeft
    if (attendance?.standIns.includes(seat)) return t.hosting.standIn
    if (attendance?.away.includes(seat)) return t.hosting.away
    return attendance?.wantRematch.includes(seat) ? t.hosting.wantsRematch : undefined
  }
</script>

<section class="card stack tight" aria-label={title}>
  <div class="cluster apart">
    <h2>{title}</h2>
    {#if onclear && wins?.some(Boolean)}<Button kind="quiet" onclick={onclear}>
        {t.players.clearScore}
      </Button>{/if}
  </div>
  <ul>
    {#each seatingOf(frame).nameplates as { name, emblem }, seat (seat)}
      <li>
        <Emblem {emblem} />
        <span class="who">
          <bdi>{name}</bdi>
          {#if noteOn(seat)}<span class="muted">{noteOn(seat)}</span>{/if}
        </span>
        {#if wins?.some(Boolean)}
          <strong aria-hidden="true">{wins[seat]}</strong>
          <span class="spoken">{t.players.wins(wins[seat])}</span>
        {/if}
        {@render actions?.(seat, name)}
      </li>
    {/each}
  </ul>
  {#if attendance?.watchers.length}<p class="muted">{t.hosting.watchers(attendance.watchers)}</p>{/if}
</section>

<style>
  .apart > :global(button) {
    margin: -0.5rem;
  }

  li {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 0.5rem;
    align-items: center;
    min-height: 2.1rem;
  }

  .who {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  bdi {
    justify-self: start;
  }
</style>
