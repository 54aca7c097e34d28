<!-- The host's say over guests' seats during play. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import type { Attendance, TableFrame } from '@core/api/seat'
  import { GUEST } from '@core/contract/seats'
  import { hosting } from '../../state/hosting.svelte'
  import { announce } from '../../state/notices.svelte'
  import { t } from '../../state/profile.svelte'
  import Bot from '@lucide/svelte/icons/bot'
  import Button from '../../ui/Button.svelte'
  import { seatingOf } from '../../table/narration'
  import Scoreboard from '../../table/Scoreboard.svelte'
  import QrCode from './QrCode.svelte'

  const { frame, attendance, onclear }: { frame: TableFrame; attendance: Attendance; onclear: () => void } =
    $props()
  const { away, standIns, removed } = $derived(attendance)
  const { turn } = $derived(frame)

  /** Whom the game is waiting for in vain. */
  const missing = $derived(
    turn !== undefined && away.includes(turn) && !standIns.includes(turn)
      ? seatingOf(frame).names[turn]
      : undefined,
  )
  $effect(() => announce(missing ? t.hosting.isAway(missing) : ''))

  function standIn(seat: number, wanted: boolean): void {
    hosting.change({ type: 'standIn', seat, wanted })
  }
</script>

{#if missing && turn !== undefined}
  <div class="card stack waiting">
    <p>{t.hosting.isAway(missing)}</p>
    {#if frame.wins}<Button icon={Bot} onclick={() => standIn(turn, true)}>{t.hosting.handOver}</Button>{/if}
  </div>
{/if}
<Scoreboard {frame} {onclear}>
  {#snippet actions(seat, name)}
    <!-- A removal cannot be undone, so it is offered only once a computer has the seat. -->
    <span class="buttons">
      {#if frame.seats[seat] === GUEST && !removed.includes(seat) && frame.wins}
        {#if standIns.includes(seat)}
          <Button
            kind="quiet"
            icon={X}
            label={t.players.remove(name)}
            onclick={() => hosting.change({ type: 'remove', seat })}
          />
        {:else}
          <Button
            kind="quiet"
            icon={Bot}
            label="{name}: {t.hosting.handOver}"
            onclick={() => standIn(seat, true)}
          />
        {/if}
      {/if}
    </span>
    {#if standIns.includes(seat) && !removed.includes(seat)}
      <span class="back">
        <Button kind={away.includes(seat) ? 'plain' : 'primary'} onclick={() => standIn(seat, false)}>
          {t.hosting.giveBack}
        </Button>
      </span>
    {/if}
  {/snippet}
</Scoreboard>
<!-- The way back, for a guest who has closed their tab. -->
{#if away.length > 0 && hosting.current}<div class="card"><QrCode url={hosting.current.url} /></div>{/if}

<style>
  .waiting {
    background: var(--notice);
    font-weight: 550;
  }

  .buttons {
    display: flex;
    justify-content: flex-end;
    width: 2.1rem;
    margin-right: -0.5rem;
  }

  .back {
    display: grid;
    width: 100%;
    margin-bottom: 0.3rem;
  }
</style>
