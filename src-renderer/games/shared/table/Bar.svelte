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
    justify-content: end;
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

  :global(:is(.tall, .flat)) .bar {
    height: 44px;

    .buttons > :global(button) {
      min-width: 44px;
      min-height: 42px;
    }
  }
</style>
