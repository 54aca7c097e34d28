<!-- Draws its children in the style of the icon set, for the games that the set has no icon for. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  const { size, children }: { size?: string; children: Snippet } = $props()
</script>

<svg
  viewBox="0 0 24 24"
  style:width={size}
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
  aria-hidden="true"
>
  {@render children()}
</svg>
