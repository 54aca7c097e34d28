<!-- A secret, and what some guesses at it would be told. -->
<script lang="ts" generics="Options extends CodeOptions, Feedback">
  import { codeWords } from '@core/games/shared/code-game/messages'
  import type { CodeOptions } from '@core/games/shared/code-game/types'
  import { t } from '../../../state/profile.svelte'
  import type { Skin } from './skin'

  interface Props {
    skin: Skin<Options, Feedback>
    secret: string
    guesses: string[]
  }

  const { skin, secret, guesses }: Props = $props()
</script>

<ul style:--cell={skin.cellWidth(false)}>
  <li>
    {#each secret as symbol, position (position)}<span><skin.Piece {symbol} /></span>{/each}
    <strong>{codeWords(t).theirSecret}</strong>
  </li>
  {#each guesses as guess (guess)}
    {const feedback = $derived(skin.scoring.score(secret, guess))}
    <li>
      {#each guess as symbol, position (position)}
        <span><skin.Piece {symbol} {feedback} {position} /></span>
      {/each}
      <skin.Marks {feedback} positions={secret.length} worded />
    </li>
  {/each}
</ul>

<style>
  ul {
    --unit: 2.3rem;
    display: grid;
    gap: 0.3rem;
    width: fit-content;
    margin: auto;
    padding: 0.6rem 0.9rem;
    border-radius: var(--radius);
    background: var(--tray);
    color: var(--ink);
  }

  li {
    display: flex;
    align-items: center;
  }

  span {
    display: grid;
    place-items: center;
    width: calc(var(--cell) * var(--unit));
  }

  li:first-child {
    padding-bottom: 0.3rem;
    border-bottom: 1px solid var(--tray-edge);
  }

  strong {
    margin-left: 0.4rem;
    font-size: 0.85rem;
  }
</style>
