<!-- A day's Mastermind and its tasks, beside the calendar that chooses the day. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/circle-check'
  import Cross from '@lucide/svelte/icons/circle-x'
  import Copy from '@lucide/svelte/icons/copy'
  import { untrack } from 'svelte'
  import { gameWords } from '@core/games'
  import { LEVELS } from '@core/practice/puzzles'
  import { DAILY_GAME } from '@core/profile/daily'
  import { dailyName } from '@core/profile/slots'
  import { TASK_GAMES, taskLevel } from '@core/profile/tasks'
  import { GAME_UIS } from '../../games'
  import { request } from '../../state/bridge'
  import { useKeys } from '../../state/keys.svelte'
  import { notify, warnOf } from '../../state/notices.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import Key from '../../ui/Key.svelte'
  import Page from '../../ui/Page.svelte'
  import { go } from '../navigation.svelte'
  import { isUnderWay, openSlot, takeSeat, today } from '../table/tables.svelte'
  import Calendar from './Calendar.svelte'
  import { isBegun, monthOf, shareText, useDays } from './days.svelte'
  import { dateLabel } from './labels'

  const props: { date?: string } = $props()

  const GAMES = [DAILY_GAME, ...TASK_GAMES] as const
  const digits = GAMES.map((_, index) => String(index + 1))
  const now = today()
  let date = $state(untrack(() => props.date ?? now))
  const days = useDays(() => monthOf(date))
  const day = $derived(days.on(date))
  const next = $derived(day.marks.indexOf(undefined))

  function open(at: number): void {
    if (at > 0) void go({ name: 'puzzles', game: GAMES[at], date, back: { name: 'daily', date } })
    // Only the day itself counts for the streak, and this page may have stood open over midnight.
    else if (date === today()) void openSlot('daily')
    else void go(takeSeat(DAILY_GAME, 'table:openLate', dailyName(date)))
  }

  function noteOn(at: number): string {
    const { first, marks } = day
    if (marks[at] === false) return t.daily.unsolved
    if (at > 0)
      return marks[at]
        ? t.daily.right
        : GAME_UIS[GAMES[at]].game.legal
          ? t.practice.puzzleTask
          : t.practice.codeTask
    if (first) return t.daily.solved(first.score)
    return date !== now ? t.daily.late : isUnderWay(dailyName(date)) ? t.shell.inProgress : t.daily.wholeGame
  }

  async function copy(): Promise<void> {
    await request('clipboard:write', await shareText(day))
    notify(t.daily.copied)
  }

  useKeys(() => [
    next >= 0 && { keys: ['Enter'], label: t.daily.play, run: () => open(next) },
    {
      keys: digits,
      caps: [`1–${digits.at(-1)}`],
      label: t.daily.tasks,
      run: (digit) => open(Number(digit) - 1),
    },
    isBegun(day) && { keys: ['c'], run: () => copy().catch(warnOf) },
  ])
</script>

<Page
  title={date === now ? t.commands.daily : dateLabel(date)}
  subtitle="{t.formats.capital(
    dateLabel(date, date === now ? { dateStyle: 'full' } : { weekday: 'long' }),
  )} · {t.daily.level(taskLevel(date), LEVELS)}"
>
  {#snippet actions()}
    <Button icon={Copy} key="c" disabled={!isBegun(day)} onclick={() => copy().catch(warnOf)}>
      {t.daily.copy}
    </Button>
  {/snippet}
  <div class="columns">
    <ol class="card" aria-label={t.daily.tasks}>
      {#each GAMES as game, at (game)}
        {const { Picture } = $derived(GAME_UIS[game])}
        {const mark = $derived(day.marks[at])}
        <li>
          <button class={{ isNext: at === next }} onclick={() => open(at)}>
            <span class="picture" aria-hidden="true"><Picture /></span>
            <span class="words">
              <strong>{gameWords(t, game).name}</strong>
              <span class="muted">{noteOn(at)}</span>
            </span>
            <span class={['cluster', { solved: mark }]} aria-hidden="true">
              {#if mark}<Check size="1.5rem" />{:else if mark === false}<Cross size="1.5rem" />{/if}
              <Key name={at === next ? 'Enter' : digits[at]} />
            </span>
          </button>
        </li>
      {/each}
    </ol>
    <Calendar today={now} chosen={date} onchoose={(chosen) => (date = chosen)} />
  </div>
  {#if day.hadPuzzle}<p class="muted">{t.daily.puzzleSolved}</p>{/if}
</Page>

<style>
  .columns {
    display: flex;
    flex-wrap: wrap;
    gap: 0.7rem;
    align-items: start;

    > :global(section) {
      flex: 2 1 21rem;
    }
  }

  ol.card {
    flex: 3 1 24rem;
    padding: 0.4rem;
  }

  button {
    display: flex;
    gap: 0.9rem;
    align-items: center;
    width: 100%;
    padding: 0.4rem 0.7rem 0.4rem 0.4rem;
    border-radius: var(--radius);
    text-align: left;

    &:hover,
    &.isNext {
      background: var(--accent-soft);
    }
  }

  .picture {
    flex: none;
    height: clamp(3rem, 15vh - 1.7rem, 8rem);
    aspect-ratio: 1.6;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--felt);
    forced-color-adjust: none;

    > :global(svg) {
      display: block;
      width: 100%;
      height: 100%;
    }
  }

  .words {
    display: grid;
    flex: 1;
    line-height: 1.25;
  }

  strong {
    font: 600 1.1rem var(--title-font);
  }

  .cluster {
    flex: none;
    color: var(--muted);
  }

  .solved > :global(svg) {
    color: var(--good);
  }
</style>
