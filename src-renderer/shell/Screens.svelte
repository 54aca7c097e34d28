<!-- It is made anew for each screen. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { GAME_UIS } from '../games'
  import { profile } from '../state/profile.svelte'
  import { goBack, type Screen } from './navigation.svelte'
  import { SCREENS } from './screens'
  import DailyTable from './daily/DailyTable.svelte'
  import LessonOffer from './lessons/LessonOffer.svelte'
  import TableScreen from './table/TableScreen.svelte'
  import { startGame, tableNamed } from './table/tables.svelte'

  const props: { screen: Screen } = $props()
  const screen = untrack(() => props.screen)
  const loadPathCard = (): Promise<typeof import('./paths/PathCard.svelte')> =>
    import('./paths/PathCard.svelte')
</script>

{#if screen.name === 'table'}
  {const table = tableNamed(screen.table)}
  {const { frame, ui } = $derived(table)}
  {#if frame.daily}
    <DailyTable {table} date={frame.daily} />
  {:else}
    <TableScreen {table}>
      {#snippet underCoach()}
        {#if profile.memory.guided}
          {#if !frame.wins}<LessonOffer {frame} />{/if}
          {#await loadPathCard() then { default: PathCard }}<PathCard {frame} />{/await}
        {/if}
      {/snippet}
      {#snippet underResult()}
        {const { id, options, seats, game } = $derived(frame)}
        <ui.AfterGame {id} setup={{ options, seats }} onstart={(setup) => startGame(game, setup)} />
      {/snippet}
    </TableScreen>
  {/if}
{:else if screen.name === 'review'}
  <SCREENS.review match={screen.match} watched={screen.watched} title={screen.title} />
{:else if screen.name === 'retry'}
  <SCREENS.retry match={screen.match} decision={screen.decision} />
{:else if screen.name === 'lesson'}
  <SCREENS.lesson game={screen.game} id={screen.id} scene={screen.scene} />
{:else if screen.name === 'soFar'}
  <SCREENS.soFar table={screen.frame} />
{:else if screen.name === 'daily'}
  <SCREENS.daily date={screen.date} />
{:else if screen.name === 'puzzles'}
  <SCREENS.puzzles game={screen.game} date={screen.date} />
{:else if screen.name === 'hands'}
  <SCREENS.hands file={screen.file} />
{:else if screen.name === 'log'}
  {const { LogScreen } = GAME_UIS[screen.game]}
  <LogScreen file={screen.file} onback={goBack} />
{:else}
  {const Place = SCREENS[screen.name]}
  <Place />
{/if}
