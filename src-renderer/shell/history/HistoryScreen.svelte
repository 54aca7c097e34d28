<script lang="ts">
  import { GAME_IDS, gameWords, type GameId } from '@core/games'
  import { isAnonymous } from '@core/profile/players'
  import { fromHistory } from '../../state/history.svelte'
  import { profile, t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import Choice from '../../ui/Choice.svelte'
  import CommandButton from '../../ui/CommandButton.svelte'
  import Page from '../../ui/Page.svelte'
  import PlayerButton from '../players/PlayerButton.svelte'
  import { openSlot } from '../table/tables.svelte'
  import AllGames from './AllGames.svelte'
  import { browsing } from './browsing.svelte'
  import GameList from './GameList.svelte'
  import { lineupLabel, modeLabel } from './labels'
  import Statistics from './Statistics.svelte'

  const isAll = $derived(browsing.game === 'all')
  const chosen = $derived(browsing.game === 'all' ? undefined : browsing.game)
  const answer = fromHistory('history:overview', () => ({
    game: chosen,
    opponents: browsing.opponents,
  }))
  const overview = $derived(answer.current)
  const game = $derived(overview?.game ?? chosen ?? GAME_IDS[0])

  const gameChoices = $derived([
    { value: 'all' as const, label: t.history.allGames },
    ...GAME_IDS.map((id) => ({ value: id, label: gameWords(t, id).name })),
  ])
  const opponentChoices = $derived([
    { value: 'all', label: t.history.all },
    ...(overview?.lineups ?? []).map(([value, summary]) => ({ value, label: lineupLabel(summary) })),
  ])

  function show(id: GameId | 'all', against: string): void {
    Object.assign(browsing, { game: id, opponents: against, page: 0 })
  }
</script>

<Page title={t.commands.history} subtitle={t.history.tagline}>
  {#snippet actions()}
    {#if !isAnonymous(profile.memory)}<PlayerButton />{/if}
    <CommandButton command="importHistory">{t.history.import}</CommandButton>
    <CommandButton command="exportHistory">{t.history.export}</CommandButton>
  {/snippet}

  <div class="filters">
    <Choice
      label={t.history.game}
      value={browsing.game ?? game}
      choices={gameChoices}
      onchange={(id) => show(id, 'all')}
    />
    {#if !isAll}
      <Choice
        label={t.history.opponents}
        value={browsing.opponents}
        choices={opponentChoices}
        onchange={(key) => show(game, key)}
      />
    {/if}
  </div>
  {#if !overview?.played}
    <div class="card stack empty">
      <p>
        {!overview
          ? t.history.loading
          : overview.hasAny
            ? t.history.noneOf(gameWords(t, game).name)
            : t.history.empty}
      </p>
      <Button kind="primary" onclick={() => openSlot(game)}>{gameWords(t, game).name}</Button>
    </div>
  {:else if isAll}
    <AllGames onchoose={(id) => show(id, 'all')} />
  {:else}
    {#each overview.statistics as statistics (statistics.latest.forScore)}
      {#if statistics.latest.forScore && overview.statistics.length > 1}
        <h2>{modeLabel(statistics.latest)}</h2>
      {/if}
      <Statistics {statistics} />
    {/each}
    <GameList {game} opponents={overview.opponents} total={overview.played} />
  {/if}
</Page>

<style>
  .filters {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 2rem;
  }

  .filters :global(.words) {
    flex: none;
  }

  .empty {
    align-items: center;
    padding: 3rem 1rem;
  }
</style>
