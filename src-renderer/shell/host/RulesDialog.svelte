<script lang="ts">
  import { untrack } from 'svelte'
  import type { Hosting } from '@core/api/hosting'
  import type { Options } from '@core/contract/options'
  import { gameById, gameWords } from '@core/games'
  import { hosting } from '../../state/hosting.svelte'
  import { t } from '../../state/profile.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import OptionFields from '../../ui/OptionFields.svelte'
  import PresetChoice from '../../ui/PresetChoice.svelte'
  import { closeDialog } from '../navigation.svelte'

  const { table }: { table: Hosting } = $props()
  const game = untrack(() => gameById(table.game))
  let options = $state.raw(untrack(() => table.options))

  function onchange(changed: Options): void {
    options = changed
    hosting.change({ type: 'options', options })
  }
</script>

<Dialog
  title={gameWords(t, game.id).name}
  submitLabel={t.players.done}
  onclose={closeDialog}
  onsubmit={closeDialog}
>
  {#if game.presets}<PresetChoice {game} {options} {onchange} />{/if}
  <OptionFields {game} {options} {onchange} />
</Dialog>
