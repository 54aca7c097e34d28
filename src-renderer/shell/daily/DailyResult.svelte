<!-- Under the result of a day's challenge: its par, the streak, and the spread of all days. -->
<script lang="ts">
  import { ask } from '../../state/bridge'
  import { fromHistory } from '../../state/history.svelte'
  import { notify } from '../../state/notices.svelte'
  import { t } from '../../state/profile.svelte'
  import { today } from '../table/tables.svelte'
  import Spread from './Spread.svelte'

  const { date }: { date: string } = $props()

  const standing = fromHistory('history:daily', today)
  const calendar = fromHistory('history:calendar', () => date.slice(0, 7))
  const own = $derived(calendar.current?.tries.find(({ daily }) => daily === date))
  const spread = $derived(calendar.current?.spread ?? [])
  const place = $derived(own?.result === 'win' ? own.score - 1 : spread.length - 1)

  let par = $state<number>()
  $effect(() =>
    ask('practice:par', date, {
      done: (answer) => (par = answer),
      failed: (message) => notify(message, 'warning'),
    }),
  )
</script>

<section class="card stack" aria-label={t.daily.title}>
  {#if standing.current}<h2>{t.daily.streak(standing.current.streak)}</h2>{/if}
  {#if par}<p>{t.daily.par(par)}</p>{/if}
  <Spread {spread} selected={own && !own.assisted && !own.late ? place : undefined} />
</section>
