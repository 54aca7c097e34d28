<!-- Settings for specialists, folded away. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '../state/profile.svelte'

  const { title, children }: { title?: string; children: Snippet } = $props()
</script>

<details>
  <summary>{title ?? t.shell.advanced}</summary>
  <div class="stack">{@render children()}</div>
</details>

<style>
  summary {
    padding-block: max(0px, (var(--least-target) - 1.4em) / 2);
    color: var(--muted);
    font-weight: 500;
  }

  .stack {
    margin-top: 0.7rem;
  }
</style>
