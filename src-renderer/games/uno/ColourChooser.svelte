<!-- It lies over the piles, where it can cover no seat. On a phone it takes the place of the buttons. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { unoWords } from '@core/games/uno/messages'
  import { type Colour, COLOURS } from '@core/games/uno/rules/cards'
  import { useKeys } from '../../state/keys.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import Key from '../../ui/Key.svelte'
  import { settleAfterTap } from '../../ui/settle'
  import ColourMark from './ColourMark.svelte'
  import { unoKeys } from './keys'

  interface Props {
    current: Colour
    isInBar?: boolean
    onchoose: (colour: Colour) => void
    oncancel?: () => void
  }

  const { current, isInBar, onchoose, oncancel }: Props = $props()
  const words = $derived(unoWords(t))
  const KEYS = unoKeys().colour.keys

  useKeys(() => [{ ...unoKeys().colour, run: (key) => onchoose(KEYS.indexOf(key)) }])
</script>

<div
  class={['chooser', { isInBar }]}
  role="group"
  aria-label={words.table.nameColour}
  {@attach settleAfterTap}
>
  {#each COLOURS as colour (colour)}
    <button
      type="button"
      class={['colour', { current: colour === current }]}
      style:--colour="var(--uno-{colour})"
      aria-keyshortcuts={KEYS[colour]}
      onclick={() => onchoose(colour)}
    >
      <span class="swatch"><ColourMark {colour} /></span>
      <span class="name">
        {t.formats.capital(words.colours[colour])}<span aria-hidden="true"><Key name={KEYS[colour]} /></span>
      </span>
    </button>
  {/each}
  {#if oncancel}
    <span class="cancel">
      {const [key] = unoKeys().cancel.keys}
      {#if isInBar}
        <Button icon={X} {key} label={t.shell.cancel} onclick={oncancel} />
      {:else}
        <Button kind="quiet" icon={X} {key} onclick={oncancel}>{t.shell.cancel}</Button>
      {/if}
    </span>
  {/if}
</div>

<style>
  .chooser {
    position: absolute;
    top: 50%;
    z-index: 3;
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.55em;
    width: 19em;
    padding: 0.7em;
    border-radius: 1em;
    background: var(--room);
    box-shadow: 0 0.4em 1.4em #00000099;
    translate: 0 -50%;
  }

  .colour {
    overflow: hidden;
    border-radius: 0.55em;
    background: var(--card);
    color: var(--card-ink);
    font-weight: 650;
  }

  .swatch {
    display: grid;
    place-content: center;
    height: 2em;
    background: var(--colour);
    font-size: 1.5em;
  }

  .name {
    display: flex;
    gap: 0.4em;
    align-items: center;
    justify-content: center;
    height: 2em;
  }

  @media not (pointer: coarse) {
    .current,
    .colour:hover {
      outline: 0.24em solid var(--focus);
      outline-offset: 0.1em;
    }
  }

  .cancel {
    display: grid;
    grid-column: span 2;
    margin-block: -0.2em -0.4em;
  }

  .isInBar {
    position: static;
    display: flex;
    flex: 1;
    gap: 0.25em;
    padding: 0;
    background: none;
    box-shadow: none;
    translate: none;

    .colour {
      flex: 1 1 auto;
      min-height: 44px;
      font-weight: 550;
    }

    .swatch {
      height: 1.8em;
      font-size: 1em;
    }

    .name {
      height: 1.35em;
    }

    .cancel {
      margin: 0;
    }
  }
</style>
