<!-- The frame of every guest's screen without a board: a card on the felt, with controls for a thumb. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  const { title, children }: { title: string; children: Snippet } = $props()
</script>

<main tabindex="-1">
  <div class="card stack">
    <h1>{title}</h1>
    {@render children()}
  </div>
</main>

<style>
  main {
    display: flex;
    flex: 1;
    min-height: 0;
    padding: 0.6rem;
    overflow-y: auto;
    background: var(--felt);
    outline: none;
  }

  div {
    gap: 0.7rem;
    width: 26rem;
    min-width: 0;
    margin: auto;
    padding: 1rem;
  }

  div :global(button) {
    min-height: 3rem;
    font-size: 1rem;
  }

  h1 {
    font-size: 1.35rem;
  }

  @media (height < 420px) {
    div {
      gap: 0.4rem;
      width: 42rem;
      padding: 0.6rem 0.8rem;
    }

    div :global(button) {
      min-height: var(--least-target);
    }
  }
</style>
