<!-- What a code game puts in the panel: the notes, their helpers and the clock. -->
<script lang="ts" generics="Options extends CodeOptions, Feedback">
  import { untrack } from 'svelte'
  import { isSolved } from '@core/games/shared/code-game/checks'
  import { codeWords } from '@core/games/shared/code-game/messages'
  import { addNotes, readNotes } from '@core/games/shared/code-game/notes'
  import type { CodeOptions, CodeTypes } from '@core/games/shared/code-game/types'
  import { DEFAULT_PREFERENCES } from '@core/profile/preferences'
  import { changeProfile, profile, t } from '../../../state/profile.svelte'
  import Advanced from '../../../ui/Advanced.svelte'
  import Switch from '../../../ui/Switch.svelte'
  import type { NotesProps } from '../../contract'
  import Clock from './Clock.svelte'
  import NotesCard from './NotesCard.svelte'
  import type { Skin } from './skin'
  import { isGuessing } from './task'

  type Props = NotesProps<CodeTypes<Options, Feedback>> & { skin: Skin<Options, Feedback> }
  const { skin, view, notes: stored, assisted, onnote, ontake, onhelp }: Props = $props()

  const words = $derived(codeWords(t).notes)
  const notes = $derived(readNotes(stored))
  const { options } = $derived(view)
  const { rows } = $derived(view.puzzles[0])
  const hasHelpers = $derived(onhelp !== undefined && !view.isPuzzle)
  const { fillNotes, warnOfClashes, clock } = $derived(hasHelpers ? profile.preferences : DEFAULT_PREFERENCES)
  const takesNotes = $derived(isGuessing(view))
  const isUnderWay = $derived(takesNotes && rows.length > 0)

  $effect(() => {
    if (isUnderWay && (fillNotes || warnOfClashes) && !assisted) untrack(() => onhelp?.())
  })

  $effect(() => {
    const plain = fillNotes && isUnderWay && skin.plainNotes(rows)
    if (plain) untrack(() => onnote(addNotes(notes, plain)))
  })

  // Only a game that is timed from start to finish has a time.
  $effect(() => {
    const { seconds, ...untimed } = notes
    if (!takesNotes || options.mode !== 'breaker') return
    if (clock && rows.length === 0 && seconds === undefined) untrack(() => onnote({ ...notes, seconds: 0 }))
    if (!clock && seconds !== undefined) untrack(() => onnote(untimed))
  })
</script>

{#snippet helper(name: 'fillNotes' | 'warnOfClashes' | 'clock', label: string, help: string)}
  <Switch
    {label}
    {help}
    value={profile.preferences[name]}
    onchange={(value) => changeProfile({ preferences: { [name]: value } })}
  />
{/snippet}

{#if clock && notes.seconds !== undefined}
  <Clock
    size="{skin.game} {skin.sizeOf(options)}"
    seconds={notes.seconds}
    isRunning={isUnderWay}
    counts={!assisted && isSolved(skin.scoring, rows)}
    ontick={() => onnote({ ...notes, seconds: (notes.seconds ?? 0) + 1 })}
  />
{/if}
{#if takesNotes}
  <NotesCard
    {skin}
    alphabet={skin.scoring.symbols(options)}
    positions={options.positions}
    {notes}
    {onnote}
    {ontake}
  >
    {#if hasHelpers}<Advanced title={words.helpers}>
        {@render helper('fillNotes', words.fill, words.assists)}
        {@render helper('warnOfClashes', words.warn, words.assists)}
        {#if options.mode === 'breaker'}{@render helper('clock', words.clock, words.clockHelp)}{/if}
      </Advanced>{/if}
  </NotesCard>
{/if}
