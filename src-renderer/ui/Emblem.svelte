<!-- A player's emblem. It is a picture only: their name always stands beside it. -->
<script lang="ts">
  import type { Face } from '@core/contract/emblems'
  import { DOLL_ART, OTHER_DISCS } from './doll-art'
  import { EMBLEM_ART } from './emblem-art'

  const { emblem, size = '1.6em' }: { emblem: Face; size?: string } = $props()
  const ART = { ...EMBLEM_ART, ...DOLL_ART }
  const [name, number] = $derived(emblem.split(' '))
  const { disc, shapes } = $derived(ART[name as keyof typeof ART])
</script>

<svg viewBox="-24 -24 48 48" style:width={size} aria-hidden="true">
  <circle r="24" fill={OTHER_DISCS[Number(number) - 2] ?? disc} />
  {#each shapes as [fill, d] (d)}
    <g {fill} stroke={fill}><path {d} /><path {d} transform="scale(-1 1)" /></g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    aspect-ratio: 1;
    stroke-linecap: round;
    stroke-linejoin: round;
    forced-color-adjust: none;
  }
</style>
