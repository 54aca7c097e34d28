<script lang="ts">
  import LineIcon from '../../ui/LineIcon.svelte'

  const { size }: { size?: string } = $props()
</script>

<LineIcon {size}>
  <path d="M12 2v20M2 12h20" stroke-width="1.4" />
  <path d="m3.5 3.5 5 5m0-5-5 5" />
  <circle cx="18" cy="18" r="3" />
</LineIcon>
