<script lang="ts">
  import Calendar from '@lucide/svelte/icons/calendar-days'
  import { dailyName } from '@core/profile/slots'
  import { fromHistory } from '../../state/history.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import CommandButton from '../../ui/CommandButton.svelte'
  import { go, navigation } from '../navigation.svelte'
  import { fromPractice } from '../../state/practice.svelte'
  import { isUnderWay, today } from '../table/tables.svelte'
  import DailyShare from './DailyShare.svelte'

  const MINUTE_MS = 60_000

  // The home page may stay open over midnight.
  let date = $state(today())
  $effect(() => {
    const timer = setInterval(() => (date = today()), MINUTE_MS)
    return () => clearInterval(timer)
  })

  const daily = fromHistory('history:daily', () => date)
  const done = $derived(daily.current?.first)
  const streak = $derived(daily.current?.streak ?? 0)
  const begun = $derived(isUnderWay(dailyName(date)))
  const practice = fromPractice('practice:overview', () => date, false)
  const due = $derived(practice.current?.due ?? 0)
</script>

<div class="row">
  <section class="card cluster" aria-label={t.daily.title}>
    <Calendar size="1.7rem" />
    <div class="words">
      <h2>{t.daily.title}</h2>
      <p class="muted">
        {!done ? t.daily.tagline : done.result === 'win' ? t.daily.solved(done.score) : t.daily.missed}
      </p>
    </div>
    {#if streak > 0}<strong>{t.daily.streak(streak)}</strong>{/if}
    <DailyShare {date} />
    <CommandButton command="daily" kind={done ? 'plain' : 'primary'}>
      {done ? t.daily.look : begun ? t.daily.resume : t.daily.play}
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
