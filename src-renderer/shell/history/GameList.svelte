<script lang="ts">
  import { clamp } from '@core/contract/arithmetic'
  import { gameWords, type GameId } from '@core/games'
  import type { GameSummary } from '@core/profile/history/entry'
  import { GAME_UIS } from '../../games'
  import { request } from '../../state/bridge'
  import { fromHistory } from '../../state/history.svelte'
  import { useKeys } from '../../state/keys.svelte'
  import { warnOf } from '../../state/notices.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import { go, navigation } from '../navigation.svelte'
  import { browsing } from './browsing.svelte'
  import { opponentsLabel, scoreLabel, timeLabel } from './labels'

  /** Without `game`, it lists every game's. */
  const { game: only, opponents, total }: { game?: GameId; opponents?: string; total: number } = $props()

  const PAGE_SIZE = 20
  const words = $derived(t.history)
  const lastPage = $derived(Math.ceil(total / PAGE_SIZE) - 1)
  const page = $derived(Math.min(browsing.page, lastPage))
  const answer = fromHistory('history:games', () => ({
    game: only,
    opponents,
    skip: page * PAGE_SIZE,
    count: PAGE_SIZE,
  }))
  const shown = $derived(answer.current ?? [])
  let body: HTMLElement

  async function review({ id }: GameSummary): Promise<void> {
    const back = navigation.screen
    const match = await request('history:match', id)
    if (navigation.screen === back) go({ name: 'review', match, back })
  }

  function turnPage(by: number): void {
    browsing.page = clamp(page + by, 0, lastPage)
  }

  function moveFocus(key: string): void {
    const buttons = [...body.querySelectorAll('button')]
    const from = buttons.findIndex((button) => button === document.activeElement)
    buttons[from < 0 ? 0 : from + (key === 'ArrowUp' ? -1 : 1)]?.focus()
  }

  useKeys(() => [
    { keys: ['ArrowUp', 'ArrowDown'], label: words.games, repeats: true, run: moveFocus },
    lastPage > 0 && { keys: ['ArrowLeft'], label: words.newer, repeats: true, run: () => turnPage(-1) },
    lastPage > 0 && { keys: ['ArrowRight'], label: words.older, repeats: true, run: () => turnPage(1) },
  ])
</script>

<section class="card stack">
  <div class="cluster">
    <h2>{words.games}</h2>
    {#if lastPage > 0}
      <span class="muted">
        {words.page(page * PAGE_SIZE + 1, Math.min(total, (page + 1) * PAGE_SIZE), total)}
      </span>
      <Button key="ArrowLeft" onclick={() => turnPage(-1)}>{words.newer}</Button>
      <Button key="ArrowRight" onclick={() => turnPage(1)}>{words.older}</Button>
    {/if}
  </div>
  <table class="data-table" aria-label={words.games}>
    <thead>
      <tr>
        {#each [words.when, words.setup, words.opponents, words.result, words.score] as heading (heading)}<th>
            {heading}
          </th>{/each}
        <td></td>
      </tr>
    </thead>
    <tbody bind:this={body}>
      {#each shown as game, row (row)}
        <tr>
          <th scope="row">{timeLabel(game.endedAt)}</th>
          <td>
            {#if !only}<strong>{gameWords(t, game.game).name} ·</strong>{/if}
            {game.daily ? t.daily.title : GAME_UIS[game.game].summarise(game)}
          </td>
          <td>{opponentsLabel(game)}</td>
          <td>
            <span class={game.result}>{words.results[game.result]}</span>
            {#if game.assisted}<span class="muted">· {words.assisted}</span>{/if}
          </td>
          <td>{scoreLabel(game)}</td>
          <td class="figure">
            <Button
              aria-label={words.reviewGame(timeLabel(game.endedAt))}
              onclick={() => review(game).catch(warnOf)}
            >
              {t.coach.review}
            </Button>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  h2 {
    flex: 1;
  }

  .win {
    color: var(--good);
    font-weight: 600;
  }

  tbody :is(th, td) {
    padding-block: 0.2rem;
  }
</style>
