<script lang="ts">
  import type { Graded } from '@core/contract/grades'
  import { gradeText } from '@core/review/amounts'
  import { t } from '../../state/profile.svelte'

  const { graded }: { graded: Graded } = $props()
</script>

<span class={graded.grade}>{gradeText(graded, t)}</span>

<style>
  span {
    padding: 0.05rem 0.5rem;
    border-radius: 1rem;
    color: var(--muted);
    font-size: 0.78rem;
    font-weight: 600;
    white-space: nowrap;
  }

  .best,
  .good {
    color: var(--good);
  }

  .best {
    background: var(--good-soft);
  }

  .inaccuracy {
    background: var(--sunken);
    color: var(--ink);
  }

  .mistake {
    background: var(--bad-soft);
    color: var(--bad);
  }

  .blunder {
    background: var(--bad);
    color: var(--surface);
  }
</style>
