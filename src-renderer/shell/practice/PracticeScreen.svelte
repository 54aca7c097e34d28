<!-- The one place for puzzles and practice. -->
<script lang="ts">
  import type { PracticeOverview } from '@core/api/practice'
  import { GAME_IDS, gameWords, type GameId } from '@core/games'
  import { PUZZLE_GAMES } from '@core/practice/puzzles'
  import { GAME_UIS } from '../../games'
  import { useKeys } from '../../state/keys.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import Key from '../../ui/Key.svelte'
  import Page from '../../ui/Page.svelte'
  import { go, navigation } from '../navigation.svelte'
  import { practiceDay } from '../table/tables.svelte'
  import { fromPractice } from '../../state/practice.svelte'
  import Trends from './Trends.svelte'

  const date = practiceDay()
  const overview = fromPractice('practice:overview', () => date, true)
  const {
    due = 0,
    cards = 0,
    isSearching = true,
    trends = [],
    puzzles = {},
  } = $derived(overview.current ?? ({} as Partial<PracticeOverview>))
  const games = GAME_IDS.filter((id) => PUZZLE_GAMES.includes(id) || GAME_UIS[id].loadPuzzles)
  const digits = games.map((_, index) => String(index + 1))

  const practise = (): Promise<void> => go({ name: 'cards', back: navigation.screen })
  const solve = (game: GameId): Promise<void> => go({ name: 'puzzles', game, back: navigation.screen })

  function noteOn(game: GameId): string {
    const { level = 1, solved = 0 } = GAME_UIS[game].puzzleRecord?.() ?? puzzles[game] ?? {}
    return `${t.practice.level(level)} · ${t.practice.solved(solved)}`
  }

  useKeys(() => [
    due > 0 && { keys: ['Enter'], label: t.practice.start, run: practise },
    {
      keys: digits,
      caps: [`1–${digits.at(-1)}`],
      label: t.practice.puzzles,
      run: (digit) => solve(games[Number(digit) - 1]),
    },
  ])
</script>

<Page title={t.commands.practice}>
  <section class="card cluster cards" aria-label={t.practice.cards}>
    <div>
      <h2>{t.practice.cards}</h2>
      <p class="muted">{t.practice.about}</p>
      <p role="status">
        {#if due > 0}
          <strong>{t.practice.due(due)}</strong>
        {:else}
          {isSearching ? t.practice.searching : cards > 0 ? t.practice.allDone : t.practice.noCards}
        {/if}
      </p>
    </div>
    {#if due > 0}<Button kind="primary" key="Enter" onclick={practise}>{t.practice.start}</Button>{/if}
  </section>
  <section class="card stack" aria-label={t.practice.puzzles}>
    <h2>{t.practice.puzzles}</h2>
    <ul>
      {#each games as game, index (game)}
        {const { Picture } = $derived(GAME_UIS[game])}
        <li>
          <button onclick={() => solve(game)}>
            <span class="picture" aria-hidden="true"><Picture /></span>
            <strong>
              {gameWords(t, game).name} <span aria-hidden="true"><Key name={digits[index]} /></span>
            </strong>
            <span class="muted">{noteOn(game)}</span>
          </button>
        </li>
      {/each}
    </ul>
  </section>
  {#if trends.length > 0}<Trends {trends} />{/if}
</Page>

<style>
  .cards div {
    display: grid;
    flex: 1 1 14rem;
    gap: 0.25rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(10.5rem, 22%), 1fr));
    gap: 0.7rem;
  }

  li button {
    display: flex;
    flex-direction: column;
    width: 100%;
    height: 100%;
    padding-bottom: 0.45rem;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    text-align: left;

    &:hover {
      background: var(--accent-soft);
    }

    > :not(.picture) {
      padding-inline: 0.6rem;
    }

    strong {
      display: flex;
      justify-content: space-between;
      margin-top: 0.4rem;
    }
  }

  .picture {
    position: relative;
    height: clamp(4rem, 15vh, 11rem);
    background: var(--felt);
    forced-color-adjust: none;

    > :global(svg) {
      position: absolute;
      width: 100%;
      height: 100%;
    }
  }
</style>
