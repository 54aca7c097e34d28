<!-- The board of Mastermind and Plus/Minus, in all three modes. -->
<script lang="ts" generics="Options extends CodeOptions, Feedback">
  import { untrack } from 'svelte'
  import { PERSON, SPECTATOR } from '@core/contract/seats'
  import {
    checkCode,
    contradictedRow,
    isSolved,
    wrongRows,
    mayPasteRows,
  } from '@core/games/shared/code-game/checks'
  import { codeWords } from '@core/games/shared/code-game/messages'
  import { readNotes, type Cited } from '@core/games/shared/code-game/notes'
  import type { CodeOptions, CodeTypes, Side } from '@core/games/shared/code-game/types'
  import { useKeys } from '../../../state/keys.svelte'
  import { announce } from '../../../state/notices.svelte'
  import { profile, t } from '../../../state/profile.svelte'
  import Button from '../../../ui/Button.svelte'
  import { phone } from '../../../ui/device'
  import type { BoardProps } from '../../contract'
  import Ending from '../table/Ending.svelte'
  import CodePad from './CodePad.svelte'
  import CodeTable from './CodeTable.svelte'
  import { Draft } from './draft.svelte'
  import { openDraft, type OpenRow, type TrayContent } from './editing'
  import { codeKeys } from './keys'
  import Pad from './Pad.svelte'
  import PasteDialog from './PasteDialog.svelte'
  import PhoneTable from './PhoneTable.svelte'
  import type { Skin } from './skin'
  import { taskOf, type MendChoice } from './task'

  type Props = BoardProps<CodeTypes<Options, Feedback>> & { skin: Skin<Options, Feedback> }
  const { skin, position, seating, highlights, controls }: Props = $props()
  const { view, seat, turn, finale, revealed, isShared: masked } = $derived(position)
  const { seats, names, nameplates } = $derived(seating)
  const { suggestion, played, cited } = $derived(highlights)
  const { live, can, play, refuse, keep, query } = $derived(controls)
  const active = $derived(can.move === true)

  /** The ribbon waits for the secret to turn over. */
  const TURNING_MS = 400

  const { options, lead } = untrack(() => view)
  const { mode, positions, attempts } = options
  const words = $derived(codeWords(t))
  const puzzle = $derived(view.isPuzzle && skin.puzzleWords?.())
  const [own, theirs] = $derived(view.puzzles)

  const notes = $derived(readNotes(position.notes))
  const ghost = $derived(suggestion?.type === 'guess' ? suggestion.code : undefined)
  const draft = untrack(() => keep(mode, () => new Draft(positions)))
  let mending = $derived.by((): MendChoice => view && { suspect: 0, showSecret: false })
  const task = $derived(live && seat !== SPECTATOR ? taskOf(skin, view, mending) : undefined)
  let score = $derived(task?.kind === 'score' ? { feedback: task.start, cursor: task.cursor } : undefined)

  const open = $derived.by((): OpenRow<Feedback> | undefined => {
    if (task?.kind === 'guess' || task?.kind === 'secret') {
      const row = task.kind === 'guess' ? own.rows.length : 'secret'
      return openDraft(draft, row, task.kind === 'guess' ? notes : undefined)
    }
    if (!task || !score || !active) return undefined
    const { feedback, cursor } = score
    const symbols = [...(theirs.rows[task.row]?.guess ?? view.pending ?? '')]
    // Feedback for a whole row has its cursor on the pad instead.
    return {
      row: task.row,
      symbols,
      feedback,
      cursor: skin.Marks ? undefined : cursor,
      select: (at) => (score = { feedback, cursor: at }),
    }
  })
  const suspects = $derived(task?.kind === 'score' ? task.suspects : [])
  const wrong = $derived(
    view.phase === 'mend' || view.phase === 'over' ? [...wrongRows(skin.scoring, theirs), ...suspects] : [],
  )

  const submitLabel = $derived.by(() => {
    if (puzzle) return puzzle.check
    if (task?.kind === 'score') return task.correcting ? words.actions.correct : words.actions.confirm
    return task?.kind === 'secret' ? words.actions.setSecret : words.actions.guess
  })

  /** The code that the player was last warned of. Entering it again is taken to mean it. */
  let doubted: string | undefined

  function doubtOf(code: string): string | undefined {
    if (code === doubted || checkCode(skin.scoring, options, code)) return undefined
    if (draft.hasOverflowed) return words.doubts.overflowed(code)
    if (task?.kind !== 'guess' || puzzle) return undefined
    const repeated = own.rows.findIndex(({ guess }) => guess === code)
    if (repeated >= 0) return words.doubts.repeated(repeated + 1)
    const warns = profile.preferences.warnOfClashes && can.useHelper && code !== ghost
    const row = warns ? contradictedRow(skin.scoring, own.rows, code) : undefined
    if (row === undefined) return undefined
    return words.notes.clash(row + 1, skin.describe(skin.scoring.score(code, own.rows[row].guess)))
  }

  // The coach's move takes the open row, so that the main button plays it.
  $effect(() => {
    if (ghost) untrack(() => draft.clear())
    else if (suggestion && 'feedback' in suggestion) score = { feedback: suggestion.feedback, cursor: 0 }
  })

  async function submit(): Promise<void> {
    // In a duel a whole guess may be sent while the computer is still replying.
    const ahead = task?.kind === 'guess' && !checkCode(skin.scoring, options, draft.code)
    if (!task || !(active || ahead)) return
    if (task.kind !== 'score') {
      const code = draft.code || (ghost ?? '')
      const doubt = doubtOf(code)
      doubted = doubt && code
      if (doubt) refuse(doubt)
      // In a puzzle or a lesson a wrong answer is refused, and its row starts again all the same.
      else if (
        (await play({ type: task.kind, code })) ||
        ((puzzle || position.lesson) && code.length === positions)
      )
        draft.nextRow()
    } else if (score) {
      const { feedback } = score
      const unfinished = skin.unfinished?.(feedback)
      if (unfinished) return refuse(unfinished)
      const { correcting, row, start } = task
      const isTaken = await play(
        correcting ? { type: 'correct', row, feedback } : { type: 'feedback', feedback },
      )
      if (!isTaken && position.lesson) score = { feedback: start, cursor: 0 }
    }
  }

  const Table = $derived(phone.current ? PhoneTable : CodeTable)
  let isPasting = $state(false)

  const extras = $derived([
    ...(task?.kind === 'secret' && task.mayKeep
      ? [
          {
            ...codeKeys().keepSecret,
            run: async () => (await play({ type: 'secret', code: null })) && draft.clear(),
          },
        ]
      : []),
    ...(active && mayPasteRows(view) ? [{ ...codeKeys().paste, run: () => (isPasting = true) }] : []),
    ...(suspects.length > 0
      ? [
          {
            keys: ['r'],
            label: words.actions.otherRow,
            run: () => (mending = { ...mending, suspect: mending.suspect + 1 }),
          },
          {
            keys: ['s'],
            label: words.actions.typeSecret,
            run: () => (mending = { ...mending, showSecret: true }),
          },
        ]
      : []),
  ])

  useKeys(() => [task !== undefined && { ...codeKeys().confirm, label: submitLabel, run: submit }, ...extras])

  const prompt = $derived(active && task?.kind !== 'guess' ? task?.prompt : undefined)
  $effect(() => announce(prompt ?? ''))

  const trays = $derived.by((): TrayContent<Feedback>[] => {
    const isOver = view.phase === 'over'
    const found = view.puzzles.map(({ rows }) => isSolved(skin.scoring, rows))
    const guessing = (side: Side): Pick<TrayContent<Feedback>, 'title' | 'guesser' | 'rows'> => {
      const player = side ^ lead
      const isWinner = isOver && found[side] && !found[1 - side]
      return {
        title:
          seats[player] === PERSON ? (puzzle?.title ?? words.yourGuesses) : words.theirGuesses(names[player]),
        guesser:
          mode === 'breaker'
            ? undefined
            : { nameplate: nameplates[player], isTurn: turn === player, isWinner },
        rows: view.puzzles[side].rows,
      }
    }
    const breaking = {
      ...guessing(0),
      secretLabel: words.theirSecret,
      unknownLabel: words.hidden,
      secret: (revealed?.puzzles[revealed.lead ^ lead] ?? own).secret,
      isTurning: finale?.isFresh,
      pending: played?.type === 'guess' ? played.code : undefined,
      ghost,
      cited: cited as Cited | undefined,
      open: task?.kind === 'guess' ? open : undefined,
    }
    const making = {
      ...guessing(1),
      secretLabel: seat === SPECTATOR ? words.theirSecret : words.yourSecret,
      unknownLabel: masked || view.byPeople || seat === SPECTATOR ? words.hidden : words.inYourHead,
      secret: theirs.secret,
      isMasked: masked && !isOver,
      wrong,
      pending: view.pending ?? undefined,
      open: task?.kind === 'guess' ? undefined : open,
    }
    return mode === 'duel' ? [breaking, making] : [mode === 'maker' ? making : breaking]
  })
