<!-- How the last hand or round ended, as this seat saw it. Play goes on meanwhile. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { t } from '../state/profile.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import BoardHost from './BoardHost.svelte'
  import type { TableClient } from './table-client.svelte'

  const { table, onclose }: { table: TableClient; onclose: () => void } = $props()
  const asked = untrack(() => {
    const { key, finishedMoves: cursor } = table.frame
    return table.connection('seat:pastFrame', { key, cursor })
  })
</script>

<Dialog title={t.hosting.lastRound} wide {onclose}>
  <div class="board">
    {#await asked then frame}
      {#if frame}<BoardHost {frame} />{/if}
    {:catch error}
      <p role="alert">{error.message}</p>
    {/await}
  </div>
</Dialog>

<style>
  .board {
    position: relative;
    height: min(36rem, 100dvh - 9rem);
    container-type: size;
  }

  @media (pointer: coarse) and ((width <= 740px) or (height <= 640px)) {
    .board {
      flex: none;
      height: calc(100dvh - 2.8rem);
      margin: -0.2rem -0.8rem -0.8rem;
    }
  }
</style>
