<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb'
  import { t } from '../../state/profile.svelte'
  import CommandButton from '../../ui/CommandButton.svelte'
  import type { Hints } from './hints.svelte'

  const { hints, onplay }: { hints: Hints; onplay: (move: unknown) => void } = $props()

  const playing = { key: undefined, onclick: () => onplay(hints.suggestion) }
  const label = $derived(
    hints.suggestion === undefined
      ? [t.coach.hint, t.coach.why, t.coach.showMove][Math.min(hints.asked, 2)]
      : t.coach.playIt,
  )
</script>

<section class="card stack" aria-label={t.coach.title}>
  <div class="top">
    <h2>{t.coach.title}</h2>
    <!-- One button throughout, so that the focus stays on it. -->
    <CommandButton command="hint" icon={Lightbulb} {...hints.suggestion === undefined ? {} : playing}>
      {label}
    </CommandButton>
  </div>
  {#if hints.shown.length > 0}
    <ol>
      {#each hints.shown as text, step (step)}<li>{text}</li>{/each}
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
