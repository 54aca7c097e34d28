<script lang="ts">
  import { PAGE_COMMANDS, SHORTCUTS, type Command } from '@core/api/commands'
  import type { Setup } from '@core/contract/game'
  import { PLACE_IDS, gameWords, type GameId } from '@core/games'
  import { GAME_UIS } from '../games'
  import { hosting } from '../state/hosting.svelte'
  import type { KeyDeclaration } from '../state/keys.svelte'
  import { t } from '../state/profile.svelte'
  import Rules from '../table/Rules.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Key from '../ui/Key.svelte'
  import LessonButtons from './lessons/LessonButtons.svelte'
  import { closeDialog, navigation } from './navigation.svelte'
  import { setupOfNextGame, tableNamed } from './table/tables.svelte'

  const { game }: { game: GameId | undefined } = $props()

  const LISTED = [...PAGE_COMMANDS.slice(PLACE_IDS.length), 'sound', 'developerMode'] as Exclude<
    Command,
    GameId
  >[]

  const words = $derived(game && gameWords(t, game))
  const setup = $derived(game && (setupOnScreen() ?? setupOfNextGame(game)))
  const everywhere = $derived([
    { keys: [`Ctrl+1…${PLACE_IDS.length}`], label: t.shell.help.chooseGame },
    ...LISTED.filter((command) => SHORTCUTS[command]).map((command) => ({
      keys: [SHORTCUTS[command] ?? ''],
      label: t.commands[command].replace('…', ''),
    })),
  ])

  function setupOnScreen(): Setup | undefined {
    const [{ screen }, hosted] = [navigation, hosting.current]
    if (screen.name === 'table') return tableNamed(screen.table).frame
    if (screen.name === 'lesson') return tableNamed('exercise').frame
    if (screen.name === 'host')
      return hosted && { options: hosted.options, seats: hosted.seated.map(({ player }) => player) }
    return 'match' in screen ? screen.match : 'frame' in screen ? screen.frame : undefined
  }
</script>

{#snippet keyList(rows: KeyDeclaration[])}
  <dl>
    {#each rows as { keys, caps = keys, label }, row (row)}
      <div>
        <dt>{label}</dt>
        <dd>
          {#each caps as name (name)}<Key {name} />{/each}
        </dd>
      </div>
    {/each}
  </dl>
{/snippet}

<Dialog title={words?.name ?? 'Parlour'} wide onclose={closeDialog}>
  <div class="columns">
    <div class="stack">
      {#if game && words && setup}
        <h3>{t.shell.help.rules}</h3>
        <Rules {game} {setup} />
        <h3>{t.shell.help.opponents}</h3>
        <ul>
          {#each Object.values(words.computers) as { name, style } (name)}<li>
              <strong>{name}</strong>
              {style}
            </li>{/each}
        </ul>
      {:else}
        <p>{t.shell.help.about}</p>
      {/if}
      <h3>{t.coach.title}</h3>
      <p>{t.coach.offer}</p>
    </div>
    <div class="stack">
      {#if game && setup}
        <h3>{t.lessons.title}</h3>
        <LessonButtons {game} />
        <h3>{t.shell.help.keys}</h3>
        {@render keyList(Object.values(GAME_UIS[game].keys(setup.options)).filter((key) => key !== false))}
      {/if}
      <h3>{t.shell.help.everywhere}</h3>
      {@render keyList(everywhere)}
    </div>
  </div>
</Dialog>

<style>
  .columns {
    display: flex;
    flex-wrap: wrap;
    gap: 1rem 2.2rem;
    font-size: 0.93rem;
    user-select: text;
  }

  .stack {
    flex: 2 1 15rem;
    gap: 0.5rem;
  }

  .stack:first-child {
    flex: 3 1 22rem;
  }

  h3 {
    color: var(--accent);
  }

  h3:not(:first-child) {
    margin-top: 0.4rem;
  }

  dl div {
    display: flex;
    gap: 0.8rem;
    align-items: center;
    justify-content: space-between;
    padding: 0.12rem 0;
  }

  dd {
    display: flex;
    gap: 0.2rem;
  }
</style>
