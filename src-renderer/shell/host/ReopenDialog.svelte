<!-- Parlour never listens again unless its host says so. -->
<script lang="ts">
  import { gameWords, type GameId } from '@core/games'
  import { request } from '../../state/bridge'
  import { messageOf } from '../../state/latest'
  import { hosting } from '../../state/hosting.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { closeDialog, go } from '../navigation.svelte'

  const { game, guests }: { game: GameId; guests: string[] } = $props()
  let failure = $state<string>()

  /** Unanswered, it is asked again at the next try at hosting. */
  function onclose(): void {
    hosting.leftOpen = undefined
    closeDialog()
  }

  async function answer(agreed: boolean): Promise<void> {
    try {
      await request('host:reopen', agreed)
      onclose()
      if (agreed) void go({ name: 'host' })
    } catch (error) {
      failure = messageOf(error)
    }
  }
</script>

<Dialog title={t.hosting.leftOpen} {onclose} onsubmit={() => answer(true)}>
  <p>{t.hosting.leftOpenHelp(gameWords(t, game).name, guests)}</p>
  {#if failure}<p class="problem" role="alert">{failure}</p>{/if}
  {#snippet footer()}
    <Button onclick={() => answer(false)}>{t.hosting.close}</Button>
    <Button type="submit" kind="primary" key="Enter" autofocus>{t.hosting.reopen}</Button>
  {/snippet}
</Dialog>
