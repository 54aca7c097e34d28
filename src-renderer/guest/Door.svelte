<!-- For a browser that has no place at the table: a new name, or the way back to an old one. -->
<script lang="ts">
  import type { GuestState } from '@core/api/guests'
  import { gameWords } from '@core/games'
  import { t } from '../state/profile.svelte'
  import Button from '../ui/Button.svelte'
  import Emblem from '../ui/Emblem.svelte'
  import { settlesOnChange } from '../ui/settle'
  import { connection } from './connection.svelte'
  import Sheet from './Sheet.svelte'
  import SitForm from './SitForm.svelte'

  const { game, isPlaying, guests, emblemsTaken, claim }: Extract<GuestState, { stage: 'door' }> = $props()
  let isReturning = $state(false)

  // A seat's own code comes after the #, which no server's log is sent.
  const code = location.hash.slice(1)
  history.replaceState(null, '', location.pathname)
  if (/^\w{8}$/.test(code)) connection.tell('party:claim', { code })
</script>

<Sheet title={t.guest.welcome(gameWords(t, game).name)}>
  <div class="stack" {@attach isReturning || claim ? settlesOnChange : undefined}>
    {#if claim}
      <p role="status">{(claim.isRefused ? t.guest.claimRefused : t.guest.claiming)(claim.name)}</p>
      <Button onclick={() => connection.tell('party:claim', {})}>{t.shell.back}</Button>
    {:else if isReturning}
      <p>{t.guest.whichAreYou}</p>
      <div class="names">
        {#each guests as { name, emblem } (name)}
          <Button onclick={() => connection.tell('party:claim', { name })}>
            <span class="cluster">
              {#if emblem}<Emblem {emblem} />{/if}<bdi>{name}</bdi>
            </span>
          </Button>
        {/each}
      </div>
      <Button kind="quiet" onclick={() => (isReturning = false)}>{t.shell.back}</Button>
    {:else}
      {#if isPlaying}<p class="muted">{t.guest.started}</p>{/if}
      <SitForm taken={emblemsTaken} />
      {#if guests.length > 0}<Button onclick={() => (isReturning = true)}>{t.guest.returning}</Button>{/if}
    {/if}
  </div>
</Sheet>

<style>
  .names {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
    gap: 0.4rem;
  }
</style>
