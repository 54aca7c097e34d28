<script lang="ts">
  import { onMount } from 'svelte'
  import { HOSTED_GAMES } from '@core/api/hosting'
  import { gameWords, PLACE_IDS, placeOf, type GameId } from '@core/games'
  import type { WhoIsWho } from '@core/profile/who-is-who'
  import { loadGames } from '../games'
  import { listen, openDropped, request } from '../state/bridge'
  import { messageOf } from '../state/latest'
  import { enabledCommands, useCommands } from '../state/commands.svelte'
  import { holdKey, holdKeysDuring } from '../state/held-keys'
  import { hosting } from '../state/hosting.svelte'
  import { focusStage, handleKey, useKeys } from '../state/keys.svelte'
  import { send, warnOf } from '../state/notices.svelte'
  import { profile, t } from '../state/profile.svelte'
  import Button from '../ui/Button.svelte'
  import { finishAnimations } from '../ui/motion'
  import CodeDialog from './CodeDialog.svelte'
  import HelpDialog from './HelpDialog.svelte'
  import { browse } from './history/browsing.svelte'
  import KeyBar from './KeyBar.svelte'
  import { closeDialog, go, goBack, navigation, openDialog } from './navigation.svelte'
  import Notices from './Notices.svelte'
  import Rail from './Rail.svelte'
  import Screens from './Screens.svelte'
  import { gameInPlace, openSlot } from './table/tables.svelte'

  const LATE_DIALOGS = {
    path: () => import('./paths/PathDialog.svelte'),
    players: () => import('./players/PlayersDialog.svelte'),
    whoIsWho: () => import('./players/WhoIsWhoDialog.svelte'),
    reopen: () => import('./host/ReopenDialog.svelte'),
  }

  const { screen, dialog } = $derived(navigation)

  const place = $derived.by((): { game?: GameId; command: string; title: string } => {
    if (screen.name === 'cards') return { command: 'practice', title: t.practice.cards }
    if (screen.name === 'puzzles' && screen.date)
      return { game: screen.game, command: 'daily', title: t.commands.daily }
    if (screen.name === 'puzzles')
      return { game: screen.game, command: 'practice', title: t.practice.puzzles }
    if (!('game' in screen || 'match' in screen)) {
      const game = screen.name === 'host' ? hosting.current?.game : undefined
      return { game, command: screen.name, title: screen.name === 'home' ? '' : t.commands[screen.name] }
    }
    const game = 'game' in screen ? screen.game : screen.match.game
    return { game, command: placeOf(game), title: gameWords(t, game).name }
  })

  function host(): void {
    const game = HOSTED_GAMES.find((id) => id === place.game) ?? 'uno'
    void go(request('host:open', game).then(() => ({ name: 'host' })))
  }

  useCommands(() => ({
    ...Object.fromEntries(PLACE_IDS.map((id) => [id, () => openSlot(gameInPlace(id))])),
    daily: () => go({ name: 'daily' }),
    host,
    // The table on screen is that of the player who may be about to leave.
    players: () => go({ name: 'home' }).then(() => openDialog('players')),
    home: () => go({ name: 'home' }),
    history() {
      browse(place.game)
      void go({ name: 'history' })
    },
    practice: () => go({ name: 'practice' }),
    path: screen.name === 'table' && (() => (dialog === 'path' ? closeDialog() : openDialog('path'))),
    lab: () => go({ name: 'lab' }),
    settings: () => go({ name: 'settings' }),
    help: () => (dialog === 'help' ? closeDialog() : openDialog('help')),
    // A code may be of any game.
    pasteCode: () => holdKeysDuring(loadGames().then(() => openDialog('code'))),
  }))

  function leaveScreen(): void {
    const { lastPlace } = navigation
    // As by any other way to it, a game not yet begun takes up the new settings.
    if (screen.name === 'settings' && lastPlace.name === 'table' && lastPlace.table === lastPlace.game)
      void openSlot(lastPlace.game)
    // Its Mastermind leads back to it.
    else if (screen.name === 'daily' && lastPlace.name === 'table' && lastPlace.table !== lastPlace.game)
      void go({ name: 'home' })
    else goBack()
  }

  useKeys(() => [
    !['home', 'host', 'table'].includes(screen.name) && {
      keys: ['Escape'],
      yields: true,
      label: t.shell.back,
      run: leaveScreen,
    },
  ])

  // As text, so that the menu hears only of real changes.
  const enabled = $derived(JSON.stringify(enabledCommands()))
  $effect(() => send('app:enable', JSON.parse(enabled)))
  // Before the page is laid out, since the language shapes all its text.
  $effect.pre(() => {
    document.title = place.title ? `${place.title} – Parlour` : 'Parlour'
    document.documentElement.lang = profile.language
  })
  onMount(() => focusStage())
  listen('bot-file', ({ bot }) =>
    import('./bots/open-bot.svelte').then(({ openBot }) => openBot.receive(bot)).catch(warnOf),
  )
  listen('bot-folder', async ({ folder }) => {
    const { screen } = navigation
    const { lab } = await import('./lab/lab.svelte')
    await lab.enter(folder).catch(warnOf)
    if ('game' in screen) lab.choose(screen.game)
    await go({ name: 'lab' })
  })

  let whoIsWho = $state.raw<WhoIsWho>()
  listen('who-is-who', async ({ question }) => {
    // A merge may change whose tables are in play.
    if (!question.file) await go({ name: 'home' })
    whoIsWho = question
    openDialog('whoIsWho')
  })

  function ondrop(event: DragEvent): void {
    event.preventDefault()
    const [file] = event.dataTransfer?.files ?? []
    if (file) openDropped(file)
  }

  function logFault(error: unknown): void {
    send('app:warn', ((error instanceof Error && error.stack) || messageOf(error)).slice(0, 2000))
  }
