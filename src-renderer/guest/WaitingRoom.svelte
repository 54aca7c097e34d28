<script lang="ts">
  import { GUEST, type Player, type Seat } from '@core/contract/seats'
  import { gameWords, type GameId } from '@core/games'
  import type { Person } from '@core/match/people'
  import { nameplatesAt } from '@core/seating/nameplates'
  import { t } from '../state/profile.svelte'
  import Button from '../ui/Button.svelte'
  import Emblem from '../ui/Emblem.svelte'
  import Sheet from './Sheet.svelte'
  import SitForm from './SitForm.svelte'

  const {
    game,
    seat,
    seats,
    people,
  }: { game: GameId; seat: Seat; seats: Player[]; people: (Person | null)[] } = $props()
  const taken = $derived(people.flatMap((person, at) => (at !== seat && person?.emblem) || []))
  let isChanging = $state(false)
</script>

<Sheet title="{gameWords(t, game).name} · {t.guest.seated}">
  {#if isChanging}
    <SitForm {taken} was={people[seat]} onsit={() => (isChanging = false)} />
  {:else}
    <ol aria-label={t.hosting.seats}>
      {#each nameplatesAt(t, game, seats, people) as { name, emblem }, at (at)}
        <li class={{ own: at === seat }} aria-current={at === seat}>
          {#if seats[at] === GUEST && !people[at]}
            <span class="vacant"></span><span class="muted">{t.guest.vacant}</span>
          {:else}
            <Emblem {emblem} size="2.4rem" /><bdi>{name}</bdi>
          {/if}
        </li>
      {/each}
    </ol>
    <p class="muted" role="status">{t.guest.waiting}</p>
    <Button onclick={() => (isChanging = true)}>{t.guest.change}</Button>
  {/if}
</Sheet>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(12rem, 1fr));
    gap: 0.2rem;
  }

  li {
    display: flex;
    gap: 0.7rem;
    align-items: center;
    padding: 0.3rem;
    border-radius: 2rem;
    overflow-wrap: anywhere;
  }

  .own {
    background: var(--accent-soft);
    font-weight: 650;
  }

  .vacant {
    width: 2.4rem;
    aspect-ratio: 1;
    border: 2px dashed var(--line-strong);
    border-radius: 50%;
  }
</style>
