<script lang="ts">
  import { warnOf } from '../state/notices.svelte'
  import { t } from '../state/profile.svelte'
  import Page from '../ui/Page.svelte'
  import AskTab from './lab/AskTab.svelte'
  import { lab, TABS } from './lab/lab.svelte'
  import RunButton from './lab/RunButton.svelte'
  import RunsTab from './lab/RunsTab.svelte'

  const id = $props.id()
  const loadBotsPage = (): Promise<typeof import('./bots/BotsPage.svelte')> =>
    import('./bots/BotsPage.svelte')
  lab.load().catch(warnOf)
</script>

<Page title={t.commands.lab}>
  {#snippet beside()}
    <div class="tabs" role="tablist" aria-label={t.commands.lab}>
      {#each TABS as tab (tab)}
        <button
          role="tab"
          id="{id}-{tab}"
          aria-selected={lab.tab === tab}
          aria-controls="{id}-panel"
          onclick={() => (lab.tab = tab)}
        >
          {t.lab.tabs[tab]}
        </button>
      {/each}
    </div>
  {/snippet}
  {#snippet actions()}
    {#if lab.tab === 'ask' && lab.form}<RunButton form={lab.form} formId="{id}-form" />{/if}
  {/snippet}

  <div class="stack panel" id="{id}-panel" role="tabpanel" aria-labelledby="{id}-{lab.tab}">
    {#if lab.tab === 'runs'}
      <RunsTab />
    {:else if lab.tab === 'bots' && lab.form}
      {#await loadBotsPage() then { default: BotsPage }}<BotsPage />{/await}
    {:else if lab.form}
      <AskTab form={lab.form} formId="{id}-form" />
    {/if}
  </div>
</Page>

<style>
  .tabs {
    display: flex;
    gap: 0.2rem;
    margin-left: 0.4rem;
  }

  button {
    padding: 0.35rem 0.7rem;
    border-bottom: 2px solid transparent;
    color: var(--muted);
    font-weight: 500;
  }

  button:hover,
  [aria-selected='true'] {
    color: var(--ink);
  }

  [aria-selected='true'] {
    border-color: var(--accent);
  }

  .panel {
    flex: 1;
    gap: 0.8rem;
  }

  @media (forced-colors: active) {
    [aria-selected='false'] {
      border-color: Canvas;
    }
  }
</style>
