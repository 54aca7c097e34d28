<!-- The host's say over guests' seats during play. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import type { Attendance, TableFrame } from '@core/api/seat'
  import type { Hosting } from '@core/api/hosting'
  import { GUEST } from '@core/contract/seats'
  import { hosting } from '../../state/hosting.svelte'
  import { announce, send } from '../../state/notices.svelte'
  import { t } from '../../state/profile.svelte'
  import Bot from '@lucide/svelte/icons/bot'
  import Button from '../../ui/Button.svelte'
  import { seatingOf } from '../../table/narration'
  import Scoreboard from '../../table/Scoreboard.svelte'
  import { settlesOnChange } from '../../ui/settle'
  import Claims from './Claims.svelte'
  import QrCode from './QrCode.svelte'

  const { frame, attendance, onclear }: { frame: TableFrame; attendance: Attendance; onclear: () => void } =
    $props()
  const { away, standIns, left } = $derived(attendance)
  const { url, address, networks = [], seated = [] } = $derived(hosting.current ?? ({} as Partial<Hosting>))
  const isCutOff = $derived(url !== undefined && !networks.some((network) => network.address === address))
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

<Claims />
{#if isCutOff}
  <div class="card stack waiting" role="alert">
    <p>{t.hosting.addressGone}</p>
    {#each networks.filter(({ kind }) => kind === 'home') as { address } (address)}
      <Button onclick={() => send('host:network', address)}>{t.hosting.moveTo(address)}</Button>
    {/each}
  </div>
{/if}
{#if missing && turn !== undefined}
  <div class="card stack waiting">
    <p>{t.hosting.isAway(missing)}</p>
    {#if frame.wins}<Button icon={Bot} onclick={() => standIn(turn, true)}>{t.hosting.handOver}</Button>{/if}
  </div>
{/if}
<Scoreboard {frame} {onclear}>
  {#snippet actions(seat, name)}
    <!-- A removal cannot be undone, so it is offered only once a computer has the seat. -->
    <span class="buttons" {@attach settlesOnChange}>
      {#if frame.seats[seat] === GUEST && !left.includes(seat) && frame.wins}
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
    {#if standIns.includes(seat) && !left.includes(seat)}
      <span class="back">
        <Button kind={away.includes(seat) ? 'plain' : 'primary'} onclick={() => standIn(seat, false)}>
          {t.hosting.giveBack}
        </Button>
      </span>
    {/if}
  {/snippet}
</Scoreboard>
{#each seated as { person, wayBack }, seat (seat)}
  {#if wayBack && person?.name}
    <details class="card">
      <summary>{t.hosting.showWayBack(person.name)}</summary>
      <p class="muted">{t.hosting.wayBack(person.name)}</p>
      <QrCode url={wayBack} />
    </details>
  {/if}
{/each}
{#if url}<details class="card"><summary>{t.hosting.invite}</summary><QrCode {url} /></details>{/if}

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
