<script lang="ts">
  import { PAGE_COMMANDS, SHORTCUTS, type Command } from '@core/api/commands'
  import { PLACE_IDS, gameWords, type GameId } from '@core/games'
  import { GAME_UIS } from '../games'
  import type { KeyDeclaration } from '../state/keys.svelte'
  import { t } from '../state/profile.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Key from '../ui/Key.svelte'
  import { closeDialog } from './navigation.svelte'

  const { game }: { game: GameId | undefined } = $props()

  const LISTED = [...PAGE_COMMANDS.slice(PLACE_IDS.length), 'sound', 'developerMode'] as Exclude<
    Command,
    GameId
  >[]

  const words = $derived(game && gameWords(t, game))
  const everywhere = $derived([
    { keys: [`Ctrl+1…${PLACE_IDS.length}`], label: t.shell.help.chooseGame },
    ...LISTED.filter((command) => SHORTCUTS[command]).map((command) => ({
      keys: [SHORTCUTS[command] ?? ''],
      label: t.commands[command].replace('…', ''),
    })),
  ])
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
      {#if words}
        <h3>{t.shell.help.rules}</h3>
        {#each words.rules as paragraph (paragraph)}<p>{paragraph}</p>{/each}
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
      {#if game}
        <h3>{t.shell.help.keys}</h3>
        {@render keyList(Object.values(GAME_UIS[game].keys()))}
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
