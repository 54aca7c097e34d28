<script lang="ts">
  import { useKeys } from '../../state/keys.svelte'
  import { announce } from '../../state/notices.svelte'
  import { t } from '../../state/profile.svelte'
  import type { TableClient } from '../../table/table-client.svelte'
  import Button from '../../ui/Button.svelte'
  import { go } from '../navigation.svelte'
  import { dateLabel } from './labels'
  import TableScreen from '../table/TableScreen.svelte'

  const { table, date }: { table: TableClient; date: string } = $props()
  const { late, assisted } = $derived(table.frame)
  const result = import('./DailyResult.svelte')

  let isWarned = false
  function onhint(): void {
    if (isWarned || late || assisted) return table.hint()
    isWarned = true
    announce((table.hints.excuse = t.daily.hintWarning))
  }

  const showDay = (): Promise<void> => go({ name: 'daily', date })
  useKeys(() => [{ keys: ['Escape'], yields: true, label: t.shell.back, run: showDay }])
</script>

<TableScreen {table} title={late ? dateLabel(date) : t.commands.daily} {onhint}>
  {#snippet aside()}
    {#if late}<p class="card muted">{t.daily.late}</p>{/if}
  {/snippet}
  {#snippet resultButtons()}<Button key="Escape" onclick={showDay}>{t.daily.otherTasks}</Button>{/snippet}
  {#snippet underResult()}
    {#await result then { default: DailyResult }}<DailyResult {date} />{/await}
  {/snippet}
</TableScreen>
