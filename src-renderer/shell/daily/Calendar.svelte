<!-- What was done on each day, a month at a time. Any day up to today can be chosen. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left'
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import { addDays, weekdayOf } from '@core/profile/daily'
  import { fromHistory } from '../../state/history.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import { describeDay, isBegun, monthOf, useDays, type Day } from './days.svelte'
  import { dateLabel } from './labels'
  import Marks from './Marks.svelte'
  import Spread from './Spread.svelte'

  const { today, chosen, onchoose }: { today: string; chosen: string; onchoose: (date: string) => void } =
    $props()

  const LONGEST_MONTH = 31

  let month = $derived(monthOf(chosen))
  const first = $derived(`${month}-01`)
  const days = $derived(
    Array.from({ length: LONGEST_MONTH }, (_, day) => addDays(first, day)).filter(
      (day) => monthOf(day) === month,
    ),
  )
  const record = useDays(() => month)
  const standing = fromHistory('history:daily', () => today)

  function describe(day: Day): string {
    const { date, first } = day
    const result = first && (first.result === 'win' ? t.daily.solved(first.score) : t.daily.unsolved)
    return [`${dateLabel(date)}.`, result, isBegun(day) && describeDay(day)].filter(Boolean).join(' ')
  }
</script>

<section class="card stack tight" aria-label={t.daily.calendar}>
  <div class="one-line apart">
    <Button
      kind="quiet"
      icon={ChevronLeft}
      label={t.daily.earlier}
      onclick={() => (month = monthOf(addDays(first, -1)))}
    />
    <h2 aria-live="polite">{t.formats.capital(dateLabel(first, { month: 'long', year: 'numeric' }))}</h2>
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
    {#each days as date, index (date)}
      {const day = $derived(record.on(date))}
      {const game = $derived(day.first)}
      <button
        class={{
          played: isBegun(day) || day.hadPuzzle,
          counts: game?.result === 'win' && !game.assisted && !game.late,
        }}
        style:grid-column={weekdayOf(date) + 1}
        aria-label={describe(day)}
        aria-current={date === today ? 'date' : undefined}
        aria-pressed={date === chosen}
        disabled={date > today}
        onmousedown={(event) => event.preventDefault()}
        onclick={() => onchoose(date)}
      >
        {index + 1}
        {#if isBegun(day)}<small><Marks marks={day.marks} /></small>{/if}
      </button>
    {/each}
  </div>
  {#if standing.current?.streak}<strong>{t.daily.streak(standing.current.streak)}</strong>{/if}
  <Spread spread={record.spread} />
</section>

<style>
  .days {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 0.2rem;
    text-align: center;
  }

  .days button {
    display: grid;
    place-content: center;
    justify-items: center;
    min-width: 0;
    height: clamp(2.3rem, 6vh, 3.2rem);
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
      font-weight: 700;
    }

    &[aria-pressed='true'] {
      box-shadow:
        0 0 0 1px var(--surface),
        0 0 0 3px var(--accent);
    }
  }

  .days .played {
    background: var(--sunken);
  }

  .days .counts {
    background: var(--accent);
    color: var(--on-accent);
  }

  small {
    font-size: 0.38rem;
  }
</style>
