<script lang="ts">
  import { plusMinusWords } from '@core/games/plus-minus/messages'
  import type { Signs } from '@core/games/plus-minus/signs'
  import { t } from '../../state/profile.svelte'
  import type { PieceProps } from '../shared/code-game/skin'
  import { SIGNS } from './signs'

  const { symbol, feedback, position = 0, worded }: PieceProps<Signs> = $props()
  const mark = $derived(SIGNS.find(({ sign }) => sign === feedback?.[position]))
</script>

<span class={['tile', { marked: mark, worded }, mark?.name]}>
  <span class="digit">{symbol}</span>
  {#if mark}
    <span class="mark">
      <span class="sign">{mark.glyph}<mark.Icon size="1em" strokeWidth={3} /></span>
      {#if worded}<span>{plusMinusWords(t).signs[mark.sign]}</span>{/if}
    </span>
  {/if}
</span>

<style>
  .tile {
    display: flex;
    align-items: center;
    justify-content: space-evenly;
    width: calc(0.8 * var(--unit));
    height: calc(0.8 * var(--unit));
    outline: 1px solid transparent;
    border-radius: calc(0.2 * var(--unit));
    background: var(--card);
    box-shadow:
      inset 0 -0.06em 0 #0000001f,
      0 0.06em 0.14em #00000066;
    color: var(--card-ink);
    line-height: 1;
  }

  .marked {
    width: calc(100% - 0.16 * var(--unit));
    height: calc(0.86 * var(--unit));
  }

  .right {
    background: var(--tile-right);
    color: var(--card);
  }

  .higher {
    background: var(--tile-higher);
  }

  .lower {
    background: var(--tile-lower);
  }

  .digit {
    font-size: calc(0.48 * var(--unit));
    font-weight: 700;
  }

  .mark {
    display: grid;
    justify-items: center;
    font-size: max(0.66rem, 0.24 * var(--unit), var(--least-text));
  }

  .worded .mark {
    width: 62%;
    white-space: nowrap;
  }

  .sign {
    display: flex;
    flex-direction: column;
    align-items: center;
    font-size: max(0.36 * var(--unit), var(--least-text));
    font-weight: 700;
  }

  .worded .sign {
    flex-direction: row;
  }
</style>
