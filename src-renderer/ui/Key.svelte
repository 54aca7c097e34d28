<script lang="ts">
  import { keyCap } from './key-names'

  const { name }: { name: string } = $props()
</script>

<kbd>{keyCap(name)}</kbd>

<style>
  kbd {
    display: inline-block;
    flex: none;
    min-width: 1.3rem;
    padding: 0 0.3rem;
    border: 1px solid color-mix(in srgb, currentColor 35%, transparent);
    border-radius: 0.3rem;
    font: inherit;
    font-size: 0.74rem;
    font-weight: 500;
    line-height: 1.15rem;
    text-align: center;
    white-space: nowrap;
  }
</style>
