<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down'
  import ChevronUp from '@lucide/svelte/icons/chevron-up'
  import { t } from '../state/profile.svelte'
  import Button from './Button.svelte'

  interface Props {
    /** Oldest first. An aside is set apart, for developer mode. */
    lines: readonly { key: string; text: string; aside?: boolean }[]
    /** Folded, it shows only its newest line. */
    isFolded?: boolean
    /** Beside a board that says the same, it keeps even that line for screen readers. */
    isQuiet?: boolean
    onfold?: () => void
  }

  const { lines, isFolded = false, isQuiet = false, onfold }: Props = $props()
  const isShut = $derived(isFolded && isQuiet)

  let list = $state<HTMLElement>()
  let height = $state(0)
  $effect(() => {
    if (list && !isShut && height > 0 && lines.length > 0) list.scrollTop = list.scrollHeight
  })
</script>

<section class={['card', { isFolded, isShut }]}>
  <div class="top">
    <h2>{t.table.log}</h2>
    {#if onfold}
      <Button
        kind="quiet"
        icon={isFolded ? ChevronDown : ChevronUp}
        label={t.seats.wholeLog}
        aria-expanded={!isFolded}
        onclick={onfold}
      />
    {/if}
  </div>
  {#if lines.length === 0}
    <p class={isShut ? 'spoken' : 'muted'}>{t.table.emptyLog}</p>
  {:else}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it must scroll by keyboard) -->
    <ol
      class={{ spoken: isShut }}
      bind:this={list}
      bind:clientHeight={height}
      tabindex={isFolded ? undefined : 0}
      aria-label={t.table.log}
    >
      {#each lines as { key, text, aside } (key)}
        <li class={{ aside }}>{text}</li>
      {/each}
    </ol>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: 1 0 8rem;
    flex-direction: column;
    gap: 0.4rem;
    min-height: 8rem;
  }

  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;

    > :global(button) {
      margin: -0.5rem;
    }
  }

  .isFolded {
    flex: none;
    min-height: 0;

    ol {
      flex: none;
      min-height: 1.7em;
      overflow: visible;
    }

    li:not(:last-child) {
      display: none;
    }
  }

  section.card.isShut {
    position: relative;
    margin-top: auto;
    padding-block: 0.55rem;

    ol {
      min-height: 0;
      overflow: hidden;
    }
  }

  ol {
    flex: 1 1 0;
    overflow-y: auto;
    color: var(--muted);
    font-size: max(0.85rem, var(--least-text));
    user-select: text;
  }

  li {
    white-space: pre-line;
    padding: 0.14rem 0;
  }

  li:last-child {
    color: var(--ink);
    font-weight: 550;
  }

  .aside {
    padding-left: 0.5rem;
    border-left: 2px solid var(--focus);
    font-size: 0.78rem;
  }

  /* A dialog scrolls already, so there it has its full length. */
  :global(dialog) :is(section, ol) {
    flex: none;
    min-height: 0;
  }
</style>
