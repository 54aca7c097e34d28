<!-- A hint, in place of the turn's bar, so that it covers nothing that it speaks of. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { seatingOf } from '../table/narration'
  import type { TableClient } from '../table/table-client.svelte'
  import { t } from '../state/profile.svelte'
  import FigureBars from '../ui/charts/FigureBars.svelte'
  import Button from '../ui/Button.svelte'
  import { settle, settlesOnChange } from '../ui/settle'

  const { table }: { table: TableClient } = $props()
  const { hints } = $derived(table)
  const text = $derived(hints.shown.at(-1) ?? hints.excuse ?? t.coach.thinking)
  const figures = $derived([undefined, hints.hint?.evidence, hints.hint?.choices][hints.shown.length - 1])
</script>

<section aria-label={t.coach.title} data-banner {@attach settle}>
  {#key text}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it must scroll by keyboard) -->
    <div class="words" tabindex="0">
      <p>{text}</p>
      <!-- A grid's labels would be too small to read. -->
      {#if figures}<FigureBars {...figures} grid={undefined} names={seatingOf(table.frame).names} />{/if}
    </div>
  {/key}
  <div class="buttons" {@attach settlesOnChange}>
    <Button kind="quiet" icon={X} label={t.shell.close} onclick={() => hints.clear()} />
    {#if hints.hint}<Button kind="primary" onclick={() => table.hint()}>{hints.nextLabel}</Button>{/if}
  </div>
</section>

<style>
  section {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    min-height: calc(2 * var(--least-target) + 0.2rem);
    padding: 0 0.2rem 0 0.6rem;
    background: var(--surface);
  }

  .words {
    flex: 1;
    max-height: 6.4rem;
    padding-block: 0.1rem;
    overflow-y: auto;
    font-size: 0.9rem;
    line-height: 1.15;
  }

  .buttons {
    display: flex;
    flex-direction: column;
    align-items: flex-end;
    align-self: stretch;
    max-width: 6rem;
  }

  @media (width >= 560px) {
    section {
      min-height: 3.2rem;
    }

    .words {
      max-height: 3.3rem;
    }

    .buttons {
      flex-direction: row-reverse;
      align-items: center;
      max-width: none;
    }

    /* It reaches to where the bulb was, so that no number of taps there plays the move. */
    .buttons > :global(:first-child) {
      width: calc(2 * var(--least-target));
    }
  }
</style>
