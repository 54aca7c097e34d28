<script lang="ts">
  import LineIcon from '../../ui/LineIcon.svelte'

  const { size }: { size?: string } = $props()
</script>

<LineIcon {size}>
  <rect x="5" y="2.5" width="14" height="19" rx="2.5" />
  <path d="M8.5 9.5h7l-2.2-2.2M15.5 14.5h-7l2.2 2.2" />
</LineIcon>
