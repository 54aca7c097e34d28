<script lang="ts">
  import { type BotFault, describeFault, failedToLoad } from '@core/lab/bot-fault'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import { watchFault } from './watch'
  import BotLog from './BotLog.svelte'

  const { fault }: { fault: BotFault } = $props()
</script>

<p class="problem" role="alert">{describeFault(t, fault)}</p>
<BotLog lines={fault.log} />
{#if !failedToLoad(fault)}
  <div><Button onclick={() => watchFault(fault)}>{t.bots.showMove}</Button></div>
{/if}
