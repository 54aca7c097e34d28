<script lang="ts">
  import { SUIT_PATHS } from './deck/artwork'

  const { size }: { size?: string } = $props()
  const [, , , SPADE] = SUIT_PATHS
</script>

<svg viewBox="-12 -12 24 24" style:width={size} fill="currentColor" aria-hidden="true">
  <path d={SPADE} />
</svg>
