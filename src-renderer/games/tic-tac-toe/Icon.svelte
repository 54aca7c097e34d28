<script lang="ts">
  const { size }: { size?: string } = $props()
</script>

<svg
  viewBox="0 0 24 24"
  style:width={size}
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  aria-hidden="true"
>
  <path d="M12 2v20M2 12h20" stroke-width="1.4" />
  <path d="m3.5 3.5 5 5m0-5-5 5" />
  <circle cx="18" cy="18" r="3" />
</svg>