</script>

<svelte:window
  onkeydowncapture={(event) => {
    finishAnimations()
    holdKey(event)
  }}
  onpointerdowncapture={finishAnimations}
  onkeydown={handleKey}
  ondragover={(event) => event.preventDefault()}
  {ondrop}
  onerror={(event) => logFault(event instanceof ErrorEvent && event.error)}
  onunhandledrejection={(event) => logFault(event.reason)}
/>

<div class="app">
  <Rail current={place.command} />
  {#key screen}
    <main tabindex="-1">
      <svelte:boundary onerror={logFault}>
        <Screens {screen} />
        {#snippet failed(_error, reset)}
          <div class="card stack failed" role="alert">
            <p>{t.shell.screenFailed}</p>
            <Button onclick={reset}>{t.shell.tryAgain}</Button>
          </div>
        {/snippet}
      </svelte:boundary>
    </main>
  {/key}
  <KeyBar />
</div>
<Notices />

{#if dialog === 'help'}
  <HelpDialog game={place.game} />
{:else if dialog === 'code'}
  <CodeDialog />
{:else if dialog === 'path' && place.game}
  {const game = $derived(place.game)}
  {#await LATE_DIALOGS.path() then { default: PathDialog }}<PathDialog {game} />{/await}
{:else if dialog === 'players'}
  {#await LATE_DIALOGS.players() then { default: PlayersDialog }}<PlayersDialog />{/await}
{:else if dialog === 'whoIsWho' && whoIsWho}
  {#await LATE_DIALOGS.whoIsWho() then { default: WhoIsWhoDialog }}
    {#key whoIsWho}<WhoIsWhoDialog {...whoIsWho} />{/key}
  {/await}
{/if}
{#if hosting.leftOpen}
  {const { game, guests } = hosting.leftOpen}
  {#await LATE_DIALOGS.reopen() then { default: ReopenDialog }}
    <ReopenDialog {game} {guests} />
  {/await}
{/if}

<style>
  .app {
    display: grid;
    grid-template: minmax(0, 1fr) auto / auto minmax(0, 1fr);
    height: 100%;
  }

  main {
    position: relative;
    overflow: auto;
    outline: none;
  }

  :global(body) {
    position: relative;
    overflow: hidden;
  }

  .failed {
    width: fit-content;
    margin: 20vh auto;
  }
</style>
