<!-- The size of a bet: four usual ones, a slider and a box to type in. -->
<script lang="ts">
  import { holdemWords } from '@core/games/poker/holdem/messages'
  import { raiseRange } from '@core/games/poker/holdem/rules/betting'
  import type { Holdem, View } from '@core/games/poker/holdem/rules/types'
  import { focusStage } from '../../../state/keys.svelte'
  import { t } from '../../../state/profile.svelte'
  import Button from '../../../ui/Button.svelte'
  import type { Controls } from '../../contract'
  import { holdemKeys } from './keys'
  import type { Wager } from './wager.svelte'

  interface Props {
    view: View
    wager: Wager
    /** On a phone it shows only when asked for. */
    isSheet: boolean
    controls: Controls<Holdem>
  }

  const { view, wager, isSheet, controls }: Props = $props()
  const words = $derived(holdemWords(t).controls)
  const range = $derived(raiseRange(view, view.seat))
  const amount = $derived(wager.amount(view) ?? 0)

  /** The slider goes by ratios, so that the small bets, which are most of them, have most of its length. */
  const STOPS = 40
  const { min = 1, max = 1 } = $derived(range ?? { min: 1, max: 1 })
  const stop = $derived(Math.round((STOPS * Math.log(Math.max(1, amount / min))) / Math.log(max / min)))

  function slide(to: number): void {
    const step = Math.ceil(view.bigBlind / 2)
    const rounded = Math.round((min * (max / min) ** (to / STOPS)) / step) * step
    // Several stops may round to one amount, and an arrow key must still get past them.
    const moved = rounded === amount && Math.abs(to - stop) === 1 ? amount + (to - stop) * step : rounded
    wager.choose(String(to === STOPS ? max : to === 0 ? min : Math.max(min, moved)))
  }

  function onkeydown({ key }: KeyboardEvent): void {
    if (key === 'Enter') wager.offer(view, { kind: 'raise', to: amount }, controls.play)
    if (key === 'Enter' || key === 'Escape') focusStage(false)
  }
</script>

{#if range && min < max && (wager.isOpen || !isSheet)}
  <div class={['sizer', { isSheet }]} role="group" aria-label={words.size}>
    {#each words.sizes as label, size (size)}
      <Button
        key={holdemKeys().size.keys[size]}
        aria-pressed={wager.size === size}
        onclick={() => wager.choose(size)}
      >
        {label}
      </Button>
    {/each}
    <input
      type="range"
      min="0"
      max={STOPS}
      aria-label={words.amount}
      aria-valuetext={t.formats.number(amount)}
      bind:value={() => stop, slide}
      onpointerup={() => focusStage(false)}
    />
    <input
      class="text-input"
      inputmode="numeric"
      enterkeyhint="send"
      aria-label={words.amount}
      aria-invalid={amount < min}
      bind:value={
        () => (typeof wager.size === 'string' ? wager.size : String(amount)), (text) => wager.choose(text)
      }
      onfocus={({ currentTarget }) => currentTarget.select()}
      onkeydown={(event) => {
        if (event.key === 'Enter') event.stopPropagation()
        onkeydown(event)
      }}
    />
  </div>
{/if}

<style>
  .sizer {
    display: flex;
    gap: 0.35em;
    align-items: center;
    justify-content: flex-end;
    height: 100%;

    > :global(button) {
      white-space: nowrap;
    }
  }

  [type='range'] {
    width: 11em;
    min-width: 0;
    accent-color: var(--focus-on-felt);
  }

  .text-input {
    width: 5em;
    min-height: 2.4em;
    padding-block: 0;
    background: var(--card);
    color: var(--card-ink);
    font-size: 1.1em;
    font-weight: 650;
    text-align: right;
  }

  .isSheet {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    height: auto;
    margin-bottom: 0.3em;

    > :global(button) {
      min-width: 44px;
      padding-inline: 0;
      font-size: max(14px, 1em);
    }

    [type='range'] {
      grid-column: span 3;
      width: 100%;
      height: 44px;
      margin: 0;
    }

    .text-input {
      width: 100%;
      height: 44px;
      font-size: max(16px, 1.1em);
    }
  }

  :global(.flat) .isSheet {
    grid-template-columns: repeat(4, auto) minmax(0, 1fr) 4.6em;

    > :global(button) {
      padding-inline: 0.4em;
    }

    [type='range'] {
      grid-column: auto;
    }
  }
</style>
