<!-- A label and its help on the left, a control on the right. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    label: string
    help?: string
    problem?: string
    children: Snippet<[{ 'aria-labelledby': string; 'aria-describedby': string; id: string }]>
  }

  const { label, help, problem, children }: Props = $props()
  const id = $props.id()
</script>

<div class="row">
  <div class="words">
    <label id="{id}-label" for={id}>{label}</label>
    <div id="{id}-help">
      {#if help}<p class="muted">{help}</p>{/if}
      {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    </div>
  </div>
  {@render children({ id, 'aria-labelledby': `${id}-label`, 'aria-describedby': `${id}-help` })}
</div>

<style>
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 0.9rem;
    align-items: center;
    min-height: 2.1rem;
  }

  .words {
    flex: 1 1 min-content;
    min-width: min-content;
  }

  label {
    display: inline-flex;
    align-items: center;
    min-width: var(--least-target);
    min-height: var(--least-target);
    font-weight: 500;
  }

  .muted {
    font-size: max(0.8rem, var(--least-text));
  }
</style>
