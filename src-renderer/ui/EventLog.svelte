<script lang="ts">
  import { t } from '../state/profile.svelte'

  /** Oldest first. An aside is set apart, for developer mode. */
  const { lines }: { lines: readonly { key: string; text: string; aside?: boolean }[] } = $props()

  let list = $state<HTMLElement>()
  let height = $state(0)
  $effect(() => {
    if (list && height > 0 && lines.length > 0) list.scrollTop = list.scrollHeight
  })
</script>

<section class="card">
  <h2>{t.table.log}</h2>
  {#if lines.length === 0}
    <p class="muted">{t.table.emptyLog}</p>
  {:else}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it must scroll by keyboard) -->
    <ol bind:this={list} bind:clientHeight={height} tabindex="0" aria-label={t.table.log}>
      {#each lines as { key, text, aside } (key)}
        <li class={{ aside }}>{text}</li>
      {/each}
    </ol>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: 1 0 8rem;
    flex-direction: column;
    gap: 0.4rem;
    min-height: 8rem;
  }

  ol {
    flex: 1 1 0;
    overflow-y: auto;
    color: var(--muted);
    font-size: 0.85rem;
    user-select: text;
  }

  li {
    white-space: pre-line;
    padding: 0.14rem 0;
  }

  li:last-child {
    color: var(--ink);
    font-weight: 550;
  }

  .aside {
    padding-left: 0.5rem;
    border-left: 2px solid var(--focus);
    font-size: 0.78rem;
  }
</style>
