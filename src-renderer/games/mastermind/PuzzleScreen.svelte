<!-- Mastermind's puzzles: one after another, whose level rises and falls with how they are solved. -->
<script lang="ts">
  import Sliders from '@lucide/svelte/icons/sliders-horizontal'
  import { tick, untrack } from 'svelte'
  import { mastermindWords } from '@core/games/mastermind/messages'
  import {
    LEVELS,
    progressSchema,
    USUAL_PUZZLE,
    type Progress,
    type PuzzleDeal,
  } from '@core/games/mastermind/puzzle'
  import type { Mastermind } from '@core/games/mastermind/rules'
  import { NO_NOTES, readNotes } from '@core/games/shared/code-game/notes'
  import { useCommands } from '../../state/commands.svelte'
  import { readKept, writeKept } from '../../state/kept'
  import { focusStage, useKeys } from '../../state/keys.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import CommandButton from '../../ui/CommandButton.svelte'
  import type { PuzzleProps } from '../contract'
  import { IN_HAND, tallyName, tallyOf } from './puzzle-record'
  import PuzzleOptions from './PuzzleOptions.svelte'

  const { frame, open, stage, onback }: PuzzleProps<Mastermind> = $props()

  const randomSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0]
  const unbegun = (deal: PuzzleDeal): Progress => ({ deal, notes: NO_NOTES, assisted: false })

  let progress = $state.raw(
    readKept(IN_HAND, progressSchema) ?? unbegun({ ...USUAL_PUZZLE, level: 1, seed: randomSeed() }),
  )
  let isChoosing = $state(false)
  const { deal, assisted, answer } = $derived(progress)
  const words = $derived(mastermindWords(t).puzzle)
  const tally = $derived(tallyOf(deal.level))

  /** Solving one alone leads up a level, and needing hints down. */
  function next(): void {
    const step = assisted ? -1 : answer ? 1 : 0
    begin({ ...deal, level: LEVELS.find((level) => level === deal.level + step) ?? deal.level })
  }

  function begin(kind: PuzzleDeal): void {
    void open((progress = unbegun({ ...kind, seed: randomSeed() }))).then(closeOptions)
  }
  untrack(() => open(progress))

  function closeOptions(): void {
    isChoosing = false
    void tick().then(() => focusStage())
  }

  function record({ view, notes, assisted }: NonNullable<typeof frame>): void {
    const found = view.puzzles[0].secret ?? undefined
    if (found && !answer && !assisted) writeKept(tallyName(deal.level), tally + 1)
    writeKept(IN_HAND, (progress = { deal, notes: readNotes(notes), assisted, answer: found }))
  }

  $effect(() => {
    const current = frame
    if (current) untrack(() => record(current))
  })

  useCommands(() => (isChoosing ? {} : { newGame: next, options: () => (isChoosing = true) }))
  useKeys(() => [answer !== undefined && { keys: ['Enter'], label: words.next, run: next }])
</script>

{#snippet actions()}
  <Button key="Escape" onclick={onback}>{t.shell.back}</Button>
  <CommandButton command="options" icon={Sliders}>{words.level}</CommandButton>
  <CommandButton command="newGame">{words.next}</CommandButton>
{/snippet}

{#snippet result()}
  <section class="card stack" aria-label={t.history.result}>
    <h2>{words.solved}</h2>
    <p>{assisted ? words.foundWithHints : words.found}</p>
    <p class="muted">{words.tally(tally)}</p>
    <Button kind="primary" key="Enter" onclick={next}>{words.next}</Button>
  </section>
{/snippet}

{@render stage({
  title: words.title,
  subtitle: `${words.levelNamed(deal.level, words.techniques[deal.level - 1])} · ${deal.positions} × ${deal.colours}`,
  actions,
  result,
})}

{#if isChoosing}<PuzzleOptions {deal} onchoose={begin} onclose={closeOptions} />{/if}
