<!-- A player at the table: emblem, name, level and a line of figures. It is measured in the font size around it. -->
<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown'
  import type { Snippet } from 'svelte'
  import type { Nameplate } from '@core/seating/nameplates'
  import { t } from '../../../state/profile.svelte'
  import Emblem from '../../../ui/Emblem.svelte'

  interface Props {
    nameplate: Nameplate
    isTurn?: boolean
    isWinner?: boolean
    /** Folded, or out of the game. */
    isAway?: boolean
    /** Writes out the line on a computer's style, which is otherwise a tooltip. */
    showsStyle?: boolean
    /** Goes under the name: chips, cards or a score. */
    children?: Snippet
  }

  const { nameplate, isTurn = false, isWinner, isAway, showsStyle, children }: Props = $props()
  const { name, emblem, level, style } = $derived(nameplate)
  const strength = $derived(level && t.seats.level(level.rank, level.of))
</script>

<div class={['seat', { isTurn, isWinner, isAway }]} data-seat aria-current={isTurn}>
  <div class="plate" title={style && `${name}: ${style}`}>
    <span class="emblem">
      <Emblem {emblem} size="100%" />
      {#if isWinner}<span class="crown" aria-hidden="true"><Crown size="100%" /></span>{/if}
      {#if level && level.of > 1}
        <span class="level" role="img" aria-label={strength}>
          {#each { length: level.of }, pip (pip)}<i class={{ lit: pip < level.rank }}></i>{/each}
        </span>
      {/if}
    </span>
    <span class="words">
      <span class="name">
        <strong>{name}</strong>
      </span>
      {#if children}<span class="figures">{@render children()}</span>{/if}
    </span>
  </div>
  {#if showsStyle && style}<p>{style}</p>{/if}
</div>

<style>
  .seat {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35em;
    justify-items: center;
    min-width: 0;
  }

  .plate {
    position: relative;
    display: flex;
    gap: 0.4em;
    align-items: center;
    width: var(--seat-width, auto);
    max-width: 100%;
    padding: 0.18em 0.8em 0.18em 0.18em;
    border-radius: 1.6em;
    background: #0b241f;
    box-shadow:
      0 0 0 1px #ffffff1f,
      0 0.15em 0.4em #00000059;
    color: var(--on-felt);
    line-height: 1.15;
    white-space: nowrap;
  }

  .isTurn .plate {
    outline: 2px solid transparent;
    background: var(--focus-on-felt);
    box-shadow:
      0 0 0 0.2em #f2c14e59,
      0 0 1.6em 0.3em #f2c14e73;
    color: var(--card-ink);
  }

  .isWinner .plate {
    background: var(--card);
    box-shadow: 0 0 0 0.18em var(--focus-on-felt);
    color: var(--card-ink);
  }

  .emblem {
    position: relative;
    flex: none;
    width: 2.6em;
  }

  .isAway .emblem > :global(svg) {
    opacity: 0.4;
  }

  .crown {
    position: absolute;
    top: -0.95em;
    left: -0.1em;
    display: flex;
    width: 1.5em;
    color: #7a5200;
    rotate: -20deg;

    :global(svg) {
      fill: var(--focus-on-felt);
      stroke-width: 1.2;
    }
  }

  .level {
    position: absolute;
    bottom: -0.4em;
    left: 50%;
    display: flex;
    gap: 0.12em;
    padding: 0.14em 0.22em;
    border-radius: 1em;
    background: #0b241f;
    translate: -50%;
    forced-color-adjust: none;
  }

  i {
    width: 0.38em;
    height: 0.38em;
    border-radius: 50%;
    box-shadow: inset 0 0 0 1px #7f9b91;
  }

  .lit {
    background: var(--focus-on-felt);
    box-shadow: none;
  }

  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
    max-width: 100%;
  }

  .name {
    display: flex;
    height: 1.2em;
  }

  strong {
    overflow: hidden;
    font-weight: 650;
    text-overflow: ellipsis;
  }

  .figures {
    font-size: max(0.88em, var(--least-text));
  }

  p {
    max-width: 17em;
    color: var(--seat-note, var(--on-felt-muted));
    font-size: max(0.82em, var(--least-text));
    font-style: italic;
    line-height: 1.2;
    text-align: center;
  }

  :global(.phone) .plate {
    gap: 0.2em;
    padding: 0.1em 0.2em 0.1em 0.15em;
    border-radius: 1.2em 0.6em 0.6em 1.2em;
    letter-spacing: -0.015em;

    .emblem {
      width: 1.85em;
    }

    .words {
      flex: 1;
    }

    strong {
      font-weight: 600;
    }
  }

  :global(.phone) .isTurn .plate {
    box-shadow: 0 0 0.5em #f2c14e99;
  }
</style>
