<script lang="ts">
  import { t } from '../../state/profile.svelte'

  const { lines }: { lines: readonly string[] } = $props()
</script>

{#if lines.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it must scroll by keyboard) -->
  <pre role="group" aria-label={t.bots.lastLogged} tabindex="0">{lines.join('\n')}</pre>
{/if}

<style>
  pre {
    max-height: 9rem;
    padding: 0.4rem 0.55rem;
    overflow: auto;
    border-radius: var(--radius);
    background: var(--sunken);
    font-family: var(--code-font);
    font-size: 0.78rem;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
