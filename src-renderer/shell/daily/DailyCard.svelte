<script lang="ts">
  import Calendar from '@lucide/svelte/icons/calendar-days'
  import { fromHistory } from '../../state/history.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import CommandButton from '../../ui/CommandButton.svelte'
  import { go, navigation } from '../navigation.svelte'
  import { fromPractice } from '../../state/practice.svelte'
  import { practiceDay, today } from '../table/tables.svelte'
  import { describeDay, isBegun, monthOf, useDays } from './days.svelte'
  import Marks from './Marks.svelte'

  const MINUTE_MS = 60_000

  // The home page may stay open over midnight.
  let date = $state(today())
  let practised = $state(practiceDay())
  $effect(() => {
    const timer = setInterval(() => ([date, practised] = [today(), practiceDay()]), MINUTE_MS)
    return () => clearInterval(timer)
  })

  const daily = fromHistory('history:daily', () => date)
  const days = useDays(() => monthOf(date))
  const day = $derived(days.on(date))
  const streak = $derived(daily.current?.streak ?? 0)
  const isDone = $derived(!day.marks.includes(undefined))
  const practice = fromPractice('practice:overview', () => practised, false)
  const due = $derived(practice.current?.due ?? 0)
</script>

<div class="row">
  <section class="card cluster" aria-label={t.commands.daily}>
    <Calendar size="1.7rem" />
    <div class="words">
      <h2>{t.commands.daily}</h2>
      <p class="muted">
        {isBegun(day) ? describeDay(day) : t.daily.tagline}
      </p>
    </div>
    {#if isBegun(day)}<Marks marks={day.marks} />{/if}
    {#if streak > 0}<strong>{t.daily.streak(streak)}</strong>{/if}
    <CommandButton command="daily" kind={isDone ? 'plain' : 'primary'}>
      {isDone ? t.daily.open : t.daily.play}
    </CommandButton>
  </section>
  {#if due > 0}
    <section class="card cluster practice" aria-label={t.practice.cards}>
      <div class="words">
        <h2>{t.practice.cards}</h2>
        <p class="muted">{t.practice.due(due)}</p>
      </div>
      <Button onclick={() => go({ name: 'cards', back: navigation.screen })}>{t.practice.start}</Button>
    </section>
  {/if}
</div>

<style>
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.7rem;
  }

  section {
    flex: 1 1 24rem;
    gap: 0.5rem 0.8rem;
    padding-block: 0.6rem;
    color: var(--accent);
  }

  .practice {
    flex: none;

    .words {
      flex: auto;
    }
  }

  .words {
    flex: 1 1 10rem;
    color: var(--ink);
  }
</style>
