<!-- Takes rows that were played elsewhere, as people write them, and suggests the next guess. -->
<script lang="ts" generics="Options extends CodeOptions, Feedback">
  import { tick } from 'svelte'
  import type { Continuation } from '@core/games/shared/code-game/bots'
  import type { Row } from '@core/games/shared/code-game/code'
  import { codeWords } from '@core/games/shared/code-game/messages'
  import { readRows } from '@core/games/shared/code-game/notation'
  import { readSymbols } from '@core/games/shared/code-game/notation/symbols'
  import type { CodeOptions } from '@core/games/shared/code-game/types'
  import { focusStage } from '../../../state/keys.svelte'
  import { t } from '../../../state/profile.svelte'
  import Button from '../../../ui/Button.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import type { Controls } from '../../contract'
  import type { Skin } from './skin'

  interface Props {
    skin: Skin<Options, Feedback>
    options: Options
    query: Controls['query']
    onplay: (rows: Row<Feedback>[]) => void
    onclose: () => void
  }

  const { skin, options, query, onplay, onclose }: Props = $props()

  const TEXT_LIMIT = 10_000
  const id = $props.id()
  const words = $derived(codeWords(t).notation)
  const own = $derived(skin.scoring.symbols(options))

  let text = $state('')
  let typedSymbols = $state('')
  let answer = $state.raw<Continuation | string>()

  const given = $derived(typedSymbols.trim() === '' ? undefined : (readSymbols(typedSymbols) ?? ''))
  const reading = $derived(
    given !== undefined && [...given].length !== own.length
      ? { problem: () => words.badSymbols(own.length) }
      : readRows(text, { ...skin, options, symbols: given }, t),
  )
  const rows = $derived('rows' in reading ? reading.rows : [])
  const problem = $derived.by(() => {
    if ('problem' in reading) return reading.problem(t)
    if (typeof answer === 'string') return answer
    return answer && 'deadFrom' in answer ? words.nothingFits(answer.deadFrom + 1) : undefined
  })
  const advice = $derived(typeof answer === 'object' && 'next' in answer ? answer : undefined)

  $effect(() => {
    answer = undefined
    if (rows.length === 0) return undefined
    const show = (found: Continuation | string): void => void (answer = found)
    return query('nextGuess', { options, rows }, { done: show, failed: show })
  })

  function close(): void {
    onclose()
    void tick().then(() => focusStage())
  }

  function submit(): void {
    if (!advice) return
    onplay(rows)
    close()
  }
</script>

<Dialog title={words.paste} onclose={close} onsubmit={submit}>
  <p class="muted" {id}>{words.help(skin.notation.example)}</p>
  <textarea
    class="text-input"
    aria-label={words.label}
    aria-describedby={id}
    rows="6"
    maxlength={TEXT_LIMIT}
    bind:value={text}></textarea>
  {#if typedSymbols !== '' || 'needsSymbols' in reading}
    <label class="cluster">
      {words.symbols} <input class="text-input" maxlength="40" bind:value={typedSymbols} />
    </label>
  {/if}
  {#snippet footer()}
    <p class={{ problem }} role="status">
      {#if problem}
        {problem}
      {:else if advice && 'write' in reading}
        <strong>{words.next(reading.write(advice.next))}</strong>
        {codeWords(t).codesFit(advice.left.count, advice.left.exact)}
      {/if}
    </p>
    <Button type="submit" kind="primary" disabled={!advice}>{words.playOn}</Button>
  {/snippet}
</Dialog>

<style>
  textarea {
    padding: 0.6rem 0.7rem;
    height: auto;
    font: inherit;
    font-variant-numeric: tabular-nums;
    resize: none;
  }

  input,
  [role='status'] {
    flex: 1;
  }
</style>
