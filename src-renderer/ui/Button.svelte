<script lang="ts">
  import type { Component, Snippet } from 'svelte'
  import type { HTMLButtonAttributes } from 'svelte/elements'
  import Key from './Key.svelte'
  import { ariaShortcut, keyCap } from './key-names'

  interface Props extends HTMLButtonAttributes {
    kind?: 'plain' | 'primary' | 'quiet'
    /** Shown on the button. Binding it is up to the caller. */
    key?: string
    icon?: Component<{ size?: string }>
    /** Names a button that shows only its icon. */
    label?: string
    children?: Snippet
  }

  const { kind = 'plain', key, icon: Icon, label, children, ...rest }: Props = $props()
</script>

<!-- A click leaves the focus where it was, so that Enter and Space go on working the board. -->
<button
  type="button"
  aria-label={label}
  aria-keyshortcuts={ariaShortcut(key)}
  title={label && (key ? `${label} (${keyCap(key)})` : label)}
  onmousedown={(event) => event.currentTarget.form === null && event.preventDefault()}
  {...rest}
  class={[kind, !children && 'square']}
>
  {#if Icon}<Icon size="1.15em" />{/if}
  {#if children}
    <span>{@render children()}</span>
    {#if key}<span class="key" aria-hidden="true"><Key name={key} /></span>{/if}
  {/if}
</button>

<style>
  button {
    --key-text: 0.8em;
    display: inline-flex;
    gap: 0.49em;
    align-items: center;
    justify-content: center;
    min-height: max(2.28em, var(--least-target));
    padding: 0.16em 0.76em;
    border: 1px solid transparent;
    border-radius: var(--radius);
    font-size: 0.92rem;
    font-weight: 550;
    line-height: 1.15;
    transition: background var(--place-ms);
  }

  button :global(svg),
  .key {
    display: flex;
    flex: none;
  }

  .square {
    flex: none;
    width: max(2.28em, var(--least-target));
    padding: 0;
  }

  .plain {
    border-color: color-mix(in srgb, var(--line-strong) 55%, var(--line));
    background: var(--surface);
    color: var(--ink);
  }

  .plain[aria-pressed='true'] {
    background: var(--accent-soft);
  }

  .primary {
    background: var(--accent);
    color: var(--on-accent);
  }

  /* A table that shrinks to fit a zoomed window takes its buttons with it. */
  :global(.on-felt) button {
    font-size: min(0.92rem, 1.15em);
  }

  :global(.on-felt) .primary {
    background: var(--focus-on-felt);
    color: var(--card-ink);
  }

  /* On a touch screen it would stay on whatever was last tapped. */
  @media not (pointer: coarse) {
    .plain:enabled:hover {
      background: var(--accent-soft);
    }

    .quiet:enabled:hover {
      background: color-mix(in srgb, currentColor 10%, transparent);
    }

    .primary:enabled:hover {
      filter: brightness(1.12);
    }
  }

  button:disabled {
    opacity: 0.42;
  }
</style>
