<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down'
  import ArrowLeft from '@lucide/svelte/icons/arrow-left'
  import ArrowRight from '@lucide/svelte/icons/arrow-right'
  import ArrowUp from '@lucide/svelte/icons/arrow-up'
  import Backspace from '@lucide/svelte/icons/delete'
  import { keyCap } from './key-names'

  const { name }: { name: string } = $props()

  // Our typeface lacks these signs, and a search of the system's fonts slows the first paint.
  const ICONS: Record<string, typeof ArrowUp | undefined> = {
    ArrowDown,
    ArrowLeft,
    ArrowRight,
    ArrowUp,
    Backspace,
  }
  const Icon = $derived(ICONS[name])
</script>

<kbd>
  {#if Icon}<Icon size="1em" role="img" aria-label={keyCap(name)} />{:else}{keyCap(name)}{/if}
</kbd>

<style>
  kbd {
    display: inline-grid;
    flex: none;
    place-items: center;
    min-width: 1.76em;
    min-height: calc(1.55em + 2px);
    padding: 0 0.4em;
    border: 1px solid color-mix(in srgb, currentColor 35%, transparent);
    border-radius: 0.4em;
    font: inherit;
    font-size: var(--key-text, min(0.74rem, 0.95em));
    font-weight: 500;
    line-height: 1.55em;
    white-space: nowrap;
  }
</style>
