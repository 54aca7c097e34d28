<!-- The frame of every screen with a board: a heading, the board, and a panel beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '../state/profile.svelte'

  interface Props {
    title: string
    subtitle: string
    actions: Snippet
    /** It fills a size container, so `cqw` and `cqh` measure the room that it has. */
    children: Snippet
    /** Under the board. */
    controls?: Snippet
    panel: Snippet
    /** For a game that leaves no time to read one. */
    isPanelNarrow?: boolean
  }

  const { title, subtitle, actions, children, controls, panel, isPanelNarrow }: Props = $props()
</script>

<div class={['screen', { isPanelNarrow }]}>
  <header>
    <div class="heading">
      <h1>{title}</h1>
      <p class="muted">{subtitle}</p>
    </div>
    <div class="cluster">{@render actions()}</div>
  </header>
  <div class="play">
    <div class="board" role="group" aria-label={t.table.board} tabindex="-1" data-stage>
      {@render children()}
    </div>
    {@render controls?.()}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it must scroll by keyboard) -->
  <section class="panel" aria-label={t.table.sidePanel} tabindex="0">{@render panel()}</section>
</div>

<style>
  .screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) var(--panel-width);
    gap: 0.6rem 0.9rem;
    height: 100%;
    padding: 0.7rem 0.9rem 0.8rem;
  }

  .isPanelNarrow {
    --panel-width: 13.5rem;
  }

  header {
    display: flex;
    grid-column: 1 / -1;
    gap: 0.4rem 1rem;
    align-items: center;
  }

  .heading {
    display: flex;
    flex: 1;
    gap: 0 0.8rem;
    align-items: baseline;
    min-width: 0;
  }

  h1 {
    white-space: nowrap;
  }

  .heading p {
    line-height: 1.15;
  }

  .play {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
  }

  /* Each board shows the focus by its own cursor. */
  .board {
    position: relative;
    flex: 1;
    min-height: 0;
    outline: none;
    container-type: size;
  }

  .panel {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    margin-bottom: var(--notices-height, 0);
    overflow-y: auto;
    border-radius: var(--radius-large);
    font-size: 0.93rem;
  }

  .panel :global(.card) {
    padding: 0.8rem 0.9rem;
  }

  /* Zoomed in, the heading gives up its details so that the board and the panel still fit. */
  @media (width < 840px) {
    .screen {
      grid-template-columns: minmax(0, 1fr) 13.5rem;
      gap: 0.3rem 0.5rem;
      padding: 0.3rem 0.5rem;
    }

    .heading p {
      display: none;
    }

    h1 {
      font-size: 1.2rem;
    }
  }

  /* Further in, the board takes the whole window, and the screen scrolls to the panel under it. */
  @media (width < 660px) or (height < 400px) {
    .screen {
      grid-template: auto max(19rem, 98vh) auto / minmax(0, 1fr);
      height: auto;
    }

    header {
      flex-wrap: wrap;
    }

    .heading {
      min-width: auto;
    }
  }
</style>
