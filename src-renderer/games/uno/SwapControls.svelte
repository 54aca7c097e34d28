<!-- After a 7: whose hand to take. The seats themselves are buttons too. -->
<script lang="ts">
  import type { Seat } from '@core/contract/seats'
  import { unoWords } from '@core/games/uno/messages'
  import { swapTargets } from '@core/games/uno/rules/legal'
  import type { UnoMove, UnoView } from '@core/games/uno/rules/types'
  import { useKeys } from '../../state/keys.svelte'
  import { announce } from '../../state/notices.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import { touchScreen } from '../../ui/device'
  import type { Choosing } from './choosing.svelte'
  import { keyOfSeat } from './layout'

  interface Props {
    view: UnoView
    names: readonly string[]
    choosing: Choosing
    play: (move: UnoMove) => void
  }

  const { view, names, choosing, play }: Props = $props()
  const words = $derived(unoWords(t).table)
  const targets = $derived(swapTargets(view))
  const target = $derived(choosing.target ?? targets[0])

  const describe = (seat: Seat): string => `${names[seat]} · ${words.cards(view.counts[seat])}`
  const swapWith = (seat: Seat): void => play({ kind: 'swap', seat })

  function step(key: string): void {
    const by = key === 'ArrowLeft' || key === 'ArrowUp' ? -1 : 1
    choosing.target = targets[(targets.indexOf(target) + by + targets.length) % targets.length]
    announce(describe(choosing.target))
  }

  useKeys(() => [
    {
      keys: ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'],
      caps: ['ArrowLeft', 'ArrowRight'],
      label: words.choose,
      run: step,
    },
    { keys: ['Enter', 'Space'], caps: ['Enter'], label: words.swap, run: () => swapWith(target) },
    ...targets.map((seat) => ({ keys: [keyOfSeat(seat)], run: () => swapWith(seat) })),
  ])
</script>

{#if !touchScreen.current}<Button kind="primary" key="Enter" onclick={() => swapWith(target)}>
    {words.swap}: {describe(target)}
  </Button>{/if}
