<!-- The lobby of a hosted table, or the match that is being played at it. -->
<script lang="ts">
  import { hosting } from '../../state/hosting.svelte'
  import { focusStage } from '../../state/keys.svelte'
  import { t } from '../../state/profile.svelte'
  import CommandButton from '../../ui/CommandButton.svelte'
  import Page from '../../ui/Page.svelte'
  import type { TableClient } from '../../table/table-client.svelte'
  import { tableNamed, takeSeat } from '../table/tables.svelte'
  import HostedMatch from './HostedMatch.svelte'
  import Lobby from './Lobby.svelte'

  const game = $derived(hosting.current?.game)
  const tableKey = $derived(hosting.current?.tableKey)
  let table = $state.raw<TableClient>()

  async function show(key: number | undefined): Promise<void> {
    if (game && key) await takeSeat(game, 'table:open', 'hosted')
    if (key === tableKey) table = key ? tableNamed('hosted') : undefined
  }

  // It fails only if that match has already made way for another, which is then shown instead.
  $effect(() => void show(tableKey).catch(() => undefined))
  $effect(() => {
    void table
    focusStage()
  })
</script>

{#if table}
  {#key table}<HostedMatch {table} />{/key}
{:else if !hosting.current}
  <Page title={t.hosting.title} subtitle={t.hosting.tagline}>
    <div><CommandButton command="host" kind="primary">{t.hosting.title}</CommandButton></div>
  </Page>
{:else if !tableKey}
  <Lobby table={hosting.current} />
{/if}
