<!-- Mastermind's puzzles: one that is given, or one after another at a chosen level and size. -->
<script lang="ts">
  import Sliders from '@lucide/svelte/icons/sliders-horizontal'
  import { tick, untrack } from 'svelte'
  import * as v from 'valibot'
  import { mastermindWords } from '@core/games/mastermind/messages'
  import { progressSchema, USUAL_PUZZLE, type Progress, type PuzzleDeal } from '@core/games/mastermind/puzzle'
  import type { Mastermind } from '@core/games/mastermind/rules'
  import { NO_NOTES, readNotes } from '@core/games/shared/code-game/notes'
  import { useCommands } from '../../state/commands.svelte'
  import { readKept, writeKept } from '../../state/kept'
  import { focusStage, useKeys } from '../../state/keys.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import CommandButton from '../../ui/CommandButton.svelte'
  import type { PuzzleProps } from '../contract'
  import PuzzleOptions from './PuzzleOptions.svelte'

  const { given, frame, open, stage, onsolved, onback }: PuzzleProps<Mastermind> = $props()

  const slot = untrack(() => (given ? 'mastermind given puzzle' : 'mastermind puzzle'))
  const randomSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0]
  const unbegun = (deal: PuzzleDeal): Progress => ({ deal, notes: NO_NOTES, assisted: false })

  function resumed(): Progress {
    const kept = readKept(slot, progressSchema)
    if (kept && (!given || kept.deal.seed === given.seed)) return kept
    return unbegun({ ...USUAL_PUZZLE, level: given?.level ?? 1, seed: given?.seed ?? randomSeed() })
  }

  let progress = $state.raw(untrack(resumed))
  let isChoosing = $state(false)
  const { deal, assisted, answer } = $derived(progress)
  const words = $derived(mastermindWords(t).puzzle)
  const tallyName = $derived(`mastermind puzzles solved ${deal.level}`)
  const tally = $derived(readKept(tallyName, v.number()) ?? 0)
  const next = $derived(given ? onback : () => begin(deal))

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
    if (found && !answer) {
      if (!assisted) writeKept(tallyName, tally + 1)
      onsolved()
    }
    writeKept(slot, (progress = { deal, notes: readNotes(notes), assisted, answer: found }))
  }

  $effect(() => {
    const current = frame
    if (current) untrack(() => record(current))
  })

  useCommands(() => (given || isChoosing ? {} : { newGame: next, options: () => (isChoosing = true) }))
  useKeys(() => [
    answer !== undefined && { keys: ['Enter'], label: given ? t.shell.back : words.next, run: next },
  ])
</script>

{#snippet actions()}
  <Button key="Escape" onclick={onback}>{t.shell.back}</Button>
  {#if !given}
    <CommandButton command="options" icon={Sliders}>{words.level}</CommandButton>
    <CommandButton command="newGame">{words.next}</CommandButton>
  {/if}
{/snippet}

{#snippet result()}
  <section class="card stack" aria-label={t.history.result}>
    <h2>{words.solved}</h2>
    <p>{assisted ? words.foundWithHints : words.found}</p>
    <p class="muted">{words.tally(tally)}</p>
    <Button kind="primary" key="Enter" onclick={next}>{given ? t.shell.back : words.next}</Button>
  </section>
{/snippet}

{@render stage({
  title: given?.title ?? words.title,
  subtitle: `${words.levelNamed(deal.level, words.techniques[deal.level - 1])} · ${deal.positions} × ${deal.colours}`,
  actions,
  result,
})}

{#if isChoosing}<PuzzleOptions {deal} onchoose={begin} onclose={closeOptions} />{/if}
