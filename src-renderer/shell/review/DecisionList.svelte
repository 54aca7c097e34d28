<!-- Decisions a line each, to choose from. -->
<script lang="ts">
  import type { ReviewedDecision } from '@core/review/review'
  import Key from '../../ui/Key.svelte'
  import GradeBadge from './GradeBadge.svelte'

  interface Props {
    label: string
    decisions: readonly ReviewedDecision[]
    chosen: ReviewedDecision | undefined
    /** Left out for the moments that mattered, which go by their keys. */
    numberOf?: (decision: ReviewedDecision) => number
    ongo: (cursor: number) => void
  }

  const { label, decisions, chosen, numberOf, ongo }: Props = $props()
</script>

<ol aria-label={label}>
  {#each decisions as each, place (each.index)}
    <li
      {@attach (line) =>
        numberOf && each === chosen ? line.scrollIntoView({ block: 'nearest' }) : undefined}
    >
      <button
        aria-current={each === chosen}
        onmousedown={(event) => event.preventDefault()}
        onclick={() => ongo(each.index)}
      >
        <span class="muted">
          {#if numberOf}{numberOf(each)}{:else}<Key name={String(place + 1)} />{/if}
        </span>
        <span>{each.played}</span>
        <GradeBadge graded={each} />
      </button>
    </li>
  {/each}
</ol>

<style>
  button {
    display: grid;
    grid-template-columns: 1.6rem 1fr auto;
    gap: 0.3rem;
    align-items: baseline;
    width: 100%;
    padding: 0.25rem 0.3rem;
    border-radius: 0.3rem;
    font-size: 0.87rem;
    text-align: left;
    outline-offset: -2px;
  }

  button:hover,
  button[aria-current='true'] {
    background: var(--accent-soft);
  }
</style>
