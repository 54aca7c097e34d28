<!-- A table with guests, as its host sees it. It is made anew for each match. -->
<script lang="ts">
  import Sliders from '@lucide/svelte/icons/sliders-horizontal'
  import { untrack } from 'svelte'
  import { useCommands } from '../../state/commands.svelte'
  import { hosting } from '../../state/hosting.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import CommandButton from '../../ui/CommandButton.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { closeDialog, navigation, openDialog } from '../navigation.svelte'
  import type { TableClient } from '../../table/table-client.svelte'
  import TableScreen from '../table/TableScreen.svelte'
  import GuestsCard from './GuestsCard.svelte'

  const props: { table: TableClient } = $props()
  const table = untrack(() => props.table)
  const { frame } = $derived(table)
  const isOver = $derived(frame.turn === undefined)

  function toLobby(): void {
    hosting.change({ type: 'lobby' })
    closeDialog()
  }

  // In mid-game, one key must not be enough to end everyone's game.
  useCommands(() =>
    navigation.dialog
      ? {}
      : {
          newGame: isOver && (() => hosting.change({ type: 'deal' })),
          options: isOver ? toLobby : () => openDialog('options'),
        },
  )
</script>

<TableScreen {table}>
  {#snippet moreActions()}
    <CommandButton command="options" icon={Sliders}>{t.hosting.toLobby}</CommandButton>
  {/snippet}
  {#snippet aside()}
    {#if frame.attendance}<GuestsCard
        {frame}
        attendance={frame.attendance}
        onclear={() => hosting.change({ type: 'clearScore' })}
      />{/if}
  {/snippet}
</TableScreen>

{#if navigation.dialog === 'options'}
  <Dialog title={t.hosting.toLobby} onclose={closeDialog}>
    <p>{t.hosting.endsGame}</p>
    {#snippet footer()}
      <Button onclick={closeDialog}>{t.shell.cancel}</Button>
      <Button kind="primary" onclick={toLobby}>{t.hosting.endGame}</Button>
    {/snippet}
  </Dialog>
{/if}
