<script lang="ts">
  import type { GameId } from '@core/games'
  import { loadGames } from '../games'
  import Notices from '../shell/Notices.svelte'
  import { holdKey } from '../state/held-keys'
  import { handleKey } from '../state/keys.svelte'
  import { t } from '../state/profile.svelte'
  import ClaimQuestion from '../table/ClaimQuestion.svelte'
  import Button from '../ui/Button.svelte'
  import { finishAnimations } from '../ui/motion'
  import { wakeSound } from '../ui/sound'
  import Door from './Door.svelte'
  import GuestTable from './GuestTable.svelte'
  import { connection } from './connection.svelte'
  import Sheet from './Sheet.svelte'
  import WaitingRoom from './WaitingRoom.svelte'

  const { status, state: shown } = $derived(connection)
  const game = $derived(shown?.stage === 'table' ? shown.frame.game : shown?.game)
  let loaded = $state<GameId>()

  // The script in index.html listens, and tries the page once more.
  $effect(() => {
    const wanted = game
    if (wanted && status === 'up')
      loadGames([wanted]).then(
        () => {
          loaded = wanted
          dispatchEvent(new Event('load-done'))
        },
        () => dispatchEvent(new Event('load-failed')),
      )
  })

  /** Shortcuts are the browser's. */
  const isOurs = ({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean => !ctrlKey && !metaKey && !altKey
</script>

<svelte:window
  onkeydowncapture={(event) => {
    finishAnimations()
    if (isOurs(event) && status === 'up') holdKey(event)
  }}
  onclickcapture={wakeSound}
  onpointerdowncapture={finishAnimations}
  onkeydown={(event) => isOurs(event) && handleKey(event)}
/>

<!-- It takes room of its own, in place of the table's bar. -->
{#each status === 'up' && shown && shown.stage !== 'door' ? shown.claims.slice(0, 1) : [] as claim (claim.id)}
  <div class="claim" data-banner>
    <ClaimQuestion {claim} onanswer={(agrees) => connection.tell('party:vote', { id: claim.id, agrees })} />
  </div>
{/each}
{#if status !== 'up' && status !== 'down'}
  <Sheet title="Parlour">
    <p role="alert">{t.guest.farewells[status]}</p>
    {#if status === 'elsewhere' || status === 'left' || status === 'lost'}
      <Button kind="primary" onclick={() => connection.connect()}>
        {{ elsewhere: t.guest.playHere, left: t.guest.joinAgain, lost: t.shell.tryAgain }[status]}
      </Button>
    {/if}
  </Sheet>
{:else if shown?.stage === 'door'}
  <Door {...shown} />
{:else if shown?.stage === 'lobby'}
  <WaitingRoom {...shown} isLoaded={loaded === game} />
{:else if shown && loaded === game}
  {#key shown.frame.key}<GuestTable frame={shown.frame} />{/key}
{:else}
  <Sheet title="Parlour"><p role="status">{t.guest.connecting}</p></Sheet>
{/if}
{#if status === 'down' && shown}<p class="lost" role="status">{t.guest.reconnecting}</p>{/if}
<Notices />

<style>
  .claim > :global(section) {
    flex-flow: row wrap;
    gap: 0.2rem 0.5rem;
    align-items: center;
    justify-content: flex-end;
    padding: 0.15rem 0.5rem;
    border: 0;
    border-radius: 0;
    font-size: var(--least-text);
    line-height: 1.2;

    > :global(p) {
      flex: 1 1 18rem;
    }
  }

  /* A link that is mended at once is not worth a flash. */
  .lost {
    position: fixed;
    inset: 0 0 auto;
    z-index: 60;
    display: grid;
    place-items: center;
    min-height: 3rem;
    padding: 0.3rem 1rem;
    background: var(--notice);
    font-weight: 550;
    text-align: center;
    animation: appear 0.6s step-end;
  }

  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
</style>
