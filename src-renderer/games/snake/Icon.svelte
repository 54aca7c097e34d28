<script lang="ts">
  const { size }: { size?: string } = $props()
</script>

<svg
  viewBox="0 0 24 24"
  style:width={size}
  fill="none"
  stroke="currentColor"
  stroke-width="2.4"
  stroke-linecap="round"
  aria-hidden="true"
>
  <path d="M3 20h13a4 4 0 0 0 0-8H8a4 4 0 0 1 0-8h5" />
  <circle cx="14" cy="4" r="1.4" fill="currentColor" />
  <circle cx="21" cy="4" r="1.8" fill="currentColor" stroke="none" />
</svg>
