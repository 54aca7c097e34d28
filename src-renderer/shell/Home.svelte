<script lang="ts">
  import Smartphone from '@lucide/svelte/icons/smartphone'
  import { gameWords, PLACE_IDS } from '@core/games'
  import { GAME_UIS } from '../games'
  import { runCommand } from '../state/commands.svelte'
  import { useKeys } from '../state/keys.svelte'
  import { t } from '../state/profile.svelte'
  import CommandButton from '../ui/CommandButton.svelte'
  import Key from '../ui/Key.svelte'
  import DailyCard from './daily/DailyCard.svelte'
  import PlayerButton from './players/PlayerButton.svelte'
  import { gameInPlace, isUnderWay } from './table/tables.svelte'

  const COLUMNS = 3
  const ARROWS: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -COLUMNS,
    ArrowDown: COLUMNS,
  }
  const digits = PLACE_IDS.map((_, index) => String(index + 1))
  const tiles: HTMLElement[] = $state([])

  function moveFocus(key: string): void {
    const from = tiles.findIndex((tile) => tile === document.activeElement)
    tiles[from < 0 ? 0 : from + ARROWS[key]]?.focus()
  }

  useKeys(() => [
    {
      keys: digits,
      caps: [`1–${digits.at(-1)}`],
      label: t.shell.help.chooseGame,
      run: (digit) => runCommand(PLACE_IDS[Number(digit) - 1]),
    },
    { keys: Object.keys(ARROWS), label: t.shell.help.move, repeats: true, run: moveFocus },
    { keys: ['Enter'], label: t.daily.play, run: () => tiles[0].click() },
  ])
</script>

<div class="stack home">
  <header>
    <div>
      <h1>Parlour</h1>
      <p class="muted">{t.shell.tagline}</p>
    </div>
    <span class="cluster">
      <CommandButton command="pasteCode" kind="quiet">{t.table.code.title}</CommandButton>
      <CommandButton command="host" kind="quiet" icon={Smartphone}>{t.hosting.title}</CommandButton>
      <PlayerButton />
    </span>
  </header>
  <ul>
    {#each PLACE_IDS as id, index (id)}
      {const { Picture } = $derived(GAME_UIS[id])}
      {const { name, tagline } = $derived(gameWords(t, id))}
      <li>
        <button bind:this={tiles[index]} onclick={() => runCommand(id)}>
          <span class="picture" aria-hidden="true"><Picture /></span>
          <span class="words">
            <span class="name">{name} <span aria-hidden="true"><Key name={digits[index]} /></span></span>
            {#if isUnderWay(gameInPlace(id))}<span class="badge">{t.shell.inProgress}</span>{:else}<span
                class="muted"
              >
                {tagline}
              </span>{/if}
          </span>
        </button>
      </li>
    {/each}
  </ul>
  <DailyCard />
</div>

<style>
  .home {
    gap: clamp(0.7rem, 2.2vh, 1.4rem);
    justify-content: center;
    max-width: 72rem;
    min-height: 100%;
    margin: 0 auto;
    padding: 0.8rem clamp(1rem, 3vw, 2.5rem);
  }

  header,
  header div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1rem;
    align-items: baseline;
    justify-content: space-between;
  }

  header div {
    flex: 1 1 16rem;
    justify-content: start;
  }

  h1 {
    font-size: clamp(1.8rem, 5.5vh, 3rem);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(12rem, 30%), 1fr));
    gap: clamp(0.7rem, 2.2vh, 1.2rem);
  }

  li button {
    display: flex;
    flex-direction: column;
    width: 100%;
    height: 100%;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
    text-align: left;
    transition:
      translate var(--place-ms),
      box-shadow var(--place-ms);
  }

  li button:hover {
    box-shadow: 0 0.3rem 0.8rem var(--shadow);
    translate: 0 -2px;
  }

  .picture {
    height: clamp(5rem, 34vh - 6.5rem, 14rem);
    background: var(--felt);
    forced-color-adjust: none;
  }

  .picture :global(> svg) {
    display: block;
    width: 100%;
    height: 100%;
  }

  .words {
    display: grid;
    padding: 0.5rem 0.8rem 0.6rem;
  }

  .name {
    display: flex;
    justify-content: space-between;
    font-family: var(--title-font);
    font-size: 1.15rem;
    font-weight: 600;
  }

  .name span {
    display: flex;
    align-items: center;
    color: var(--muted);
    font-family: var(--text-font);
  }

  .badge {
    justify-self: start;
    margin-top: 0.1rem;
    padding: 0.05rem 0.5rem;
    border-radius: 1rem;
    background: var(--focus-on-felt);
    color: var(--card-ink);
    font-size: 0.75rem;
    font-weight: 600;
  }
</style>
