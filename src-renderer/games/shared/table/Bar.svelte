<!-- The foot of a card table: the player's own seat, then their buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { settlesOnChange } from '../../../ui/settle'

  const { plate, children }: { plate: Snippet; children: Snippet } = $props()
</script>

<div class="bar">
  {@render plate()}
  <div class="buttons" {@attach settlesOnChange}>{@render children()}</div>
</div>

<style>
  .bar {
    z-index: 1;
    display: flex;
    gap: 0.5em;
    align-items: center;
    justify-content: space-between;
    height: 3.4em;
  }

  .buttons {
    display: flex;
    gap: 0.45em;
    align-items: center;
    justify-content: flex-end;
    min-width: 0;
  }

  :global(.wide) .buttons > :global([data-ending]) {
    position: absolute;
    left: 50%;
    translate: -50% -0.4em;
  }

  .bar .buttons > :global(button) {
    min-height: 2.6em;
    font-size: min(1.2rem, 1.1em);
  }

  :global(.phone) .bar {
    flex: none;
    height: auto;
    min-height: max(44px, 3.1em);

    .buttons {
      flex: 1 1 auto;
      gap: 0.3em;
      align-self: stretch;

      &:only-child {
        justify-content: center;
      }
    }

    .buttons > :global(button) {
      flex: 1 1 auto;
      max-width: 18em;
      height: max(44px, 3.1em);
      padding-inline: 0.4em;
      font-size: max(14px, 1em);
      font-weight: 650;
    }

    .buttons > :global([data-ending]) {
      margin-inline: auto;
      font-size: 0.8em;
    }
  }
</style>