</script>

{#snippet submitButton()}
  <Button kind="primary" key={codeKeys().confirm.keys[0]} disabled={!active} onclick={submit}>
    {submitLabel}
  </Button>
{/snippet}

{#snippet pad({ isWide }: { isWide: boolean })}
  {#if finale}
    <Ending
      finale={puzzle ? { ...finale, headline: puzzle.solved } : finale}
      delay={mode === 'maker' ? 0 : TURNING_MS}
    />
  {:else if task}
    <Pad prompt={puzzle?.prompt ?? task.prompt} {isWide}>
      {#if task.kind !== 'score'}
        <CodePad
          {skin}
          alphabet={skin.scoring.symbols(options)}
          {draft}
          mayHold={task.kind === 'guess' && !puzzle}
          {...task.kind === 'guess' && { notes, earlier: own.rows.map(({ guess }) => guess) }}
          isMasked={masked && task.kind === 'secret'}
          {refuse}
        >
          {@render submitButton()}
        </CodePad>
      {:else if score}
        <skin.Scorer {positions} {...score} onchange={(feedback, cursor) => (score = { feedback, cursor })} />
        {@render submitButton()}
      {/if}
      {#each extras as { keys: [key], label, run } (key)}
        <Button {key} onclick={run}>{label}</Button>
      {/each}
    </Pad>
  {:else if turn !== undefined && (view.phase === 'secret' || view.phase === 'counter')}
    <Pad prompt={words.prompts.setting(names[turn])} {isWide} />
  {/if}
{/snippet}

<Table {skin} {positions} {attempts} {trays} pad={live ? pad : undefined} />

{#if isPasting}
  <PasteDialog
    {skin}
    {options}
    {query}
    onplay={(rows) => play({ type: 'rows', rows })}
    onclose={() => (isPasting = false)}
  />
{/if}
