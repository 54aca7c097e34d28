<script lang="ts">
  import LineIcon from '../../ui/LineIcon.svelte'

  const { size }: { size?: string } = $props()
</script>

<LineIcon {size}>
  <circle cx="6.8" cy="6.8" r="3.4" fill="currentColor" />
  <circle cx="17.2" cy="6.8" r="3.4" />
  <circle cx="6.8" cy="17.2" r="3.4" />
  <circle cx="17.2" cy="17.2" r="3.4" fill="currentColor" />
</LineIcon>
