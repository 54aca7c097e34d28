<script lang="ts">
  import LineIcon from '../../ui/LineIcon.svelte'

  const { size }: { size?: string } = $props()
</script>

<LineIcon {size}>
  <path d="M3 20h13a4 4 0 0 0 0-8H8a4 4 0 0 1 0-8h5" />
  <circle cx="14" cy="4" r="1.4" fill="currentColor" />
  <circle cx="21" cy="4" r="1.8" fill="currentColor" stroke="none" />
</LineIcon>
