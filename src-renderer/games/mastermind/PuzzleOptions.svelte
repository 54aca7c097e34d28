<script lang="ts">
  import { untrack } from 'svelte'
  import { mastermindWords } from '@core/games/mastermind/messages'
  import { LEVELS, PUZZLE_RANGES, type Level, type PuzzleDeal } from '@core/games/mastermind/puzzle'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import Choice from '../../ui/Choice.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import NumberField from '../../ui/NumberField.svelte'

  interface Props {
    deal: PuzzleDeal
    onchoose: (deal: PuzzleDeal) => void
    onclose: () => void
  }

  const { deal, onchoose, onclose }: Props = $props()
  const { puzzle: words, options } = $derived(mastermindWords(t))
  const chosen = $state(untrack(() => ({ ...deal })))
</script>

<Dialog title={words.title} submitLabel={t.table.start} {onclose} onsubmit={() => onchoose({ ...chosen })}>
  <Choice
    label={words.level}
    value={String(chosen.level)}
    choices={LEVELS.map((level) => ({
      value: String(level),
      label: `${level}. ${words.techniques[level - 1]}`,
    }))}
    onchange={(level) => (chosen.level = Number(level) as Level)}
  />
  {#each ['positions', 'colours'] as const as name (name)}
    <NumberField
      {...options[name]}
      {...PUZZLE_RANGES[name]}
      value={chosen[name]}
      onchange={(value) => (chosen[name] = value)}
    />
  {/each}
  {#snippet footer()}
    <Button key="Escape" onclick={onclose}>{t.shell.cancel}</Button>
  {/snippet}
</Dialog>
