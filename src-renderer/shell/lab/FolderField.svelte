<!-- The folder of bots that is entered in a tournament, or the way to enter one. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open'
  import X from '@lucide/svelte/icons/x'
  import { send } from '../../state/notices.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import type { LabForm } from './form.svelte'

  const { form }: { form: LabForm } = $props()
  const { folder } = $derived(form)
  const label = $derived(
    folder && [folder.name, t.tournament.entries(folder.bots.length)].filter(Boolean).join(' · '),
  )
</script>

<div class="one-line apart">
  {#if label}<p title={folder?.bots.map(({ name }) => name).join(', ')}>{label}</p>{/if}
  <!-- One button that changes, so that the focus stays on it. -->
  <Button
    kind={label ? 'quiet' : 'plain'}
    icon={label ? X : FolderOpen}
    label={label && t.tournament.leaveOut(label)}
    children={label ? undefined : words}
    onclick={() => (label ? form.leaveOutFolder() : send('lab:folder', undefined))}
  />
</div>
{#if folder?.passedOver?.length}<p class="passed" role="status">
    {t.tournament.passedOver(folder.passedOver)}
  </p>{/if}

{#snippet words()}{t.tournament.chooseFolder}{/snippet}

<style>
  p {
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .passed {
    font-size: 0.85rem;
    font-weight: normal;
  }
</style>
