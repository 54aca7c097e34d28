<!-- One secret, and the rows of guesses at it. -->
<script lang="ts" generics="Options extends CodeOptions, Feedback">
  import Lightbulb from '@lucide/svelte/icons/lightbulb'
  import { isSolved } from '@core/games/shared/code-game/checks'
  import { codeWords } from '@core/games/shared/code-game/messages'
  import type { CodeOptions } from '@core/games/shared/code-game/types'
  import { t } from '../../../state/profile.svelte'
  import CodeRow from './CodeRow.svelte'
  import type { TrayContent } from './editing'
  import type { Skin } from './skin'

  interface Props {
    skin: Skin<Options, Feedback>
    positions: number
    attempts: number
    worded: boolean
    /** How many rows to draw. */
    shown: number
    /** The room, in rem, to leave for the pad after a row. */
    gap?: { after: number; size: number }
    content: TrayContent<Feedback>
  }

  const { skin, positions, attempts, worded, shown, gap, content }: Props = $props()
  const { title, secretLabel, unknownLabel, isMasked, isTurning, rows, pending, ghost, cited, open } =
    $derived(content)
  const wrong = $derived(content.wrong ?? [])
  const ghostRow = $derived(ghost ? rows.length + Number(pending !== undefined) : -1)
  const secret = $derived(isMasked ? null : content.secret)
  const winning = $derived(isSolved(skin.scoring, rows) ? rows.length - 1 : undefined)

  /** Digit by digit, or a screen reader would say 1234 as a number. */
  const spell = (code: string): string => [...code].join(' ')
  const gapAfter = (row: number): string | undefined => (row === gap?.after ? `${gap.size}rem` : undefined)
</script>

