<!-- A game's notes, for a seat that may keep some. -->
<script lang="ts">
  import type { TableClient } from './table-client.svelte'

  const { table }: { table: TableClient } = $props()
  const { ui, frame, hints } = $derived(table)
  const { view, notes, assisted, can } = $derived(frame)
</script>

{#if ui.notes && can.note}
  <ui.notes.Panel
    {view}
    {notes}
    {assisted}
    onnote={(changed) => table.note(changed)}
    ontake={hints.explained?.notes ? () => table.noteHint() : undefined}
    onhelp={can.useHelper === undefined ? undefined : () => table.act('useHelper')}
  />
{/if}
