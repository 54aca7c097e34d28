<!-- The daily challenge a month at a time. Any day up to today can be played, or looked at again. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left'
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import { addDays, DAILY_GAME, weekdayOf } from '@core/profile/daily'
  import type { GameSummary } from '@core/profile/history/entry'
  import { dailyName } from '@core/profile/slots'
  import { fromHistory } from '../../state/history.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import { go } from '../navigation.svelte'
  import { openSlot, takeSeat } from '../table/tables.svelte'
  import { dateLabel } from './labels'
  import PuzzleButton from './PuzzleButton.svelte'
  import Spread from './Spread.svelte'

  const { today }: { today: string } = $props()

  const LONGEST_MONTH = 31
  const monthOf = (date: string): string => date.slice(0, 7)

  let month = $derived(monthOf(today))
  const first = $derived(`${month}-01`)
  const days = $derived(
    Array.from({ length: LONGEST_MONTH }, (_, day) => addDays(first, day)).filter(
      (day) => monthOf(day) === month,
    ),
  )
  const calendar = fromHistory('history:calendar', () => month)
  const standing = fromHistory('history:daily', () => today)

  function open(day: string): void {
    void (day === today ? openSlot('daily') : go(takeSeat(DAILY_GAME, 'table:openLate', dailyName(day))))
  }

  function describe(day: string, game: GameSummary | undefined): string {
    const result = game && (game.result === 'win' ? t.daily.solved(game.score) : t.daily.unsolved)
    return [dateLabel(day), result].filter(Boolean).join('. ')
  }
</script>

<section class="card stack tight" aria-label={t.daily.calendar}>
  <div class="one-line apart">
    <h2>{t.daily.title}</h2>
    {#if standing.current?.streak}<strong>{t.daily.streak(standing.current.streak)}</strong>{/if}
  </div>
  <div class="one-line apart">
    <Button
      kind="quiet"
      icon={ChevronLeft}
      label={t.daily.earlier}
      onclick={() => (month = monthOf(addDays(first, -1)))}
    />
    <h3 aria-live="polite">{t.formats.capital(dateLabel(first, { month: 'long', year: 'numeric' }))}</h3>
    <Button
      kind="quiet"
      icon={ChevronRight}
      label={t.daily.later}
      disabled={month >= monthOf(today)}
      onclick={() => (month = monthOf(addDays(first, LONGEST_MONTH)))}
    />
  </div>
  <div class="days">
    {#each { length: 7 }, weekday (weekday)}
      <span class="muted" aria-hidden="true">
        {dateLabel(addDays(first, weekday - weekdayOf(first)), { weekday: 'narrow' })}
      </span>
    {/each}
    {#each days as day, index (day)}
      {const game = $derived(calendar.current?.tries.find(({ daily }) => daily === day))}
      <button
        class={{ played: game, counts: game?.result === 'win' && !game.assisted && !game.late }}
        style:grid-column={weekdayOf(day) + 1}
        aria-label={describe(day, game)}
        aria-current={day === today ? 'date' : undefined}
        disabled={day > today}
        onclick={() => open(day)}
      >
        {index + 1}
        {#if game}<b>{game.result === 'win' ? game.score : 'X'}</b>{/if}
      </button>
    {/each}
  </div>
  <p class="muted">{t.daily.late}</p>
  <PuzzleButton date={today} />
  <Spread spread={calendar.current?.spread ?? []} />
</section>

<style>
  .days {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 0.2rem;
    text-align: center;
  }

  .days button {
    position: relative;
    height: 2.3rem;
    border: 1px solid transparent;
    border-radius: var(--radius);
    font-size: 0.87rem;

    &:enabled:hover {
      border-color: var(--line-strong);
    }

    &:disabled {
      opacity: 0.42;
    }

    &[aria-current] {
      border: 2px solid var(--accent);
    }
  }

  .days .played {
    padding: 0 0.9rem 0.7rem 0;
    background: var(--sunken);
    font-size: 0.72rem;
  }

  .days .counts {
    background: var(--accent);
    color: var(--on-accent);
  }

  b {
    position: absolute;
    right: 0.3rem;
    bottom: 0;
    font-size: 0.95rem;
  }
</style>
