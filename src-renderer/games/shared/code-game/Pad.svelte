<!-- The frame of the controls by the row in play: what to do, what to do it with, and the buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    prompt: string
    /** Whether the palette has room for one line. */
    isWide: boolean
    children?: Snippet
  }

  const { prompt, isWide, children }: Props = $props()
</script>

<div class={['frame', { isWide }]}>
  <p>{prompt}</p>
  {@render children?.()}
</div>

<style>
  .frame {
    --palette-lines: 2;
    --palette-unit: 2.76rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 0.4rem;
    align-items: center;
    justify-content: center;
    padding: 0.4rem 0.5rem 0.5rem;
    border-radius: var(--radius-large);
    background: var(--felt-deep);
    box-shadow:
      0 0 0 1px #ffffff26,
      0 0.3rem 0.9rem #00000066;
  }

  .isWide {
    --palette-lines: 1;
    --palette-unit: clamp(2.1rem, 5.4cqw, 2.76rem);
  }

  p {
    width: 100%;
    font-size: 0.92rem;
    font-weight: 550;
    line-height: 1.25;
    text-align: center;
  }

  .frame > :global(button) {
    flex: 1 0 auto;
  }

  :global(.phone) .frame {
    --palette-unit: var(--least-target);
    gap: 0.2rem 0.3rem;
    padding: 0.3rem 0.4rem;
    border-radius: 0;
    box-shadow: none;

    p {
      font-size: 0.9rem;
      line-height: 1.15;
    }

    @container (aspect-ratio > 1.4) {
      border-radius: var(--radius-large) 0 0 var(--radius-large);
    }
  }
</style>
