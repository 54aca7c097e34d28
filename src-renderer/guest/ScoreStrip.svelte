<!-- The evening's score beside a result: under the board, or at its side where the screen is wide. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import type { TableFrame } from '@core/api/seat'
  import { seatingOf } from '../table/narration'
  import { t } from '../state/profile.svelte'
  import Emblem from '../ui/Emblem.svelte'

  const { frame, wins }: { frame: TableFrame; wins: readonly number[] } = $props()
  const rows = $derived(
    seatingOf(frame)
      .nameplates.map((nameplate, seat) => ({ ...nameplate, seat }))
      .sort((a, b) => wins[b.seat] - wins[a.seat]),
  )
</script>

<section aria-label={t.hosting.score}>
  <h2>{t.hosting.score}</h2>
  <ul>
    {#each rows as { name, emblem, seat } (seat)}
      <li>
        {#if frame.attendance?.wantRematch.includes(seat)}
          <Check size="1.2em" color="var(--good)" role="img" aria-label={t.hosting.wantsRematch} />
        {:else}
          <Emblem {emblem} size="1.2em" />
        {/if}
        <bdi>{name}</bdi>
        <strong aria-hidden="true">{wins[seat]}</strong>
        <span class="spoken">{t.players.wins(wins[seat])}</span>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    flex: none;
    padding: 0.3rem 0.5rem;
    background: var(--surface);
    font-size: 0.9rem;
  }

  h2 {
    margin-bottom: 0.1rem;
    font-size: 1rem;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.8rem;
  }

  li {
    position: relative;
    display: flex;
    gap: 0.25rem;
    align-items: center;
  }

  bdi {
    flex: 1;
    overflow-wrap: anywhere;
  }

  @media (orientation: landscape) {
    section {
      width: clamp(9rem, 20vw, 14rem);
      overflow-y: auto;
    }

    ul {
      display: block;
    }
  }
</style>
