<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up'
  import Plus from '@lucide/svelte/icons/plus'
  import X from '@lucide/svelte/icons/x'
  import type { HostChange, Hosting } from '@core/api/hosting'
  import { GUEST, isHuman, PERSON } from '@core/contract/seats'
  import { gameById } from '@core/games'
  import { nameplatesAt } from '@core/seating/nameplates'
  import { bots } from '../../state/bots.svelte'
  import { hosting } from '../../state/hosting.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import Emblem from '../../ui/Emblem.svelte'
  import { settleAfterTap } from '../../ui/settle'

  const { table }: { table: Hosting } = $props()
  const { game, seated, waiting } = $derived(table)
  const { computers, seatRange } = $derived(gameById(game))
  const seats = $derived(seated.map(({ player }) => player))
  const people = $derived(seated.map(({ person }) => person))
  const nameplates = $derived(nameplatesAt(t, game, seats, people))
  const words = $derived(t.hosting)
  const hasRoom = $derived(seated.length < seatRange.max)
  let list: HTMLElement

  /** The button that was pressed may vanish, and the focus with it. */
  function change(wanted: HostChange): void {
    if (wanted.type !== 'add' || seated.length + 1 === seatRange.max) list.focus()
    if (wanted.type === 'remove') settleAfterTap(list)
    hosting.change(wanted)
  }
</script>

<div class="seats">
  <ol aria-label={words.seats} aria-live="polite" tabindex="-1" bind:this={list}>
    {#each seated as { player, isAway, wins }, seat (seat)}
      {const { name, emblem } = $derived(nameplates[seat])}
      <li class="one-line">
        <Emblem {emblem} size="2rem" />
        <span class="who"><bdi>{name}</bdi></span>
        {#if wins > 0}<span class="muted">{t.players.wins(wins)}</span>{/if}
        {#if isHuman(player)}
          <span class="muted">{player === PERSON ? words.here : isAway ? words.away : words.guest}</span>
        {:else}
          <select
            class="text-input"
            aria-label={t.table.player(seat + 1)}
            value={player}
            onchange={({ currentTarget }) =>
              hosting.change({ type: 'replace', seat, player: currentTarget.value })}
          >
            {#each bots.choices(game, seats) as { value, label } (value)}<option {value}>
                {label}
              </option>{/each}
          </select>
        {/if}
        <Button
          kind="quiet"
          icon={ArrowUp}
          label={words.raise(name)}
          disabled={seat === 0}
          onclick={() => change({ type: 'raise', seat })}
        />
        <Button
          kind="quiet"
          icon={X}
          label={t.players.remove(name)}
          onclick={() => change({ type: 'remove', seat })}
        />
      </li>
    {/each}
    {#each waiting as { player, person, isAway }, at (at)}
      {#if player === GUEST && person?.name && person.emblem}
        <li class="one-line">
          <Emblem emblem={person.emblem} size="2rem" />
          <span class="who"><bdi>{person.name}</bdi></span>
          <span class="muted">{isAway ? words.away : words.noSeatYet}</span>
          <Button
            kind="quiet"
            icon={X}
            label={t.players.remove(person.name)}
            onclick={() => change({ type: 'remove', seat: seated.length + at })}
          />
        </li>
      {/if}
    {/each}
  </ol>
  {#if hasRoom}
    <div class="one-line more">
      <span class="muted">{seats.includes(GUEST) ? '' : words.waiting}</span>
      <Button icon={Plus} onclick={() => change({ type: 'add', player: computers[computers.length >> 1] })}>
        {words.addComputer}
      </Button>
    </div>
  {/if}
</div>

<style>
  .seats {
    flex: 1;
  }

  ol {
    outline: none;
  }

  li,
  .more {
    padding: 0.3rem 0;
    border-top: 1px solid var(--line);
  }

  .who,
  .more span {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .who {
    margin-left: 0.2rem;
    font-weight: 550;
  }

  .more {
    padding-top: 0.6rem;
  }

  select {
    max-width: 9rem;
  }
</style>
