<!-- Under the result of a run: what it won in a maze, the way on to the next, and the top ten. -->
<script lang="ts">
  import { PERSON } from '@core/contract/seats'
  import { snakeWords } from '@core/games/snake/messages'
  import { NO_MAZE, type Snake } from '@core/games/snake/rules'
  import { goalsOf, isUnlocked, MAZE_NAMES } from '@core/games/snake/rules/mazes'
  import { fromHistory } from '../../state/history.svelte'
  import { useKeys } from '../../state/keys.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import type { AfterGameProps } from '../contract'
  import Medal from './Medal.svelte'
  import TopTen from './TopTen.svelte'

  const { id, setup, onstart }: AfterGameProps<Snake> = $props()
  const { options, seats } = $derived(setup)
  const words = $derived(snakeWords(t))
  const maze = $derived(options.maze === NO_MAZE || seats[0] !== PERSON ? undefined : options.maze)
  const mazeBests = fromHistory('history:bestBy', () => maze && { game: 'snake' as const, option: 'maze' })
  const bests = $derived(mazeBests.current ?? {})
  const next = $derived(maze && MAZE_NAMES.at(MAZE_NAMES.indexOf(maze) + 1))
  const isNextOpen = $derived(next !== undefined && isUnlocked(next, bests))

  function goOn(): void {
    if (next) onstart({ options: { ...options, maze: next }, seats })
  }

  useKeys(() => [isNextOpen && { keys: ['x'], label: words.nextMaze, run: goOn }])
</script>

{#if maze}
  <section class="card stack tight" aria-label={words.options.maze.label}>
    <h2>{words.options.maze.values[maze]}</h2>
    <ul>
      {#each goalsOf(maze) as { award, score } (award)}
        <li title={words.awards[award]}>
          <Medal {award} isWon={(bests[maze] ?? 0) >= score} />{t.formats.number(score)}
        </li>
      {/each}
    </ul>
    {#if isNextOpen}
      <Button key="x" onclick={goOn}>{words.nextMaze}</Button>
    {:else if next}
      <p class="muted">{words.toUnlock(goalsOf(maze)[0].score)}</p>
    {/if}
  </section>
{/if}
{#if seats[0] === PERSON}<TopTen {id} {setup} />{/if}

<style>
  h2 {
    font-size: 1.05rem;
  }

  ul,
  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    align-items: center;
    justify-content: space-between;
  }
</style>
