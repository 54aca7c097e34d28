<!-- How to get to the table. -->
<script lang="ts">
  import type { Hosting } from '@core/api/hosting'
  import { send } from '../../state/notices.svelte'
  import { t } from '../../state/profile.svelte'
  import Choice from '../../ui/Choice.svelte'
  import QrCode from './QrCode.svelte'

  const { table }: { table: Hosting } = $props()
  const { url, address, networks } = $derived(table)
  const words = $derived(t.hosting)
  const kind = $derived(networks.find((network) => network.address === address)?.kind ?? 'home')
</script>

<!-- The host may have been away joining a network. -->
<svelte:window onfocus={() => send('host:network', null)} />

<section class="stack tight" aria-label={words.network}>
  <div class="felt on-felt stack tight">
    <QrCode {url} />
    <p class="scan">{words.scan}</p>
  </div>
  {#if kind !== 'home'}<p class="warning">{words.warnings[kind]}</p>{/if}
  {#if networks.length > 1}
    <Choice
      label={words.network}
      value={address}
      choices={networks.map((each) => ({
        value: each.address,
        label: `${each.address} · ${each.name} · ${words.networks[each.kind]}`,
      }))}
      onchange={(chosen) => send('host:network', chosen)}
    />
  {/if}
  <details>
    <summary>{words.trouble}</summary>
    <ul class="muted">
      {#each words.checks as check (check)}<li>{check}</li>{/each}
    </ul>
  </details>
</section>

<style>
  section {
    min-width: 0;
    max-height: max(27rem, 100vh - 6.8rem);
  }

  .felt {
    --qr-width: clamp(9rem, 100vh - 26rem, 26rem);
    flex: 1;
    align-items: center;
    justify-content: center;
    padding: 0.7rem;
    text-align: center;
  }

  .scan {
    font-size: 0.87rem;
  }

  .warning {
    padding: 0.4rem 0.7rem;
    border-radius: var(--radius);
    background: var(--notice);
    font-size: 0.87rem;
  }

  ul {
    margin: 0.3rem 0 0 1.2rem;
    list-style: disc;
  }
</style>
