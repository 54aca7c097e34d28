<!-- The buttons and keys of the player's own turn. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import { unoWords } from '@core/games/uno/messages'
  import { faultOf, mayPlaySeveral } from '@core/games/uno/rules/legal'
  import type { UnoMove, UnoView } from '@core/games/uno/rules/types'
  import { useKeys } from '../../state/keys.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import { touchScreen } from '../../ui/device'
  import type { Choosing } from './choosing.svelte'
  import { unoKeys } from './keys'

  const { view, choosing, play }: { view: UnoView; choosing: Choosing; play: (move: UnoMove) => void } =
    $props()
  const words = $derived(unoWords(t).table)

  const keys = $derived(unoKeys())
  const offered = $derived(
    (['challenge', 'keep', 'draw'] as const).filter((kind) => !faultOf(view, view.hand, { kind })),
  )
  const { naming, picked, called } = $derived(choosing)
  const isUnderWay = $derived(picked.length > 0 || naming !== undefined)
  const canPlay = $derived(isUnderWay || choosing.open.length > 0)
  const mayCall = $derived(
    view.options.callUno &&
      canPlay &&
      (view.hand.length === 2 || view.hand.length - picked.length === 1 || called),
  )
  const mainAction = $derived(
    offered.find((kind) => kind === choosing.advised) ??
      (view.phase === 'between' ? 'deal' : canPlay ? 'play' : 'draw'),
  )

  /** A touch screen shows no cursor, so there Play is only for cards that were picked. */
  const showsMain = $derived(
    mainAction !== 'play' || !touchScreen.current || (picked.length > 0 && naming === undefined),
  )

  function confirm(): void {
    if (mainAction === 'play') choosing.confirm()
    else play({ kind: mainAction })
  }

  const stepOf = (key: string): number => (key === 'ArrowLeft' || key === 'ArrowUp' ? -1 : 1)
  const holdsCards = $derived(view.phase !== 'between')

  useKeys(() => [
    holdsCards && { ...keys.choose, run: (key) => choosing.step(stepOf(key), false) },
    holdsCards && { ...keys.nextPlayable, run: (key) => choosing.step(stepOf(key), true) },
    holdsCards && {
      ...keys.pick,
      isQuiet: !(canPlay && naming === undefined && mayPlaySeveral(view)),
      run: () => (naming === undefined ? choosing.toggle() : choosing.confirm()),
    },
    { ...keys.play, label: words[mainAction], run: confirm },
    isUnderWay && { ...keys.cancel, run: () => choosing.cancel() },
    view.options.callUno && { ...keys.call, isQuiet: !mayCall, run: () => choosing.toggleCall() },
    // Bound even when it would be refused, so that the refusal can say why.
    { ...keys.draw, isQuiet: !(canPlay && offered.includes('draw')), run: () => play({ kind: 'draw' }) },
    ...offered
      .filter((kind) => kind !== 'draw')
      .map((kind) => ({ ...keys[kind], run: () => play({ kind }) })),
  ])
</script>

{#if mayCall}
  <Button
    key={keys.call.keys[0]}
    aria-pressed={called}
    icon={called ? Check : undefined}
    onclick={() => choosing.toggleCall()}
  >
    {words.call}
  </Button>
{/if}
{#each offered.filter((kind) => kind !== mainAction && naming === undefined) as kind (kind)}
  <Button key={keys[kind].keys[0]} onclick={() => play({ kind })}>{words[kind]}</Button>
{/each}
<!-- Once a colour is being named it is another button, which a double tap must not press. -->
{#key naming === undefined}{#if showsMain}<Button kind="primary" key="Enter" onclick={confirm}>
      {words[mainAction]}
    </Button>{/if}{/key}
