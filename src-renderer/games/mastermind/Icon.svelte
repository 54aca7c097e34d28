<script lang="ts">
  const { size }: { size?: string } = $props()
</script>

<svg
  viewBox="0 0 24 24"
  style:width={size}
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  aria-hidden="true"
>
  <circle cx="6.8" cy="6.8" r="3.4" fill="currentColor" />
  <circle cx="17.2" cy="6.8" r="3.4" />
  <circle cx="6.8" cy="17.2" r="3.4" />
  <circle cx="17.2" cy="17.2" r="3.4" fill="currentColor" />
</svg>