<section aria-label={title} style:--marks={skin.marksWidth(positions, worded)}>
  <div class={['secret on-felt', { isUnknown: secret === null }]} role="group" aria-label={secretLabel}>
    {#if open?.row === 'secret'}
      <CodeRow {skin} {positions} {worded} {isMasked} symbols={open.symbols} editing={open} />
    {:else}
      <span class="spoken">{secret === null ? unknownLabel : spell(secret)}</span>
      <CodeRow
        {skin}
        {positions}
        {worded}
        {isTurning}
        lit={cited?.positions}
        symbols={[...(secret ?? '')]}
        covered
      />
    {/if}
    {#if worded && skin.Marks}<span class="caption" aria-hidden="true">{secretLabel}</span>{/if}
  </div>
  <ol aria-label={title}>
    {#each { length: Math.max(shown, ghostRow + 1) }, row (row)}
      {const editing = $derived(open?.row === row ? open : undefined)}
      {const next = $derived(row === rows.length)}
      {const guess = $derived(rows[row]?.guess ?? (next ? pending : undefined))}
      {const feedback = $derived(editing?.feedback ?? rows[row]?.feedback)}
      <li
        class={{
          open: editing,
          wrong: wrong.includes(row),
          won: row === winning,
          cited: cited?.rows.includes(row),
          isTurning,
        }}
        style:margin-bottom={gapAfter(row)}
        aria-hidden={!guess && !editing}
      >
        <span class="number" aria-hidden="true">
          {#if pending && row === ghostRow}<Lightbulb size="1em" />{:else}{wrong.includes(row)
              ? '!'
              : ''}{row + 1}{/if}
        </span>
        <span class="spoken">
          {#if guess && feedback !== undefined}
            {codeWords(t).events.yours(row + 1, spell(guess), skin.describe(feedback))}
          {:else if editing || guess}
            {codeWords(t).row(row + 1)} {spell(guess ?? '')}
          {/if}
          {wrong.includes(row) ? codeWords(t).wrong : ''}
        </span>
        <CodeRow
          {skin}
          {positions}
          {worded}
          {feedback}
          editing={editing?.cursor === undefined ? undefined : editing}
          symbols={editing?.symbols ?? [...(guess ?? '')]}
          ghost={row === ghostRow ? ghost : undefined}
          lit={cited?.pegs.flatMap(([each, position]) => (each === row ? position : []))}
        />
        {#if open?.copy && row < rows.length}
          <button
            class="copy"
            tabindex="-1"
            aria-label={codeWords(t).notes.copyRow(row + 1)}
            title="{codeWords(t).notes.copyRow(row + 1)} (C)"
            onclick={() => open?.copy?.(rows[row].guess)}
          ></button>
        {/if}
        {#if skin.Marks}
          <span class="marks" aria-hidden="true"><skin.Marks {feedback} {positions} {worded} /></span>
        {/if}
      </li>
    {/each}
  </ol>
  {#if shown < attempts}<span class="more" aria-hidden="true">+{attempts - shown}</span>{/if}
</section>

<style>
  section {
    --numbers: calc(0.7 * var(--unit));
    --round: calc(0.3 * var(--unit));
    position: relative;
    padding: calc(0.2 * var(--unit)) calc(0.2 * var(--unit)) calc(0.25 * var(--unit));
    border-radius: calc(0.45 * var(--unit));
    outline: 1px solid transparent;
    background: var(--tray);
    box-shadow:
      inset 0 1px 0 #ffffff40,
      inset 0 calc(-0.1 * var(--unit)) 0 var(--tray-edge),
      0 0.2rem 0.7rem #00000073;
  }

  .secret {
    position: sticky;
    top: 0;
    z-index: 1;
    display: flex;
    align-items: center;
    height: max(1.2 * var(--unit), var(--least-target));
    padding-left: var(--numbers);
    border-radius: var(--round);
    background: var(--felt-deep);
    box-shadow: inset 0 0.1em 0.3em #00000099;
  }

  /* There it would take the room of a row that tells more. */
  :global(.phone) .isUnknown {
    position: static;
  }

  .caption {
    width: calc(var(--marks) * var(--unit));
    padding-left: calc(0.25 * var(--unit));
    color: var(--on-felt-muted);
    font: 500 max(0.78rem, 0.32 * var(--unit), var(--least-text)) / 1.1 var(--title-font);
  }

  ol {
    padding-top: calc(0.15 * var(--unit));
  }

  li {
    position: relative;
    display: flex;
    align-items: center;
    height: var(--pitch);
    border-radius: var(--round);
  }

  .open {
    background: var(--tray-lit);
  }

  .cited {
    background: var(--tray-cited);
    box-shadow: inset 0.25em 0 0 var(--card-gold);
  }

  .copy {
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }

  @media not (pointer: coarse) {
    .copy:hover {
      box-shadow: inset 0 0 0 1px var(--line-strong);
    }
  }

  .wrong {
    background: var(--bad-soft);
    box-shadow: inset 0 0 0 1px var(--bad);
  }

  .won {
    outline: 2px solid var(--card-gold);
    outline-offset: -1px;
    background: var(--tray-won);
    box-shadow: 0 0 calc(0.5 * var(--unit)) var(--focus-on-felt);
  }

  .won.isTurning {
    animation: light var(--flourish-ms) ease-out;
  }

  .number {
    flex: none;
    width: var(--numbers);
    color: color-mix(in srgb, var(--ink) 80%, var(--tray));
    font-size: max(0.68rem, 0.28 * var(--unit), var(--least-text));
    text-align: center;
  }

  :is(.open, .wrong, .won, .cited) .number {
    color: var(--ink);
    font-weight: 700;
  }

  .marks {
    width: calc(var(--marks) * var(--unit));
  }

  .more {
    position: absolute;
    bottom: -0.15rem;
    left: 50%;
    padding: 0 0.5em;
    border-radius: 1em;
    background: var(--felt-deep);
    color: var(--on-felt);
    font-size: max(0.68rem, var(--least-text));
    line-height: 1.1;
    translate: -50%;
  }

  @keyframes light {
    from {
      background: transparent;
      box-shadow: none;
    }

    50% {
      box-shadow: 0 0 var(--unit) calc(0.2 * var(--unit)) var(--focus-on-felt);
    }
  }
</style>
