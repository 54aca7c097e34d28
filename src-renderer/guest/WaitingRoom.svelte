<script lang="ts">
  import type { GuestState } from '@core/api/guests'
  import { GUEST, SPECTATOR } from '@core/contract/seats'
  import { gameWords } from '@core/games'
  import { nameplatesAt } from '@core/seating/nameplates'
  import { GAME_UIS } from '../games'
  import { t } from '../state/profile.svelte'
  import Rules from '../table/Rules.svelte'
  import Advanced from '../ui/Advanced.svelte'
  import Button from '../ui/Button.svelte'
  import Emblem from '../ui/Emblem.svelte'
  import LeaveButton from './LeaveButton.svelte'
  import Sheet from './Sheet.svelte'
  import SitForm from './SitForm.svelte'

  const {
    game,
    options,
    seat,
    seats,
    own,
    people,
    wins,
    allowsHints,
    turnSeconds,
    isLoaded,
  }: Extract<GuestState, { stage: 'lobby' }> & { isLoaded: boolean } = $props()
  const taken = $derived(people.flatMap((person, at) => (at !== seat && person?.emblem) || []))
  let isChanging = $state(false)
</script>

<Sheet title="{gameWords(t, game).name} · {seat === SPECTATOR ? t.hosting.noSeatYet : t.guest.seated}">
  {#if isChanging}
    <SitForm {taken} was={own} onsit={() => (isChanging = false)} />
  {:else}
    <ol aria-label={t.hosting.seats}>
      {#each nameplatesAt(t, game, seats, people) as { name, emblem }, at (at)}
        <li class={{ own: at === seat }} aria-current={at === seat}>
          {#if seats[at] === GUEST && !people[at]}
            <span class="vacant"></span><span class="muted">{t.guest.vacant}</span>
          {:else}
            <Emblem {emblem} size="1.9rem" /><span class="who">
              <bdi>{name}</bdi>
              {#if wins[at] > 0}<span class="muted">{t.players.wins(wins[at])}</span>{/if}
            </span>
          {/if}
        </li>
      {/each}
    </ol>
    <p class="muted" role="status">{seat === SPECTATOR ? t.guest.watching : t.guest.waiting}</p>
    {#if isLoaded}
      {const rules = $derived(GAME_UIS[game].rulesInForce?.({ options, seats }) ?? [])}
      <div class="cluster setup">
        <p><strong>{GAME_UIS[game].summarise({ options, seats })}</strong></p>
        <ul aria-label={t.shell.help.rules}>
          {#each [...rules.map((rule) => rule && rule.name), allowsHints && t.hosting.hints].filter(Boolean) as name (name)}
            <li>{name}</li>
          {/each}
        </ul>
      </div>
      {#if turnSeconds > 0}<p>{t.hosting.clockRule(turnSeconds)}</p>{/if}
      <Advanced title={t.shell.help.rules}><Rules {game} setup={{ options, seats }} /></Advanced>
    {/if}
    <div class="actions">
      <Button onclick={() => (isChanging = true)}>{t.guest.change}</Button>
      <LeaveButton />
    </div>
  {/if}
</Sheet>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
    gap: 0.2rem;
  }

  ol li {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    padding: 0.2rem;
    border-radius: 2rem;
    overflow-wrap: anywhere;
  }

  .own {
    background: var(--accent-soft);
    font-weight: 650;
  }

  .vacant {
    flex: none;
    width: 1.9rem;
    aspect-ratio: 1;
    border: 2px dashed var(--line-strong);
    border-radius: 50%;
  }

  .who {
    display: grid;
    justify-items: start;
    line-height: 1.15;
  }

  .setup {
    gap: 0.25rem;

    p {
      margin-right: 0.4rem;
    }
  }

  /* The rules run on from the summary, or a phone on its side has no room for the buttons. */
  ul {
    display: contents;
  }

  ul li {
    padding: 0.1rem 0.6rem;
    border-radius: 1rem;
    background: var(--sunken);
    font-size: 0.9rem;
  }

  .actions {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;

    :global(button) {
      padding-inline: 0.3rem;
    }
  }
</style>
