<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb'
  import { t } from '../state/profile.svelte'
  import FigureBars from '../ui/charts/FigureBars.svelte'
  import CommandButton from '../ui/CommandButton.svelte'
  import { bringIntoView } from '../ui/in-view'
  import { settleAfterTap } from '../ui/settle'
  import type { Hints } from './hints.svelte'

  const { hints, names }: { hints: Hints; names?: readonly string[] } = $props()

  const plays = $derived(hints.suggestion !== undefined)
  /** For each step. */
  const bars = $derived([undefined, hints.hint?.evidence, hints.hint?.choices])
</script>

<section class="card stack" aria-label={t.coach.title}>
  <div class="top">
    <h2>{t.coach.title}</h2>
    <!-- The bulb never plays a move, and nor does the second half of a double click. -->
    <span {@attach (button) => void (plays && settleAfterTap(button))}>
      <CommandButton command="hint" kind={plays ? 'primary' : 'plain'} icon={plays ? undefined : Lightbulb}>
        {hints.nextLabel}
      </CommandButton>
    </span>
  </div>
  {#if hints.shown.length > 0}
    <ol>
      {#each hints.shown as text, step (step)}
        {const figures = $derived(bars[step])}
        <li {@attach bringIntoView}>
          <p>{text}</p>
          {#if figures}<FigureBars {...figures} {names} leading={figures === hints.hint?.choices} />{/if}
          {#if step === 1 && hints.hint?.candidates}
            <details>
              <summary>{hints.hint.candidates.title}</summary>
              {hints.hint.candidates.items.join(', ')}
            </details>
          {/if}
        </li>
      {/each}
    </ol>
  {:else if hints.asked > 0 || hints.excuse}
    <p class="muted">{hints.excuse ?? t.coach.thinking}</p>
  {/if}
</section>

<style>
  .top {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    align-items: center;
    justify-content: space-between;
  }

  ol {
    display: grid;
    gap: 0.45rem;
    user-select: text;
  }

  li {
    padding-left: 0.6rem;
    border-left: 3px solid var(--chart-soft);
  }

  li:nth-child(3) {
    border-color: var(--accent);
    font-weight: 600;
  }
</style>
